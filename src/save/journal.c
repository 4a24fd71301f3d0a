#include "save/journal.h"

#include "base/integer.h"
#include "os/files.h"
#include "os/system.h"

#include <errno.h>
#include <string.h>

static const char CLAIM_EXTENSION[] = ".claim";
static const char FIRST_RUN[] = "first-run-";

enum { CLAIM_SIZE_MAX = 1 << 20 };

static Path path_in(const Path *home, const char *name) {
    return path_join(home, path_format("journal/%s", name).text);
}

FILE *journal_lock(const Path *home) {
    Path path = path_in(home, "lock");
    Error ignored;
    return path_make_folders(&path, &ignored) ? system_lock(path.text, true) : NULL;
}

void journal_unlock(FILE *lock) {
    if (lock) {
        fclose(lock);
    }
}

static int32_t number_in(Slice text) {
    int32_t number = 0;
    Error ignored;
    slice_int32(text, "", 0, RUN_NUMBER_MAX, &number, &ignored);
    return number;
}

int32_t journal_last_number(FILE *lock) {
    char digits[10] = "";
    if (lock && fseek(lock, 0, SEEK_SET) == 0 && fread(digits, 1, 9, lock) == 9) {
        return number_in(slice_of(digits));
    }
    return 0;
}

/* A failure does little harm, because the folders are searched for higher numbers too. */
void journal_set_last_number(FILE *lock, int32_t number) {
    if (lock && fseek(lock, 0, SEEK_SET) == 0) {
        fprintf(lock, "%09d\n", (int)number);
        fflush(lock);
    }
}

static void note_first_run(void *highest, const char *name) {
    if (strncmp(name, FIRST_RUN, strlen(FIRST_RUN)) == 0) {
        *(int32_t *)highest =
            int_max(*(int32_t *)highest, number_in(slice_of(name + strlen(FIRST_RUN))));
    }
}

int32_t journal_first_run(const Path *home) {
    int32_t first = 0;
    system_list_folder(path_in(home, "").text, note_first_run, &first);
    return first;
}

/* The number is in the name of an empty file, where damage to a file cannot reach it. */
static Path first_run_path(const Path *home, int32_t number) {
    return path_in(home, path_format("%s%d", FIRST_RUN, (int)number).text);
}

bool journal_set_first_run(const Path *home, int32_t number, Error *error) {
    Path path = first_run_path(home, number);
    return system_exists(path.text) ||
           (path_make_folders(&path, error) && file_write(path.text, "", 0, error));
}

bool journal_lower_first_run(const Path *home, int32_t number, Error *error) {
    for (int32_t first; (first = journal_first_run(home)) > number;) {
        Path path = first_run_path(home, first);
        if (!journal_set_first_run(home, number, error) || !system_remove(path.text)) {
            return error_set(error, "cannot replace %s", path.text);
        }
    }
    return true;
}

static void add_claimed_run(void *list, const char *name) {
    int length = (int)strlen(name) - (int)strlen(CLAIM_EXTENSION);
    if (length > 0 && strcmp(name + length, CLAIM_EXTENSION) == 0) {
        run_list_add(list, path_format("%.*s", length, name).text, FOLDER_RECENT);
    }
}

RunList journal_claims(const Path *home) {
    RunList list = {0};
    system_list_folder(path_in(home, "").text, add_claimed_run, &list);
    run_list_sort(&list);
    return list;
}

static Path claim_path(const Path *home, const Run *run) {
    Run begun = *run;
    begun.ended = false;
    return path_in(home, path_format("%s%s", run_name(&begun).text, CLAIM_EXTENSION).text);
}

bool claim_exists(const Path *home, const Run *run) {
    return system_exists(claim_path(home, run).text);
}

static bool fail(const Claim *claim, Error *error) {
    return error_set(error, "cannot write %s: %s", claim->path.text, strerror(errno));
}

ClaimResult claim_take(Claim *claim, const Path *home, const Run *run, Error *error) {
    *claim = (Claim){.path = claim_path(home, run)};
    if (!path_make_folders(&claim->path, error)) {
        return CLAIM_FAILED;
    }
    claim->stream = system_lock(claim->path.text, false);
    if (claim->stream) {
        return CLAIM_HELD;
    }
    if (errno == EBUSY) {
        error_set(error, "That match is open in another game");
        return CLAIM_BUSY;
    }
    fail(claim, error);
    return CLAIM_FAILED;
}

void claim_release(Claim *claim) {
    if (claim->stream) {
        fclose(claim->stream);
        claim->stream = NULL;
    }
}

/* Windows cannot remove a file that is open. */
void claim_drop(Claim *claim) {
    if (claim->stream) {
        claim_release(claim);
        system_remove(claim->path.text);
    }
}

/* The newline in front ends any note that a failed write cut short. */
static bool add_note(const Claim *claim, const char *note, Error *error) {
    Path line = path_format("\n%s\n", note);
    size_t size = strlen(line.text);
    return (fseek(claim->stream, 0, SEEK_END) == 0 &&
            fwrite(line.text, 1, size, claim->stream) == size && system_sync(claim->stream)) ||
           fail(claim, error);
}

bool claim_note_due(const Claim *claim, bool due, Error *error) {
    return add_note(claim, due ? "due" : "counted", error);
}

bool claim_note_replaced(const Claim *claim, const Run *replaced, Error *error) {
    return add_note(
        claim,
        path_format("replaces %s %s", RUN_FOLDER_NAMES[replaced->folder], replaced->name.text).text,
        error);
}

static Run replaced_run(Slice words) {
    int32_t folder = slice_find(slice_word(&words), RUN_FOLDER_NAMES, FOLDER_COUNT);
    Slice name = slice_word(&words);
    return folder < 0 ? (Run){0}
                      : run_named(path_format("%.*s", (int)name.length, name.start).text,
                                  (RunFolder)folder);
}

/* Counting a run twice does no harm, so any doubt leaves it due. */
ClaimNotes claim_notes(const Claim *claim) {
    ClaimNotes notes = {0};
    Text text;
    Lines lines;
    Error ignored;
    bool readable = file_read(&text, claim->path.text, CLAIM_SIZE_MAX, &ignored) &&
                    lines_open(&lines, text, &ignored);
    notes.due = !readable;
    for (Slice line; readable && lines_next(&lines, &line);) {
        Slice word = slice_word(&line);
        if (slice_is(word, "replaces")) {
            notes.replaced = replaced_run(line);
        } else if (word.length > 0) {
            notes.due = !slice_is(word, "counted");
        }
    }
    file_release(&text);
    return notes;
}
