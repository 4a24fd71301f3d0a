/* Progress is what the player has achieved: open islands, medals, best times, scores and splits.
 * Every fact only gets better, so two copies merge in any order and neither loses anything. */
#pragma once

#include "match/ruleset.h"
#include "puzzle/built_in.h"
#include "replay/split_list.h"

enum {
    PROGRESS_TICKS_MAX = INT32_MAX / SPLIT_MAX
}; /* This is 6 days, so a sum of segments fits. */

/* This is a recorded run's file name, with no folder. */
typedef struct {
    char text[256];
} RunName;

/* A record holds the bests of one rule set, mode, island and seed. Times are in ticks, and 0 means
 * none. */
typedef struct {
    Ruleset ruleset;
    MatchSetup setup;
    bool changed; /* progress_record sets this. Whoever saves the record clears it. */
    int32_t attempts;
    int32_t best_ticks, best_score;
    RunName best_run; /* This run ranks highest in its mode. It is in FOLDER_BEST. */
    int32_t split_count, segment_count;
    int32_t splits[SPLIT_MAX];   /* These are the times of `best_run`, from its start. */
    int32_t segments[SPLIT_MAX]; /* Each is the best time from one split to the next. */
} Record;

/* A zeroed Progress is a new player. It owns its records, so copy it with progress_merge. Islands
 * and medals are shared by all rule sets. */
typedef struct {
    int32_t islands_won;           /* This is the highest island won. The next one is open. */
    uint8_t medals[ISLAND_COUNT];  /* Medal; island 1 is at 0 */
    uint8_t puzzles[PUZZLE_COUNT]; /* Medal; puzzle 1 is at 0 */
    int32_t expeditions_won;       /* This is the hardest level won. The next one is open. */
    int32_t record_count, record_capacity;
    int32_t latest;  /* This is the index of the record that progress_record last returned. */
    Record *records; /* They are sorted by rule set, mode, seed and island. */
} Progress;

/* This describes a run that has ended, with or without a result. */
typedef struct {
    Result result;
    int32_t ticks, score;
    bool resumed; /* A resumed run may set a best score, but not a best time. */
    int32_t split_count;
    const int32_t *splits; /* ticks from the start */
} RunOutcome;

typedef struct {
    bool time, score, segment;
    bool run; /* This is the record's new best run, so the caller sets `best_run`. */
} NewBests;

/* Frees the records, and leaves a new player. */
void progress_free(Progress *progress);

/* Returns the last island that is open. */
int32_t progress_furthest(const Progress *progress);

/* Returns true if the island or the medal is new. */
bool progress_win_island(Progress *progress, int32_t island, Medal medal);

/* Keeps what the match has earned, if it is celebrating a victory: an island and its medal, or a
 * level of the expedition. Returns true if that is new. */
bool progress_note_victory(Progress *progress, const Match *match);

/* Keeps the medal if the match is a built-in puzzle that is solved. Returns true if it is new. */
bool progress_solve_puzzle(Progress *progress, const Match *match);

/* Returns NULL if that setup has never been played with that rule set. */
const Record *progress_find(const Progress *progress, Ruleset ruleset, MatchSetup setup);

/* Finds or adds the record, which may move the others. Returns NULL if memory is short. */
Record *progress_record(Progress *progress, Ruleset ruleset, MatchSetup setup);

/* Gives `progress` the better of each fact. Returns true if it gained anything. */
bool progress_merge(Progress *progress, const Progress *other);

/* Counts an attempt and keeps any new bests. Call it only for official, unassisted runs. */
NewBests record_note_run(Record *record, const RunOutcome *outcome);
