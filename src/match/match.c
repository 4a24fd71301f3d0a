#include "match/match.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/heart.h"
#include "match/lesson.h"
#include "match/lure.h"
#include "match/modifiers.h"
#include "match/player.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/puzzle.h"
#include "match/puzzle/still.h"
#include "match/score.h"
#include "match/wave.h"

#include <string.h>

enum {
    ARRIVAL_TICKS = TICKS_PER_SECOND * 3 / 2,
    VICTORY_TICKS = TICKS_PER_SECOND * 3,
    DEFEAT_TICKS = TICKS_PER_SECOND * 2,
    RULES_STREAM = 0x52554C45,
};

static void enter_phase(MatchState *state, Phase phase, int32_t ticks) {
    state->phase = (uint8_t)phase;
    state->phase_since = state->now;
    state->phase_until = ticks == 0 ? 0 : state->now + ticks;
}

static void make_island(Match *match) {
    modifiers_apply(match);
    island_generate(&match->island, &match_island_rules(match)->recipe, match->state.seed);
    island_tables_make(&match->tables, &match->island);
}

void match_arrive(Match *match, Destination place) {
    MatchState *state = &match->state;
    Stamp now = state->now;
    bool own_seed = mode_of(match->setup)->seeds == SEED_OF_ISLAND;
    memset(state, 0, sizeof *state);
    state->now = now;
    state->island = place.island;
    state->seed =
        own_seed ? match->given_rules.islands[place.island - 1].campaign_seed : place.seed;
    state->journey = place.journey;
    state->random = random_stream(state->seed, RULES_STREAM + (uint32_t)place.island);
    enter_phase(state, PHASE_ARRIVAL, ARRIVAL_TICKS);
    make_island(match);
    ground_start(match);
    player_start(match);
    heart_start(match);
    wave_start(match);
    if (mode_of(match->setup)->puzzle) {
        puzzle_start(match);
    }
}

void match_start(Match *match, const Rules *rules, MatchSetup setup) {
    memmove(&match->given_rules, rules, sizeof *rules);
    match->setup = setup;
    Destination first = {.island = setup.island, .seed = setup.seed};
    int32_t twists = modifiers_count(rules->expedition.twists, TWIST_MAX);
    if (mode_of(setup)->twisted && twists > 0) {
        first.journey.twist = (uint8_t)random_spread(random_hash(setup.seed, 0), 1, twists);
    }
    match->state.now = 0;
    match_arrive(match, first);
}

static void move_on(Match *match) {
    const ModeInfo *mode = mode_of(match->setup);
    MatchState won = match->state;
    match_arrive(match, mode->next(match));
    for (const Carried *member = mode->carries; member->size > 0; member++) {
        memcpy((char *)&match->state + member->offset, (char *)&won + member->offset, member->size);
    }
}

bool match_over(const Match *match) {
    return match->state.result != RESULT_NONE && match->state.now >= match->state.phase_until;
}

void match_restore(Match *match, const MatchState *state) {
    const MatchState *old = &match->state;
    bool moved = state->island != old->island || state->seed != old->seed ||
                 state->journey.stop != old->journey.stop ||
                 state->journey.twist != old->journey.twist ||
                 state->journey.upgrades != old->journey.upgrades;
    match->state = *state;
    if (moved) {
        make_island(match);
    }
}

static void decide(Match *match, bool cleared) {
    MatchState *state = &match->state;
    if (state->heart.health == 0 || state->player.lives == 0 || state->now >= MATCH_TICKS_MAX) {
        bool may_retry = mode_of(match->setup)->in_order && state->now < MATCH_TICKS_MAX;
        int32_t offer = may_retry ? ticks_of_ms(match->rules.player.retry_ms) : 0;
        state->result = offer > 0 ? RESULT_NONE : RESULT_LOST;
        enter_phase(state, PHASE_DEFEAT, DEFEAT_TICKS + offer);
        event_add(state, EVENT_MATCH_LOST, 0, (Vec2){0, 0});
    } else if (cleared) {
        state->result = match_continues(match) ? RESULT_NONE : RESULT_WON;
        state->heart.starving = false;
        score_island(match);
        enter_phase(state, PHASE_VICTORY, VICTORY_TICKS);
        if (mode_of(match->setup)->puzzle) {
            puzzle_award(match);
        }
        event_add(state, EVENT_ISLAND_WON, state->island, (Vec2){0, 0});
    }
}

