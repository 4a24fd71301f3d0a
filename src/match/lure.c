#include "match/lure.h"

#include "base/integer.h"
#include "match/events.h"
#include "match/score.h"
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
    /* In the lesson the lure may be moved at any time. There, and on land that is about to fall, it
     * does not burn down. */
    lure->ready = state->wave.waiting ? 0 : lure->ready;
    lure->until += state->wave.waiting || plates_has(state->ground.detaching, lure->plate);
    const LureRules *rules = &match->rules.lure;
    if (!plates_has(state->ground.standing, lure->plate)) {
        lure->ready = int_min(lure->ready, state->now + ticks_of_ms(rules->return_ms));
    } else if (state->now >= lure->until) {
        lure->rage_until = state->now + ticks_of_ms(rules->rage_ms);
        score_move_streak(match, -1);
        event_add(state, EVENT_LURE_ENDED, 0, lure->position);
    } else {
        return;
    }
    lure->until = 0;
    lure_find_routes(match);
}
