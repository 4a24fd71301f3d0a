/* This module finds the player's own attempts among the recorded runs. */
#pragma once

#include "cli/splits/history.h"
#include "save/store.h"

/* Plays the newest `limit` runs of the history's rules and course, and every one that set a best,
 * and adds those that were fair. Returns false if memory is short. */
bool own_attempts_add(History *history, Store *store, int32_t limit);
