#include "match/lesson.h"

/* A wave's own lesson stays up this long. */
enum { LESSON_TICKS = 9 * TICKS_PER_SECOND };

/* Whether land is about to fall for nothing, or with the player on it. */
static bool needs_rescue(const MatchState *state) {
    if (plates_has(state->ground.detaching, state->player.plate)) {
        return true;
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy->state != ENEMY_ABSENT && plates_has(state->ground.detaching, enemy->plate)) {
            return false;
        }
    }
    return plates_any(state->ground.detaching);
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
    if (!match_island_rules(match)->prompts || match->setup.mode == MODE_ENDLESS) {
        return PROMPT_NONE;
    }
    if (needs_rescue(state)) {
        return PROMPT_RAISE;
    }
    if (state->island_tally.kills == 0) {
        bool idle = state->player.plate == PLATE_HEART && state->island_tally.strikes == 0;
        return idle ? PROMPT_WALK : PROMPT_CUT;
    }
    int32_t wave = state->wave.number;
    bool fresh = wave == 1 || state->now - state->wave.since < LESSON_TICKS;
    return fresh && wave < (int32_t)(sizeof BY_WAVE / sizeof BY_WAVE[0]) ? BY_WAVE[wave]
                                                                         : PROMPT_NONE;
}
