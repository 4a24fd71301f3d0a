#include "cli/splits/own_attempts.h"

#include "cli/meter.h"
#include "os/parallel.h"
#include "save/replay_file.h"

#include <stdlib.h>

enum { BATCH_MAX = 64 }; /* The search can stop after each batch, and so wastes little work. */

typedef struct {
    Path path;
    bool best, found;
    Attempt attempt;
} Candidate;

typedef struct {
    const History *history;
    Candidate batch[BATCH_MAX];
    int32_t count;
    int32_t wanted; /* This many more attempts are wanted, besides the bests. */
    History newest_first;
} Search;

/* A file that cannot be read only leaves a gap in the history. */
static void play_candidate(void *user, int32_t index, int32_t worker) {
    (void)worker;
    Search *search = user;
    Candidate *candidate = &search->batch[index];
    Replay replay;
    Error ignored;
    if (replay_load_sound_part(&replay, candidate->path.text, NULL, &ignored)) {
        candidate->found =
            history_suits(search->history, &replay) && !replay_assisted(&replay) &&
            attempt_play(&candidate->attempt, &replay, candidate->path.text, &ignored) &&
            candidate->attempt.fair;
        replay_free(&replay);
    }
}

static void play_batch(Search *search) {
    parallel_run(&(ParallelJobs){search->count, 0, search, play_candidate, NULL});
    for (const Candidate *next = search->batch; next < search->batch + search->count; next++) {
        if (next->found && (next->best || search->wanted > 0)) {
            history_add(&search->newest_first, &next->attempt);
            search->wanted--;
        }
    }
    search->count = 0;
}

/* Runs in FOLDER_SAVED may be other people's. */
static bool may_be_attempt(const Search *search, const Run *run) {
    MatchSetup setup = search->history->record.setup;
    return run->ended && run->folder != FOLDER_SAVED && run->setup.mode == setup.mode &&
           setup_is_same_course(run->setup, setup) &&
           (run->folder == FOLDER_BEST || search->wanted > 0);
}

static void search_runs(Search *search, Store *store) {
    RunList list = store_list_runs(store, FOLDER_COUNT);
    Meter meter = meter_start("Playing your runs", list.count);
    int32_t first = store_first_run(store);
    for (int32_t i = 0; i < list.count && list.entries[i].number >= first; i++) {
        Run run = run_list_at(&list, i);
        if (may_be_attempt(search, &run)) {
            search->batch[search->count++] = (Candidate){
                store_run_path(store, run.folder, &run.name), .best = run.folder == FOLDER_BEST};
        }
        if (search->count == BATCH_MAX) {
            play_batch(search);
            meter_update(&meter, i);
        }
    }
    play_batch(search);
    meter_clear(&meter);
    run_list_free(&list);
}

bool own_attempts_add(History *history, Store *store, int32_t limit) {
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        return false;
    }
    search->history = history;
    search->wanted = limit;
    search_runs(search, store);
    for (int32_t i = history_count(&search->newest_first) - 1; i >= 0; i--) {
        history_add(history, history_at(&search->newest_first, i));
    }
    bool added = !search->newest_first.attempts.failed && !history->attempts.failed;
    history_free(&search->newest_first);
    free(search);
    return added;
}
