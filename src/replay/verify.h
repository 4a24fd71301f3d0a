/* Verifying plays a whole replay and judges it. Nothing that the file claims is believed. */
#pragma once

#include "replay/replay.h"
#include "replay/split_list.h"

/* A replay gets the first status that applies. */
typedef enum {
    VERDICT_DESYNC,
    VERDICT_UNCHECKED,  /* The file has no checks, or was edited. */
    VERDICT_INCOMPLETE, /* The file is valid but has no end record. */
    VERDICT_OK,
    VERDICT_COUNT
} VerdictStatus;

extern const char *const VERDICT_NAMES[VERDICT_COUNT];

enum { VERDICT_SPLITS_MAX = 10000 };

typedef struct {
    VerdictStatus status;
    Desync desync;
    Outcome outcome; /* This comes from playing all of the commands, even past a desync. */
    bool official;
    int32_t retries;         /* A campaign tried a lost island again this many times. */
    int32_t first_play_tick; /* The run's time starts with this tick. */
    /* Only the first VERDICT_SPLITS_MAX are kept. An island has those of its last attempt. */
    Split *splits;
    int32_t split_count;
} Verdict;

/* This function is told now and then how many ticks have run. */
typedef void VerifyProgress(void *user, int32_t ticks);

/* `progress` may be NULL. Returns false, with nothing to free, when memory is short. */
bool replay_verify(Verdict *verdict, const Replay *replay, VerifyProgress *progress, void *user);
void verdict_free(Verdict *verdict);
