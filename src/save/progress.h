/* What the player has achieved: islands opened, medals, best times, scores and splits. */
#pragma once

#include "replay/split_list.h"

enum {
    PROGRESS_RECORD_MAX = 200,
    PROGRESS_TICKS_MAX = INT32_MAX / SPLIT_MAX, /* 6 days; so segments can be added up */
};

/* A recorded run's file name, with no folder. */
typedef struct {
    char text[256];
} RunName;

/* The bests of one mode, island and seed. Times are in ticks, and 0 means none yet. */
typedef struct {
    MatchSetup setup;
    bool lasting; /* on a campaign seed: never makes way for another record */
    int32_t attempts;
    int32_t best_ticks, best_score;
    RunName best_run; /* the fastest win, or in endless the highest score; on FOLDER_BEST */
    int32_t split_count, segment_count;
    int32_t splits[SPLIT_MAX];   /* of `best_run`, from its start */
    int32_t segments[SPLIT_MAX]; /* the fastest ever from each split to the next */
} Record;

/* All zero is a new player. */
typedef struct {
    int32_t islands_won;          /* the highest island won; the next is open */
    uint8_t medals[ISLAND_COUNT]; /* Medal; island 1 is at 0 */
    int32_t record_count;
    Record records[PROGRESS_RECORD_MAX]; /* the most lately played is last */
} Progress;

/* A run that has ended, by any result or none. */
typedef struct {
    Result result;
    int32_t ticks, score;
    bool resumed; /* may set a best score, but no time */
    int32_t split_count;
    const int32_t *splits; /* ticks from the start */
} RunOutcome;

typedef struct {
    bool time, score;
    bool run; /* this is now the record's best run: the caller sets `best_run` */
} NewBests;

/* The last island that is open. */
int32_t progress_furthest(const Progress *progress);

void progress_win_island(Progress *progress, int32_t island, Medal medal);

/* NULL when that setup has never been played. */
const Record *progress_find(const Progress *progress, MatchSetup setup);

/* Finds or adds the record, and moves others. When the table is full, the record played longest
 * ago that is not lasting makes way; its best run stays on its shelf. */
Record *progress_record(Progress *progress, const Rules *rules, MatchSetup setup);

/* Counts an attempt and keeps what it bettered. For official, unassisted runs only. */
NewBests record_note_run(Record *record, const RunOutcome *outcome);
