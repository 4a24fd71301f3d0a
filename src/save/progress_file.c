#include "save/progress_file.h"

#include "base/integer.h"
#include "os/files.h"
#include "os/system.h"
#include "save/progress_format.h"
#include "save/run_tally.h"

#include <errno.h>

#include <xxhash.h>

enum { PROGRESS_SIZE_MAX = 256 << 20 }; /* This holds about a million records. */
enum { SET_ASIDE_MAX = 1000 };

/* Copies are written in this order, so that a torn rename never takes the only useful one. */
typedef enum { COPY_MISSING, COPY_DAMAGED, COPY_VALID, COPY_NEWER } CopyState;

typedef struct {
    Path path;
    CopyState state;
    bool first_version;
    Error cause;
} Copy;

typedef struct {
    Copy copies[2]; /* The main file comes first, and then its backup. */
    CopyState best; /* This is the higher of the two states. */
    bool gained;
} Pair;

static Pair pair_named(const Path *home, const char *stem) {
    return (Pair){.copies = {{.path = path_join(home, path_format("%s.ini", stem).text)},
                             {.path = path_join(home, path_format("%s.bak", stem).text)}}};
}

/* Returns true if the copy added anything to what was known. */
static bool read_copy(ProgressFile *file, Copy *copy) {
    Text text;
    if (!file_read(&text, copy->path.text, PROGRESS_SIZE_MAX, &copy->cause)) {
        copy->state = errno == ENOENT || errno == ENOTDIR ? COPY_MISSING : COPY_DAMAGED;
        return false;
    }
    uint64_t hash = XXH64(text.bytes, text.size, 0);
    Progress read = {0};
    int32_t version = file->known_version;
    bool valid = hash == file->known_hash || progress_read(&read, text, &version, &copy->cause);
    copy->state = valid ? COPY_VALID : version > PROGRESS_VERSION ? COPY_NEWER : COPY_DAMAGED;
    copy->first_version = valid && version == 1;
    if (valid) {
        file->known_hash = hash;
        file->known_version = version;
    }
    file_release(&text);
    bool gained = progress_merge(&file->known, &read);
    progress_free(&read);
    return gained;
}

static Pair read_pair(ProgressFile *file, const char *stem) {
    Pair pair = pair_named(&file->home, stem);
    for (Copy *copy = pair.copies; copy < pair.copies + 2; copy++) {
        pair.gained |= read_copy(file, copy);
        pair.best = copy->state > pair.best ? copy->state : pair.best;
    }
    return pair;
}

static void warn(ProgressFile *file, const Pair *pair, CopyState state, const char *outcome) {
    const Copy *copy = &pair->copies[pair->copies[0].state != state];
    warnings_add(file->warnings, WARNING_PROGRESS, outcome, &copy->cause);
}

/* A newer game keeps its files, and this one gets a pair of its own beside them. Release 1 does not
 * merge, so where it has written over this version's files, the runs are played again too. */
static Pair read_files(ProgressFile *file) {
    Pair pair = read_pair(file, "progress");
    if (pair.best == COPY_NEWER) {
        warn(file, &pair, COPY_NEWER, "Using separate progress");
        file->unreadable = true;
        pair = read_pair(file, path_format("progress-v%d", PROGRESS_VERSION).text);
    }
    if (pair.best == COPY_VALID && pair.copies[0].state == COPY_DAMAGED) {
        warn(file, &pair, COPY_DAMAGED, "Using the backup of your progress");
    } else if (pair.best == COPY_DAMAGED) {
        warn(file, &pair, COPY_DAMAGED, "Rebuilt your progress from your runs");
        file->unreadable = true;
    }
    if (pair.best == COPY_DAMAGED ||
        (pair.copies[0].first_version && journal_first_run(&file->home) > 0)) {
        Progress earned = {0};
        tally_runs(&earned, &file->home, journal_first_run(&file->home));
        pair.gained |= progress_merge(&file->known, &earned);
        progress_free(&earned);
        file->unsaved = true;
    }
    return pair;
}

