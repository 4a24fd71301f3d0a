#include "save/runs.h"

#include "base/integer.h"
#include "os/system.h"
#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

static const char EXTENSION[] = REPLAY_EXTENSION;
static const char *const FOLDER_NAMES[FOLDER_COUNT] = {"recent", "best", "saved"};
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

Path run_path(const Path *root, RunFolder folder, const RunName *name) {
    Path parent = path_join(root, FOLDER_NAMES[folder]);
    return path_join(&parent, name->text);
}

typedef struct {
    RunList list;
    int32_t capacity;
    RunFolder folder;
} Listing;

/* Hidden names are left out: macOS litters cards with a "._" twin of every file. */
static void add_run(void *user, const char *name) {
    Listing *listing = user;
    size_t length = strlen(name);
    if (name[0] == '.' || length < sizeof EXTENSION || length >= sizeof(RunName) ||
        !slice_is(slice_of(name + length - strlen(EXTENSION)), EXTENSION)) {
        return;
    }
    if (listing->list.count == listing->capacity) {
        int32_t capacity = 2 * listing->capacity + RUNS_RECENT_MAX;
        Run *grown = realloc(listing->list.runs, (size_t)capacity * sizeof *grown);
        if (!grown) {
            return;
        }
        listing->list.runs = grown;
        listing->capacity = capacity;
    }
    listing->list.runs[listing->list.count++] = run_named(name, listing->folder);
}

/* By number and not by date, as a handheld's clock is often wrong. */
static int newest_first(const void *left, const void *right) {
    const Run *a = left;
    const Run *b = right;
    if (a->number != b->number) {
        return a->number > b->number ? -1 : 1;
    }
    int by_name = strcmp(a->name.text, b->name.text);
    return by_name != 0 ? by_name : (int)a->folder - (int)b->folder;
}

RunList run_list(const Path *root, RunFolder last) {
    Listing listing = {0};
    for (; listing.folder <= last; listing.folder++) {
        system_list_folder(path_join(root, FOLDER_NAMES[listing.folder]).text, add_run, &listing);
    }
    if (listing.list.count > 0) {
        qsort(listing.list.runs, (size_t)listing.list.count, sizeof(Run), newest_first);
    }
    return listing.list;
}

void run_list_free(RunList *list) {
    free(list->runs);
    *list = (RunList){0};
}
