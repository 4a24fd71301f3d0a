#include "match/lesson.h"

#include "base/integer.h"
#include "match/ground.h"
#include "match/walk.h"

/* A wave's own lesson stays up this long. */
enum { LESSON_TICKS = 9 * TICKS_PER_SECOND };

enum { CLOSE = 7 * ONE_UNIT };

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

Prompt lesson_prompt(const Match *match) {
    static const Prompt BY_WAVE[] = {PROMPT_NONE,  PROMPT_AIM,   PROMPT_COST,
                                     PROMPT_CROWD, PROMPT_RAISE, PROMPT_DASH};
    const MatchState *state = &match->state;
    if (state->phase != PHASE_PLAY) {
        return PROMPT_NONE;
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
    if (state->island_tally.kills == 0) {
        return is_close(state) ? PROMPT_CUT : PROMPT_WALK;
    }
    int32_t wave = state->wave.number;
    bool fresh = wave == 1 || state->now - state->wave.since < LESSON_TICKS;
    return fresh && wave < COUNT_OF(BY_WAVE) ? BY_WAVE[wave] : PROMPT_NONE;
}
