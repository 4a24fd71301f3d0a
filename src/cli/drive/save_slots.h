/* Save slots are the named snapshots of `drive`. Letter case makes no difference in a name. */
#pragma once

#include "bot/bot.h"
#include "cli/drive/command_chain.h"

enum { SLOT_COUNT_MAX = 100000, SLOT_NAME_MAX = 64, SLOT_BUCKET_COUNT = 1 << 14 };

/* A timeline is all that a snapshot holds beside the state. */
typedef struct {
    CommandChain *chain;
    bool bot_played_last; /* `bot` still has its plan, and can go on with it. */
    Bot bot;
} Timeline;

typedef struct SaveSlot {
    struct SaveSlot *next; /* This slot is in the same bucket. */
    char name[SLOT_NAME_MAX + 1];
    MatchState state;
    Timeline timeline;
} SaveSlot;

/* All zero is an empty table. */
typedef struct {
    SaveSlot *buckets[SLOT_BUCKET_COUNT];
    int32_t count;
} SaveSlots;

/* Replaces any snapshot of the same name. */
bool slots_save(SaveSlots *slots, Slice name, const MatchState *state, const Timeline *timeline,
                Error *error);

/* Both fail if there is no such snapshot. */
const SaveSlot *slots_find(SaveSlots *slots, Slice name, Error *error);
bool slots_forget(SaveSlots *slots, Slice name, Error *error);

void slots_free(SaveSlots *slots);
