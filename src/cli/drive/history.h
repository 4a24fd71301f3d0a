/* A history is the list of commands that led to a state. Histories that branch from one snapshot
 * share their common part, so saving and loading take the same time in a run of any length. */
#pragma once

#include "replay/recorder.h"

/* NULL is the empty history. */
typedef struct History History;

/* Adds one tick. Returns false, and changes nothing, when memory is short. */
bool history_add(History **history, Command command, bool by_bot);

/* Returns the same history for another owner. Each owner releases it once. */
History *history_share(History *history);
void history_release(History *history);

/* Runs the commands on `match` and records them. Returns false when memory is short. */
bool history_record(const History *history, Match *match, Recorder *recorder);
