#include "ui/hud_advice.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/lure.h"
#include "match/plate_kinds.h"
#include "match/walk.h"
#include "ui/hud_pass.h"
#include "ui/labels.h"

enum {
    CELEBRATION_TICKS = 3 * TICKS_PER_SECOND,
    NEWS_TICKS = 6 * TICKS_PER_SECOND, /* A wave begins with a word on its shrines or embers. */
    AFTER_RAGE_TICKS = TICKS_PER_SECOND,
    PLATE_ADVICE_WAVES = 2,
    NEAR = 7 * ONE_UNIT,
};

/* A kind that no level introduces is new in the first wave of each island that calls it. */
static bool is_new(const Match *match, EnemyKind kind) {
    const Level *level = level_of(match->state.island);
    int32_t wave = int_max(match->state.wave.number, 1);
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        if (level_of(island)->newcomer == kind) {
            return level->newcomer == kind && wave <= level->advice_waves;
        }
    }
    return wave == rules_first_wave_with(match_island_rules(match), (int32_t)kind);
}

/* Returns the Advice that suits what the enemy is doing, or -1 if it needs none now. In a herd, a
 * walker matters only once it is near. */
static int32_t moment_of(const Match *match, const Enemy *enemy) {
    const MatchState *state = &match->state;
    const Ability *ability = ability_of(enemy);
    bool herds = rules_have_lure(&match->rules);
    if (ability->swarms || (ability->strides && enemy->state == ENEMY_CLIMBING)) {
        return -1;
    }
    if (ability->strides) {
        bool stamps = enemy->state == ENEMY_WINDING || enemy->state == ENEMY_AIRBORNE ||
                      enemy->state == ENEMY_FREE;
        return stride_is_stuck(match, state->now) ? ADVICE_FREE
               : stamps                           ? ADVICE_SLAMMING
                                                  : ADVICE_USUAL;
    }
    if (enemy->state == ENEMY_FREE || (herds && enemy->state == ENEMY_DAZED)) {
        return ADVICE_FREE;
    }
    if (enemy_is_slamming(enemy) || (herds && enemy->act == ACT_CHARGE)) {
        return ADVICE_SLAMMING;
    }
    bool matters =
        !herds || ability->roots || walk_within(enemy->position, state->player.position, NEAR);
    return matters ? ADVICE_USUAL : -1;
}

/* Of several newcomers, the one with the most urgent advice speaks. */
static int32_t advice_on_enemies(const Match *match) {
    static const int32_t URGENCY[ADVICE_COUNT] = {
        [ADVICE_USUAL] = 1, [ADVICE_FREE] = 2, [ADVICE_SLAMMING] = 3};
    int32_t message = PROMPT_NONE;
    int32_t most = 0;
    uint32_t asked = 0; /* Bit k is set once is_new has been asked about kind k. */
    uint32_t fresh = 0;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        if (!enemy_is_alive(enemy) || enemy->state == ENEMY_WARNED) {
            continue;
        }
        uint32_t bit = 1U << enemy->kind;
        fresh |= !(asked & bit) && is_new(match, enemy->kind) ? bit : 0;
        asked |= bit;
        int32_t moment = fresh & bit ? moment_of(match, enemy) : -1;
        if (moment >= 0 && URGENCY[moment] > most) {
            most = URGENCY[moment];
            message = ADVICE_ON_ENEMY + enemy->kind * ADVICE_COUNT + moment;
        }
    }
    return message;
}

static bool any_of_kind(const Match *match, PlateKind kind, PlateSet plates) {
    return plates_any(plates_and(plates_of_kind(match, kind), plates));
}

/* A kind of plate is explained when it changes the cut that the player aims. */
static int32_t advice_on_aim(const Match *match) {
    const MatchState *state = &match->state;
    const Player *player = &state->player;
    if (player->state != PLAYER_AIMING || state->wave.number > PLATE_ADVICE_WAVES) {
        return PROMPT_NONE;
    }
    if (any_of_kind(match, PLATE_SHRINE, state->aim.lost)) {
        return ADVICE_SHRINE;
    }
    if (any_of_kind(match, PLATE_BRITTLE, state->aim.shatters)) {
        return ADVICE_BRITTLE;
    }
    bool bridged = state->aim.enemies == 0 &&
                   any_of_kind(match, PLATE_BEDROCK, state->ground.standing) &&
                   any_of_kind(match, PLATE_BEDROCK,
                               plates_and(plates_minus(state->ground.standing, state->aim.lost),
                                          fault_plates(&match->tables, &match->island,
                                                       player->plate, player->facing)));
    return bridged ? ADVICE_BEDROCK : PROMPT_NONE;
}

