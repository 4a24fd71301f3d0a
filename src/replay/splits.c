#include "replay/splits.h"

bool split_of_tick(const MatchState *state, Split *split) {
    bool found = false;
    *split = (Split){state->island, state->wave.number, false, state->now - 1, state->tally.ticks};
    for (int32_t i = 0; i < state->event_count; i++) {
        const Event *event = &state->events[i];
        if (event->kind == EVENT_WAVE_CLEARED) {
            split->wave = event->amount;
            found = true;
        }
        split->island_won |= event->kind == EVENT_ISLAND_WON;
    }
    return found;
}
