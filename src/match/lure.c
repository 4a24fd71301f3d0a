#include "match/lure.h"

#include "match/events.h"
#include "match/walk.h"

#include <string.h>

void lure_find_routes(Match *match) {
    MatchState *state = &match->state;
    if (lure_is_lit(state)) {
        route_fill(match, walk_floor(&state->ground), state->lure.plate, state->lure.steps);
    } else {
        memset(state->lure.steps, 0, sizeof state->lure.steps);
    }
}

void lure_plant(Match *match) {
    MatchState *state = &match->state;
    const LureRules *rules = &match->rules.lure;
    state->lure = (Lure){.since = state->now,
                         .until = state->now + 1 + ticks_of_ms(rules->life_ms),
                         .ready = state->now + ticks_of_ms(rules->cooldown_ms),
                         .plate = state->player.plate,
                         .position = state->player.position};
    lure_find_routes(match);
    event_add(state, EVENT_LURE_PLANTED, 0, state->lure.position);
}

void lure_tick(Match *match) {
    MatchState *state = &match->state;
    Lure *lure = &state->lure;
    if (!lure_is_lit(state)) {
        return;
    }
    /* In the lesson the lure burns for as long as it takes, and may be moved at any time. */
    if (state->wave.waiting) {
        lure->until++;
        lure->ready = 0;
    }
    bool fell = !plates_has(state->ground.standing, lure->plate);
    if (fell || state->now >= lure->until) {
        if (!fell) {
            event_add(state, EVENT_LURE_ENDED, 0, lure->position);
        }
        lure->until = 0;
        lure_find_routes(match);
    }
}
