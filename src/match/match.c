#include "match/match.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/heart.h"
#include "match/lesson.h"
#include "match/player.h"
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
    island_generate(&match->island, &match_island_rules(match)->recipe, match->state.seed);
    island_tables_make(&match->tables, &match->island);
}

static void arrive(Match *match, int32_t island, uint32_t seed) {
    MatchState *state = &match->state;
    Stamp now = state->now;
    Tally tally = state->tally;
    memset(state, 0, sizeof *state);
    state->now = now;
    state->tally = tally;
    state->island = island;
    state->seed = seed;
    state->random = random_stream(seed, RULES_STREAM + (uint32_t)island);
    enter_phase(state, PHASE_ARRIVAL, ARRIVAL_TICKS);
    make_island(match);
    ground_start(match);
    player_start(match);
    heart_start(match);
    wave_start(match);
}

void match_start(Match *match, const Rules *rules, MatchSetup setup) {
    memmove(&match->rules, rules, sizeof *rules);
    match->setup = setup;
    memset(&match->state, 0, sizeof match->state);
    bool campaign = setup.mode == MODE_CAMPAIGN;
    arrive(match, setup.island,
           campaign ? rules->islands[setup.island - 1].campaign_seed : setup.seed);
}

bool match_over(const Match *match) {
    return match->state.result != RESULT_NONE && match->state.now >= match->state.phase_until;
}

void match_restore(Match *match, const MatchState *state) {
    bool moved = state->island != match->state.island || state->seed != match->state.seed;
    match->state = *state;
    if (moved) {
        make_island(match);
    }
}

static void decide(Match *match, bool cleared) {
    MatchState *state = &match->state;
    if (state->heart.health == 0 || state->player.lives == 0 || state->now >= MATCH_TICKS_MAX) {
        state->result = RESULT_LOST;
        enter_phase(state, PHASE_DEFEAT, DEFEAT_TICKS);
        event_add(state, EVENT_MATCH_LOST, 0, (Vec2){0, 0});
    } else if (cleared) {
        bool last = match->setup.mode != MODE_CAMPAIGN ||
                    state->island == rules_island_count(&match->rules);
        state->result = last ? RESULT_WON : RESULT_NONE;
        state->heart.starving = false;
        score_island(match);
        enter_phase(state, PHASE_VICTORY, VICTORY_TICKS);
        event_add(state, EVENT_ISLAND_WON, state->island, (Vec2){0, 0});
    }
}

static void play(Match *match, Command command) {
    MatchState *state = &match->state;
    state->tally.ticks++;
    state->island_tally.ticks++;
    command.move = direction_add(command.move, 0);
    command.aim = direction_add(command.aim, 0);
    command.buttons &= BUTTON_STRIKE | BUTTON_RAISE | BUTTON_DASH;
    player_tick(match, command);
    enemies_tick(match);
    ground_tick(match);
    bool cleared = wave_tick(match);
    heart_tick(match);
    decide(match, cleared);
}

/* What was in motion plays out, with the player's hands off the controls. */
static void wind_down(Match *match) {
    MatchState *state = &match->state;
    state->player.controls = (Controls){0};
    player_tick(match, (Command){0});
    enemies_tick(match);
    ground_tick(match);
    if (state->result == RESULT_NONE && state->now >= state->phase_until) {
        arrive(match, state->island + 1, match->rules.islands[state->island].campaign_seed);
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
    if (state->phase == PHASE_PLAY) {
        play(match, command);
    } else if (state->phase != PHASE_ARRIVAL) {
        wind_down(match);
    } else if (state->now >= state->phase_until) {
        enter_phase(state, PHASE_PLAY, 0);
    }
    match_preview(match);
}
