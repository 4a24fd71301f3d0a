/* These functions work out what a run has earned, for a match in play and for a file alike. */
#pragma once

#include "replay/recorder.h"
#include "save/runs.h"

/* Counts a match that has ended. Returns the record, or NULL if memory is short. `splits` come from
 * split_list_note. The caller names the run in the record if bests->run is set. */
Record *tally_match(Progress *progress, Ruleset ruleset, const Match *match,
                    const int32_t splits[SPLIT_MAX], bool timed, NewBests *bests);

/* True if these bests put a run in FOLDER_BEST. */
static inline bool any_best(NewBests bests) {
    return bests.time || bests.score || bests.segment;
}

typedef struct {
    Result result; /* This is RESULT_NONE unless the replay was sound and reached a result. */
    int32_t ticks;
    bool holds_best; /* The run has the record's best time or score. */
} Tallied;

/* Plays a replay and adds what it earned. One that is assisted, has custom rules or does not match
 * its checks earns nothing. With `medals_only` or pause buffering, no record changes. */
Tallied tally_replay(Progress *progress, const Replay *replay, const Run *run, bool medals_only);

/* Adds what the runs in `home` have earned, from number `first` on. */
void tally_runs(Progress *progress, const Path *home, int32_t first);
