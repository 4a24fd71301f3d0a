/* This set finds a run that is handed in twice. Two runs are the same if they end in the same state
 * at the same tick, whatever their names, dates and comments say. */
#pragma once

#include "replay/replay.h"

typedef struct {
    const char *file; /* This is NULL in a free slot. */
    uint64_t state;
    int32_t ticks;
} SeenRun;

typedef struct {
    SeenRun *slots;
    size_t slot_count;
} Duplicates;

/* Makes room for `count` runs. Returns false if memory is short. Close the set either way. */
bool duplicates_open(Duplicates *set, int32_t count);
void duplicates_close(Duplicates *set);

/* Returns the first file that had this run, or else borrows `file` and returns NULL. */
const char *duplicates_add(Duplicates *set, const char *file, const Outcome *outcome);
