/* Plays a replay through and says what it is worth. Nothing that the file claims is believed. */
#pragma once

#include "replay/replay.h"
#include "replay/splits.h"

/* The first that applies. */
typedef enum {
    VERDICT_DESYNC,
    VERDICT_UNCHECKED,  /* it has no checks, or was edited */
    VERDICT_INCOMPLETE, /* a sound beginning, with no end record */
    VERDICT_OK,
    VERDICT_COUNT
} VerdictStatus;

extern const char *const VERDICT_NAMES[VERDICT_COUNT];

enum { VERDICT_SPLITS_MAX = 10000 };

typedef struct {
    VerdictStatus status;
    Desync desync;
    Outcome outcome; /* of playing all of the commands here, past any desync */
    bool official;
    Split *splits; /* the first VERDICT_SPLITS_MAX */
    int32_t split_count;
} Verdict;

/* Told now and then how many ticks have run. */
typedef void VerifyProgress(void *user, int32_t ticks);

/* `progress` may be NULL. False when memory is short, with nothing to free. */
bool replay_verify(Verdict *verdict, const Replay *replay, VerifyProgress *progress, void *user);
void verdict_free(Verdict *verdict);