/* A puzzle has no waves, no lure and no hungry heart. */
static void play_puzzle(Match *match, Command command) {
    puzzle_player_tick(match, command);
    enemies_tick(match);
    ground_tick(match);
    decide(match, puzzle_is_solved(match));
}

static void play(Match *match, Command command) {
    MatchState *state = &match->state;
    state->tally.ticks++;
    state->island_tally.ticks++;
    command.move = direction_add(command.move, 0);
    command.aim = direction_add(command.aim, 0);
    command.buttons &= match->rules.lure.life_ms > 0 ? BUTTONS_ALL : BUTTONS_ALL & ~BUTTON_LURE;
    if (mode_of(match->setup)->puzzle) {
        play_puzzle(match, command);
        return;
    }
    player_tick(match, command);
    enemies_tick(match);
    ground_tick(match);
    lure_tick(match);
    bool cleared = wave_tick(match);
    heart_tick(match);
    decide(match, cleared);
}

/* The clock runs on through a retry, but the lost attempt's points are taken back. */
static void answer_retry(Match *match, uint8_t buttons) {
    MatchState *state = &match->state;
    bool asked = state->now >= state->phase_since + DEFEAT_TICKS;
    if (asked && (buttons & BUTTON_STRIKE)) {
        Tally tally = state->tally;
        tally.score -= int_min(state->island_tally.score, tally.score);
        tally.retries++;
        match_arrive(match, (Destination){state->island, state->seed, state->journey});
        state->tally = tally;
    } else if ((asked && (buttons & BUTTON_RAISE)) || state->now >= state->phase_until) {
        state->result = RESULT_LOST;
        state->phase_until = state->now;
    }
}

/* After a victory or a defeat, what was in motion plays out, and the controls are ignored. */
static void wind_down(Match *match, Command command) {
    MatchState *state = &match->state;
    state->player.controls = (Controls){0};
    player_tick(match, (Command){0});
    enemies_tick(match);
    ground_tick(match);
    lure_tick(match);
    if (match_offers_retry(match)) {
        answer_retry(match, command.buttons);
    } else if (state->result == RESULT_NONE && state->now >= state->phase_until) {
        move_on(match);
    }
}

void match_preview(Match *match) {
    MatchState *state = &match->state;
    const Player *player = &state->player;
    if (state->phase != PHASE_PLAY || player->state > PLAYER_STRIKING) {
        state->aim = (Cut){0};
    } else {
        int32_t delay = player->state == PLAYER_STRIKING ? player->since - state->now - 1 : 0;
        state->aim = match_predict_later(match, player->plate, player->facing, delay);
        state->aim.points = score_of_cut(match, &state->aim);
    }
    state->prompt = (uint8_t)lesson_prompt(match);
}

void match_tick(Match *match, Command command) {
    MatchState *state = &match->state;
    if (match_over(match)) {
        return;
    }
    state->now++;
    state->event_count = 0;
    state->choice = command.choice != 0 ? command.choice : state->choice;
    if (time_is_still(match)) {
        still_hold_timers(match);
    }
    if (state->phase == PHASE_PLAY) {
        play(match, command);
    } else if (state->phase != PHASE_ARRIVAL) {
        wind_down(match, command);
    } else if (state->now >= state->phase_until) {
        enter_phase(state, PHASE_PLAY, 0);
    }
    match_preview(match);
}