/* Shrines and embers decide where the lure goes, so they are explained before it is planted. */
static int32_t advice_on_capes(const Match *match) {
    const MatchState *state = &match->state;
    if (state->wave.number != 1 || state->now - state->wave.since >= NEWS_TICKS) {
        return PROMPT_NONE;
    }
    if (any_of_kind(match, PLATE_EMBER, state->ground.standing) && rules_have_lure(&match->rules)) {
        return ADVICE_EMBER;
    }
    return any_of_kind(match, PLATE_SHRINE, state->ground.standing) ? ADVICE_SHRINE : PROMPT_NONE;
}

bool advice_celebrates(const Match *match) {
    const MatchState *state = &match->state;
    const Catch *best = &state->island_tally.best;
    bool in_first_wave =
        state->wave.number == 1 || (state->wave.number == 2 && best->at < state->wave.since);
    return match_island_rules(match)->lesson_ms > 0 && state->wave.count != 0 && in_first_wave &&
           best->enemies >= match->rules.score.crowd && state->now - best->at < CELEBRATION_TICKS;
}

static bool heavy_land_will_fall(const Match *match) {
    PlateSet doomed = ground_doomed(match);
    return plates_any(doomed) && match->state.ground.plates[plates_take(&doomed)].heavy;
}

/* Returns the lesson's prompt, or words that fit the player's trouble better. */
static int32_t lesson_message(const Match *match) {
    const MatchState *state = &match->state;
    switch (state->prompt) {
    case PROMPT_CONFIRM:
        return state->aim.drops_player ? ADVICE_WOULD_FALL : PROMPT_CONFIRM;
    case PROMPT_BACK:
        return state->player.state == PLAYER_AIMING ? ADVICE_TOO_FEW : PROMPT_BACK;
    case PROMPT_STEER:
        return plates_has(state->aim.holds, state->lure.plate) ? ADVICE_TOO_BIG : PROMPT_STEER;
    case PROMPT_CUT:
    case PROMPT_COST:
        if (!plates_equal(ground_doomed(match), state->ground.detaching)) {
            return ADVICE_TOO_BIG;
        }
        if (state->prompt == PROMPT_CUT) {
            return heavy_land_will_fall(match) ? ADVICE_WAIT : PROMPT_CUT;
        }
        return match->rules.ground.unpaid_kills > 0 ? ADVICE_SMALL_CUTS : PROMPT_COST;
    case PROMPT_NONE:
        return state->wave.waiting && heavy_land_will_fall(match) ? ADVICE_WAIT : PROMPT_NONE;
    default:
        return state->prompt;
    }
}

/* These remarks give way to an alarm. Any other lesson is about the player's next press. */
static bool is_remark(int32_t message) {
    return message == PROMPT_NONE || message == PROMPT_AIM || message == PROMPT_COST ||
           message == PROMPT_CROWD || message == PROMPT_DASH || message == PROMPT_HEAVE ||
           message == ADVICE_SMALL_CUTS;
}

int32_t advice_message(const Match *match) {
    const MatchState *state = &match->state;
    if (state->phase != PHASE_PLAY) {
        /* The buttons are named only once they count. */
        bool asks = match_offers_retry(match) &&
                    state->phase_until - state->now <= ticks_of_ms(match->rules.player.retry_ms);
        return asks ? PROMPT_RETRY : PROMPT_NONE;
    }
    if (mode_of(match->setup)->puzzle) {
        return PROMPT_NONE;
    }
    int32_t message = lesson_message(match);
    if (!is_remark(message)) {
        return message;
    }
    if (state->heart.starving) {
        return wave_is_overdue(&state->wave, state->now) ? ALARM_OVERDUE : ALARM_LAND;
    }
    if (advice_celebrates(match)) {
        return PROMPT_NONE; /* A banner speaks instead. */
    }
    if (match_island_rules(match)->prompts && state->wave.count != 0 && !lure_is_lit(state) &&
        state->lure.rage_until != 0 && state->now < state->lure.rage_until + AFTER_RAGE_TICKS) {
        return ADVICE_BURNT_OUT;
    }
    message = message != PROMPT_NONE ? message : advice_on_aim(match);
    message = message != PROMPT_NONE ? message : advice_on_capes(match);
    return message != PROMPT_NONE ? message : advice_on_enemies(match);
}
