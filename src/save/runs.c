#include "save/runs.h"

#include "base/integer.h"
#include "os/system.h"
#include "replay/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char EXTENSION[] = REPLAY_EXTENSION;
const char *const RUN_FOLDER_NAMES[FOLDER_COUNT] = {"recent", "best", "saved", "older"};
static const char *const ENDINGS[] = {
    [RESULT_NONE] = "left", [RESULT_WON] = "won", [RESULT_LOST] = "lost"};

RunName run_name(const Run *run) {
    char ending[24] = "";
    if (run->ended) {
        snprintf(ending, sizeof ending, "-%s-%d", ENDINGS[run->result], run->ticks);
    }
    RunName name = {{0}};
    snprintf(name.text, sizeof name.text, "%06d-%08d-%06d-%s-%d-%lu%s%s", run->number, run->date,
             run->clock, mode_of(run->setup)->name, run->setup.island,
             (unsigned long)run->setup.seed, ending, EXTENSION);
    return name;
}

bool setup_read(MatchSetup *setup, Slice *words, Error *error) {
    *setup = (MatchSetup){0};
    int64_t seed = 0;
    bool read =
        mode_read(setup, slice_word(words), "the mode", error) &&
        slice_int32(slice_word(words), "the island", 1, ISLAND_COUNT, &setup->island, error) &&
        slice_number(slice_word(words), "the seed", 0, UINT32_MAX, &seed, error);
    setup->seed = (uint32_t)seed;
    return read;
}

/* 0 when the next word is not a number up to `high`. */
static int32_t take_number(Slice *words, int32_t high) {
    int32_t number = 0;
    Error ignored;
    slice_int32(slice_word(words), "", 0, high, &number, &ignored);
    return number;
}

/* A name is ours only if what is read from it gives the same name back. */
Run run_named(const char *name, RunFolder folder) {
    Run other = {.folder = folder};
    snprintf(other.name.text, sizeof other.name.text, "%s", name);
    RunName spaced = other.name;
    for (char *c = strpbrk(spaced.text, "-."); c; c = strpbrk(c, "-.")) {
        *c = ' ';
    }
    Slice words = slice_of(spaced.text);
    Run run = other;
    Error ignored;
    run.number = take_number(&words, RUN_NUMBER_MAX);
    run.date = take_number(&words, 99991231);
    run.clock = take_number(&words, 235959);
    if (run.number == 0 || !setup_read(&run.setup, &words, &ignored)) {
        return other;
    }
    int32_t ending = slice_find(slice_word(&words), ENDINGS, COUNT_OF(ENDINGS));
    run.ended = ending >= 0;
    run.result = run.ended ? (Result)ending : RESULT_NONE;
    run.ticks = take_number(&words, INT32_MAX);
    return strcmp(run_name(&run).text, name) == 0 ? run : other;
}

Run run_ended(const Run *run, Result result, int32_t ticks, RunFolder folder) {
    Run ended = *run;
    ended.folder = folder;
    ended.ended = true;
    ended.result = result;
    ended.ticks = ticks;
    ended.name = run_name(&ended);
    return ended;
}

static Path folder_path(const Path *home, RunFolder folder) {
    return path_join(home, path_format("runs/%s", RUN_FOLDER_NAMES[folder]).text);
}

Path run_path(const Path *home, const Run *run) {
    Path parent = folder_path(home, run->folder);
    return path_join(&parent, run->name.text);
}

static bool remove_file(const Path *home, const Run *run, Error *error) {
    Path path = run_path(home, run);
    return !system_exists(path.text) || system_remove(path.text) ||
           error_set(error, "cannot remove %s: %s", path.text, strerror(errno));
}

bool run_remove(const Path *home, const Run *run, Error *error) {
    Run half_moved = *run;
    half_moved.folder = FOLDER_OLDER;
    return (run->folder != FOLDER_RECENT || remove_file(home, &half_moved, error)) &&
           remove_file(home, run, error);
}

/* Returns the number of a name that starts with a number, a date and a time, or else 0. */
static int32_t leading_number(const char *name) {
    static const char DIGITS[] = "0123456789";
    size_t length = strspn(name, DIGITS);
    const char *date = name + length + 1;
    bool ours = length >= 6 && length <= 9 && name[length] == '-' && strspn(date, DIGITS) == 8 &&
                date[8] == '-' && strspn(date + 9, DIGITS) == 6;
    return ours ? (int32_t)strtol(name, NULL, 10) : 0;
}

/* Hidden names are left out: macOS litters cards with a "._" twin of every file. */
void run_list_add(RunList *list, const char *name, RunFolder folder) {
    size_t length = strlen(name);
    if (name[0] != '.' && length >= sizeof EXTENSION && length < sizeof(RunName) &&
        slice_is(slice_of(name + length - strlen(EXTENSION)), EXTENSION)) {
        buffer_append(&list->names, name, length + 1);
        RunEntry entry = {leading_number(name), folder, NULL};
        buffer_append(&list->entry_bytes, &entry, list->names.failed ? 0 : sizeof entry);
    }
}

/* By number and not by date, as a handheld's clock is often wrong. */
static int newest_first(const void *left, const void *right) {
    const RunEntry *a = left;
    const RunEntry *b = right;
    if (a->number != b->number) {
        return a->number > b->number ? -1 : 1;
    }
    int by_name = strcmp(a->name, b->name);
    return by_name != 0 ? by_name : (int)a->folder - (int)b->folder;
}

void run_list_sort(RunList *list) {
    list->entries = (void *)list->entry_bytes.bytes;
    list->count = (int32_t)(list->entry_bytes.size / sizeof(RunEntry));
    const char *name = list->names.bytes;
    for (int32_t i = 0; i < list->count; i++, name += strlen(name) + 1) {
        list->entries[i].name = name;
    }
    if (list->count > 0) {
        qsort(list->entries, (size_t)list->count, sizeof(RunEntry), newest_first);
    }
}

typedef struct {
    RunFolder folder;
    RunList list;
    int32_t highest;
} Search;

static void search(Search *found, const Path *home, RunFolder folder,
                   void (*visit)(void *found, const char *name)) {
    for (found->folder = 0; found->folder < FOLDER_COUNT; found->folder++) {
        if (folder == FOLDER_COUNT || folder == found->folder) {
            system_list_folder(folder_path(home, found->folder).text, visit, found);
        }
    }
}

static void add_run(void *user, const char *name) {
    Search *found = user;
    run_list_add(&found->list, name, found->folder);
}

RunList run_list(const Path *home, RunFolder folder) {
    Search found = {0};
    search(&found, home, folder, add_run);
    run_list_sort(&found.list);
    return found.list;
}

static void note_number(void *user, const char *name) {
    Search *found = user;
    int32_t number = leading_number(name);
    found->highest = number < RUN_NUMBER_MAX / 2 ? int_max(found->highest, number) : found->highest;
}

int32_t run_highest(const Path *home, RunFolder folder) {
    Search found = {0};
    search(&found, home, folder, note_number);
    return found.highest;
}

int32_t run_number_after(int32_t number) {
    return int_min(number + 1, RUN_NUMBER_MAX);
}

Run run_list_at(const RunList *list, int32_t place) {
    return run_named(list->entries[place].name, list->entries[place].folder);
}

void run_list_free(RunList *list) {
    buffer_free(&list->entry_bytes);
    buffer_free(&list->names);
    *list = (RunList){0};
}