void progress_file_load(ProgressFile *file, const Path *home, Warnings *warnings) {
    *file = (ProgressFile){.home = *home, .warnings = warnings};
    atomic_init(&file->learned, false);
    Pair pair = read_files(file);
    file->fresh = pair.best == COPY_MISSING && !file->unreadable;
    if (!file->fresh) {
        /* Release 1 keeps its progress here once it has met a file of this version. */
        bool gained = read_pair(file, "progress-v1").gained;
        bool whole = pair.copies[0].state == pair.copies[1].state;
        file->unsaved |= gained || !whole;
    }
}

static bool set_aside(const Path *path, const char *reason, Error *error) {
    for (int32_t number = 1; number <= SET_ASIDE_MAX; number++) {
        Path kept = path_format("%s.%s-%d", path->text, reason, (int)number);
        if (!system_exists(kept.text)) {
            if (!system_exists(path->text) || system_replace(path->text, kept.text)) {
                return true;
            }
            break;
        }
    }
    return error_set(error, "cannot move %s aside", path->text);
}

/* A fresh start has this game's runs, those that are in play or due, and all later ones. */
static int32_t first_fresh_run(const ProgressFile *file, FILE *lock) {
    const Path *home = &file->home;
    int32_t first = file->first_begun;
    if (first == 0) {
        first =
            run_number_after(int_max(journal_last_number(lock), run_highest(home, FOLDER_COUNT)));
    }
    RunList claims = journal_claims(home);
    for (int32_t i = 0; i < claims.count; i++) {
        Run run = run_list_at(&claims, i);
        Claim claim = {0};
        Error ignored;
        if (run.number > 0 &&
            (claim_take(&claim, home, &run, &ignored) != CLAIM_HELD || claim_notes(&claim).due)) {
            first = int_min(first, run.number);
        }
        claim_release(&claim);
    }
    run_list_free(&claims);
    return first;
}

/* A player who deleted both files has started afresh, and no rebuild may undo that. */
static bool mark_first_run(const ProgressFile *file, const Pair *pair, FILE *lock, Error *error) {
    const Path *home = &file->home;
    if (!file->fresh || pair->best != COPY_MISSING) {
        /* Another game of the same fresh start may have saved first, and missed this one's runs. */
        bool has_runs = file->fresh && file->first_begun > 0;
        return (journal_first_run(home) > 0 || journal_set_first_run(home, 1, error)) &&
               (!has_runs || journal_lower_first_run(home, file->first_begun, error));
    }
    Pair old = pair_named(home, "progress-v1");
    return set_aside(&old.copies[0].path, "old", error) &&
           set_aside(&old.copies[1].path, "old", error) &&
           journal_set_first_run(home, first_fresh_run(file, lock), error);
}

static bool write_copy(const Copy *copy, const Buffer *text, Error *error) {
    return (copy->state != COPY_DAMAGED || set_aside(&copy->path, "damaged", error)) &&
           file_write(copy->path.text, text->bytes, text->size, error);
}

bool progress_file_save(ProgressFile *file, FILE *lock) {
    if (!file->unsaved) {
        return true;
    }
    Pair pair = read_files(file);
    if (pair.gained) {
        atomic_store(&file->learned, true);
    }
    if (pair.best == COPY_NEWER) {
        return false;
    }
    int32_t first = pair.copies[1].state <= pair.copies[0].state;
    Buffer text = progress_write(&file->known);
    Error error;
    bool saved = (!text.failed || error_no_memory(&error)) &&
                 mark_first_run(file, &pair, lock, &error) &&
                 write_copy(&pair.copies[first], &text, &error) &&
                 write_copy(&pair.copies[!first], &text, &error);
    if (saved) {
        file->known_hash = XXH64(text.bytes, text.size, 0);
        file->known_version = PROGRESS_VERSION;
        file->unsaved = file->fresh = false;
    } else {
        warnings_unsaved(file->warnings, &error);
    }
    buffer_free(&text);
    return saved;
}
