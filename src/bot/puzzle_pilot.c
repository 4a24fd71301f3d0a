#include "bot/puzzle_pilot.h"

#include "match/puzzle/still.h"
#include "match/walk.h"

#include <string.h>

enum { MIDDLE_LANE = 128 };

static Command walk_to(const Match *match, int32_t plate) {
    const Player *player = &match->state.player;
    uint8_t steps[PLATE_MAX];
    route_fill(match, walk_floor(&match->state.ground), plate, steps);
    Vec2 waypoint = route_waypoint(match, steps, player->plate, player->position,
                                   match->island.sites[plate], MIDDLE_LANE);
    return (Command){.moving = true,
                     .move = direction_nearest(vec2_angle(vec2_sub(waypoint, player->position)))};
}

Command puzzle_pilot_command(const Match *match) {
    const MatchState *state = &match->state;
    const Player *player = &state->player;
    const StrikeList *made = &state->puzzle.made;
    const StrikeList *solution = &match->rules.puzzle.solution;
    if (state->phase != PHASE_PLAY || still_is_moving(state) || player->state == PLAYER_STRIKING) {
        return (Command){0};
    }
    size_t size = (size_t)made->count * sizeof *made->strikes;
    bool astray = state->tally.falls > 0 || memcmp(made->strikes, solution->strikes, size) != 0;
    if (astray || made->count >= solution->count) {
        return (Command){.buttons = astray && player->controls.buttons == 0 ? BUTTON_RAISE : 0};
    }
    PuzzleStrike next = solution->strikes[made->count];
    if (player->plate != next.plate) {
        return walk_to(match, next.plate);
    }
    /* The aim is held for a moment, so that someone who watches can see the preview. */
    bool aimed = player->state == PLAYER_AIMING && state->now >= player->strike_ready &&
                 state->now - player->since >= TICKS_PER_SECOND * 2 / 3;
    return (Command){.aiming = true, .aim = next.facing, .buttons = aimed ? 0 : BUTTON_STRIKE};
}
