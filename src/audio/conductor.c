#include "audio/conductor.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"

/* Danger counts a point for each percent of health that the heart has lost, and these as well. */
enum { ENEMY_DANGER = 4, STARVING_DANGER = 20 };
enum { CALM_BELOW = 20, TENSE_FROM = 55, DIRE_FROM = 85 };

static bool has_boss(const MatchState *state) {
    for (const Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++) {
        if (ability_of(enemy)->strides && enemy_is_alive(enemy)) {
            return true;
        }
    }
    return false;
}

Tune conductor_tune(const MatchState *state, Tune playing) {
    if (state->phase == PHASE_VICTORY || state->phase == PHASE_DEFEAT) {
        return state->phase == PHASE_VICTORY ? TUNE_VICTORY : TUNE_DEFEAT;
    }
    /* The boss's tune lasts through the rest after a wave, in case the boss climbs again. */
    bool resting = state->phase == PHASE_PLAY && state->wave.overdue_at == 0;
    if (has_boss(state) || (resting && playing == TUNE_BOSS)) {
        return TUNE_BOSS;
    }
    return (Tune)(TUNE_ISLAND_1 + int_clamp(state->island, 1, ISLAND_COUNT) - 1);
}

Mood conductor_mood(const MatchState *state) {
    const Heart *heart = &state->heart;
    if (state->phase != PHASE_PLAY || state->wave.count != 0 || heart->health_max == 0) {
        return MOOD_AS_WRITTEN;
    }
    int32_t danger =
        100 - heart->health * 100 / heart->health_max + heart->starving * STARVING_DANGER;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        danger += enemy_is_alive(&state->enemies[i]) * ENEMY_DANGER;
    }
    if (danger >= TENSE_FROM) {
        return danger >= DIRE_FROM ? MOOD_DIRE : MOOD_TENSE;
    }
    return danger < CALM_BELOW ? MOOD_CALM : MOOD_AS_WRITTEN;
}
