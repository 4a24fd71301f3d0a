#include "match/puzzle/still.h"

#include "match/enemies/enemy.h"
#include "match/ground.h"

/* A strike needs two rounds: one for the chasm to open, and one for what it threw to land. */
enum { MOTION_ROUNDS_MAX = 4 };

void still_hold_timers(Match *match) {
    MatchState *state = &match->state;
    Ground *ground = &state->ground;
    /* This is longer than a chasm lasts, so the picture shows a chunk that will not fall. */
    Stamp later = state->now + 2 * ticks_of_ms(match->rules.ground.chasm_ms);
    for (PlateSet held = plates_or(ground->open, ground->detaching); plates_any(held);) {
        ground->plates[plates_take(&held)].until = later;
    }
    for (Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots; enemy++) {
        enemy->until = enemy->state == ENEMY_DAZED ? later : enemy->until;
    }
}

bool still_is_moving(const MatchState *state) {
    bool moving = plates_any(state->ground.cracking);
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        moving |= enemy_is_alive(&state->enemies[i]) && !still_holds_enemy(&state->enemies[i]);
    }
    return moving;
}

static void expire_timers(MatchState *state) {
    Ground *ground = &state->ground;
    for (PlateSet cracking = ground->cracking; plates_any(cracking);) {
        ground->plates[plates_take(&cracking)].opens_at = state->now;
    }
    for (PlateSet falling = ground->falling; plates_any(falling);) {
        ground->plates[plates_take(&falling)].until = state->now;
    }
    for (Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots; enemy++) {
        enemy->until = enemy->until != 0 ? state->now : 0;
    }
}

/* The picture works its animations out from these stamps, and 0 is long ago. */
static void clear_stamps(Match *match) {
    MatchState *state = &match->state;
    for (int32_t plate = 0; plate < match->island.plate_count; plate++) {
        state->ground.plates[plate].since = state->ground.plates[plate].cracked_at = 0;
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        state->enemies[i].since = 0;
    }
    state->player.struck_at = state->heart.healed_at = 0;
    state->last_catch = (Catch){0};
    state->event_count = 0;
}

void still_skip_motion(Match *match) {
    MatchState *state = &match->state;
    for (int32_t round = 0;
         round < MOTION_ROUNDS_MAX && (still_is_moving(state) || plates_any(state->ground.falling));
         round++) {
        expire_timers(state);
        still_hold_timers(match);
        enemies_tick(match);
        ground_tick(match);
    }
    still_hold_timers(match);
    clear_stamps(match);
}
