/* Split times, read off the state: the same for a live run and for its replay. */
#pragma once

#include "match/state.h"

typedef struct {
    int32_t island, wave;
    bool island_won; /* it was the island's last wave */
    int32_t tick;    /* on which it fell */
    int32_t time;    /* ticks of play from the start of the run */
} Split;

/* Whether the tick just run cleared a wave, and if so its split. */
bool split_of_tick(const MatchState *state, Split *split);
