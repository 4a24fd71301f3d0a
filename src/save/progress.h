/* Progress is what the player has achieved: open islands, medals, best times, scores and splits. */
#pragma once

#include "replay/split_list.h"

enum {
    PROGRESS_RECORD_MAX = 200,
    PROGRESS_TICKS_MAX = INT32_MAX / SPLIT_MAX, /* This is 6 days, so a sum of segments fits. */
};

/* This is a recorded run's file name, with no folder. */
typedef struct {
    char text[256];
} RunName;

/* A record holds the bests of one mode, island and seed. Times are in ticks, and 0 means none. */
typedef struct {
    MatchSetup setup;
    bool lasting; /* A record on a campaign seed is never evicted. */
    int32_t attempts;
    int32_t best_ticks, best_score;
    RunName best_run; /* This run ranks highest in its mode. It is in FOLDER_BEST. */
    int32_t split_count, segment_count;
    int32_t splits[SPLIT_MAX];   /* These are the times of `best_run`, from its start. */
    int32_t segments[SPLIT_MAX]; /* Each is the best time from one split to the next. */
} Record;

/* A zeroed Progress is a new player. */
typedef struct {
    int32_t islands_won;          /* This is the highest island won. The next one is open. */
    uint8_t medals[ISLAND_COUNT]; /* Medal; island 1 is at 0 */
    int32_t record_count;
    Record records[PROGRESS_RECORD_MAX]; /* The last was played most recently. */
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
    bool time, score;
    bool run; /* This is the record's new best run, so the caller sets `best_run`. */
} NewBests;

/* Returns the last island that is open. */
int32_t progress_furthest(const Progress *progress);

void progress_win_island(Progress *progress, int32_t island, Medal medal);

/* Returns NULL if that setup has never been played. */
const Record *progress_find(const Progress *progress, MatchSetup setup);

/* Finds or adds the record, which may move the others. A full table evicts its oldest record that
 * has no best, or else its oldest that is not `lasting`. That record's best run stays on disk. */
Record *progress_record(Progress *progress, const Rules *rules, MatchSetup setup);

/* Counts an attempt and keeps any new bests. Call it only for official, unassisted runs. */
NewBests record_note_run(Record *record, const RunOutcome *outcome);
