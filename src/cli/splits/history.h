/* A history holds what a splits file says about one course. The record gives the best game times,
 * and the attempts give the real times. */
#pragma once

#include "base/buffer.h"
#include "cli/splits/attempt.h"
#include "save/progress.h"

typedef struct {
    Rules rules;
    Record record;
    bool assisted;   /* Its runs could set no best. */
    Buffer attempts; /* This is an array of Attempt, with the oldest first. */
} History;

void history_free(History *history);

/* True if the replay has the history's rules and course. */
bool history_suits(const History *history, const Replay *replay);

/* If memory is short, it sets attempts.failed. */
void history_add(History *history, const Attempt *attempt);

int32_t history_count(const History *history);
const Attempt *history_at(const History *history, int32_t index);

/* This also counts the attempts whose recordings are gone. */
int32_t history_attempts_made(const History *history);

/* Returns the attempt that has the record's splits, or NULL if there is none. */
const Attempt *history_best_run(const History *history);

Times history_best_run_split(const History *history, int32_t index);
Times history_best_segment(const History *history, int32_t index);

/* Returns the shortest real time in which any attempt reached this split, or 0. */
int32_t history_earliest_split_ms(const History *history, int32_t index);
