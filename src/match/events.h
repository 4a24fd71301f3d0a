/* Events tell the picture and the sound what happened in a tick. */
#pragma once

#include "match/state.h"

/* No rule reads events, so one that does not fit is dropped. */
static inline void event_add(MatchState *state, EventKind kind, int32_t amount, Vec2 where) {
    if (state->event_count < EVENT_MAX) {
        state->events[state->event_count++] = (Event){(uint8_t)kind, amount, where};
    }
}
