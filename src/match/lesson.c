#include "match/lesson.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/lure.h"
#include "match/walk.h"

/* A wave's own lesson stays up this long. */
enum { LESSON_TICKS = 9 * TICKS_PER_SECOND };

enum { CLOSE = 7 * ONE_UNIT, CAPE_STEPS = 3 };

/* A crowd stands short of the lure. From this many plates away, the fault runs clear of it. */
enum { STAND_STEPS = 3 };

/* Whether land is about to fall for nothing, or with the player on it. */
static bool needs_rescue(const MatchState *state, PlateSet doomed) {
    if (plates_has(doomed, state->player.plate)) {
        return true;
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy->state != ENEMY_ABSENT && plates_has(doomed, enemy->plate)) {
            return false;
        }
    }
    return plates_any(doomed);
}

/* Whether the player is near enough to an enemy for a cheap cut. */
static bool is_close(const MatchState *state) {
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy->state != ENEMY_ABSENT &&
            walk_within(enemy->position, state->player.position, CLOSE)) {
            return true;
        }
    }
    return false;
}

/* A cape's tip is on the coast, with room for a fault between it and the heart. */
static bool is_on_cape(const Match *match) {
    int32_t plate = match->state.player.plate;
    return plates_has(match->island.rim, plate) && match->state.ground.steps[plate] >= CAPE_STEPS;
}

/* Leads the player through the first catch. Each step follows from the state, so the player may do
 * them in any order, and may go back. */
static Prompt first_catch_prompt(const Match *match) {
    const MatchState *state = &match->state;
    const Lure *lure = &state->lure;
    if (!lure_is_lit(state) || state->ground.steps[lure->plate] < CAPE_STEPS) {
        return is_on_cape(match) ? PROMPT_LURE : PROMPT_CAPE;
    }
    if (state->player.state != PLAYER_AIMING) {
        return lure->steps[state->player.plate] < STAND_STEPS ? PROMPT_BACK : PROMPT_HOLD;
    }
    if (!plates_has(state->aim.lost, lure->plate)) {
        return PROMPT_STEER;
    }
    int32_t coming = 0;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        coming += enemy_is_alive(enemy) && !enemy->waits && !(state->aim.caught >> i & 1);
    }
    if (coming > 0) {
        return PROMPT_WAIT;
    }
    int32_t enough = int_min(match->rules.score.crowd, state->wave.enemies_left);
    return state->aim.enemies >= enough ? PROMPT_RELEASE : PROMPT_BACK;
}

Prompt lesson_prompt(const Match *match) {
    static const Prompt BY_WAVE[][6] = {
        {PROMPT_NONE, PROMPT_AIM, PROMPT_COST, PROMPT_CROWD, PROMPT_RAISE, PROMPT_DASH},
        {PROMPT_NONE, PROMPT_NONE, PROMPT_CROWD, PROMPT_COST, PROMPT_HEAVE, PROMPT_DASH},
    };
    bool herds = match->rules.lure.life_ms > 0;
    const MatchState *state = &match->state;
    if (state->phase != PHASE_PLAY) {
        return match_offers_retry(match) ? PROMPT_RETRY : PROMPT_NONE;
    }
    if (state->now <= state->player.confirm_until) {
        return PROMPT_CONFIRM;
    }
    if (!match_island_rules(match)->prompts || mode_of(match->setup)->endless) {
        return PROMPT_NONE;
    }
    PlateSet doomed = ground_doomed(match);
    if (needs_rescue(state, doomed)) {
        return PROMPT_RAISE;
    }
    if (!plates_equal(doomed, state->ground.detaching)) {
        return PROMPT_COST; /* struck from too far inland to drop anything */
    }
    if (state->wave.waiting) {
        return plates_any(doomed) || ground_is_braced(state) ? PROMPT_NONE
                                                             : first_catch_prompt(match);
    }
    if (state->island_tally.kills == 0 && !herds) {
        return is_close(state) ? PROMPT_CUT : PROMPT_WALK;
    }
    int32_t wave = state->wave.number;
    bool fresh = wave == 1 || state->now - state->wave.since < LESSON_TICKS;
    return fresh && wave < COUNT_OF(BY_WAVE[0]) ? BY_WAVE[herds][wave] : PROMPT_NONE;
}
