#include "match/puzzle/puzzle.h"

#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/player.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/layout.h"
#include "match/puzzle/still.h"
#include "match/strike.h"
#include "match/walk.h"

#include <string.h>

/* The victory is short, because the next puzzle is waiting. */
enum { SOLVED_TICKS = TICKS_PER_SECOND * 7 / 4 };

void puzzle_start(Match *match) {
    puzzle_lay_out(match);
    still_skip_motion(match);
}

static PlateSet reach_from(const Match *match, int32_t start) {
    uint8_t steps[PLATE_MAX];
    route_fill(match, walk_floor(&match->state.ground), start, steps);
    PlateSet reach = plates_none();
    for (int32_t plate = 0; plate < match->island.plate_count; plate++) {
        if (steps[plate] < ROUTE_BLOCKED) {
            plates_add(&reach, plate);
        }
    }
    return reach;
}

PlateSet puzzle_reach(const Match *match) {
    return reach_from(match, match->state.player.plate);
}

PuzzlePosition puzzle_position(const Match *match) {
    const MatchState *state = &match->state;
    PuzzlePosition position = {state->ground.standing,
                               state->ground.open,
                               puzzle_reach(match),
                               (uint64_t)state->puzzle.thrown,
                               {0},
                               {0}};
    for (int32_t i = 0; i < PUZZLE_ENEMY_MAX; i++) {
        if (enemy_is_alive(&state->enemies[i])) {
            position.enemy_states[i] = state->enemies[i].state;
            position.enemy_plates[i] = state->enemies[i].plate;
        }
    }
    return position;
}

/* The warden stands off the plate's middle, where an enemy may be. */
static void carry_warden(Match *match, int32_t plate) {
    Player *player = &match->state.player;
    Vec2 near_side = walk_ahead(match->island.sites[plate], ANGLE_QUARTER, 4 * ONE_UNIT);
    player_enter(&match->state, PLAYER_WALKING, 0);
    player->plate = (uint8_t)plate;
    player->position = walk_landing(&match->island, plate, near_side);
}

static void take_stance(Match *match, PuzzleStrike strike) {
    carry_warden(match, strike.plate);
    match->state.player.facing = strike.facing;
}

/* A brittle plate that cracks does not open: it falls, and takes its enemies along. */
static void note_strike(Match *match) {
    MatchState *state = &match->state;
    state->puzzle.thrown += puzzle_enemies_on(
        match, plates_minus(state->ground.cracking, state->ground.kinds[PLATE_BRITTLE]));
    StrikeList *made = &state->puzzle.made;
    made->strikes[made->count++] =
        (PuzzleStrike){state->player.strike_plate, state->player.strike_facing};
    state->puzzle.hint = HINT_NONE;
}

void puzzle_strike_now(Match *match, PuzzleStrike strike) {
    take_stance(match, strike);
    strike_land(match);
    note_strike(match);
    still_skip_motion(match);
}

/* Lays the puzzle out again and makes the first `count` strikes of `list`. Returns false if the
 * next strike of `list`, or an earlier one, is out of the warden's reach, as in a wrong solution.
 */
static bool repeat(Match *match, StrikeList list, int32_t count) {
    puzzle_start(match);
    for (int32_t i = 0; plates_has(puzzle_reach(match), list.strikes[i].plate); i++) {
        if (i == count) {
            return match->state.tally.falls == 0;
        }
        puzzle_strike_now(match, list.strikes[i]);
    }
    return false;
}

/* The warden goes back to where the strike was made, ready to try another aim. */
static void undo(Match *match) {
    MatchState *state = &match->state;
    StrikeList made = state->puzzle.made;
    if (made.count == 0) {
        event_add(state, EVENT_REFUSED, 0, state->player.position);
        return;
    }
    if (repeat(match, made, made.count - 1)) {
        take_stance(match, made.strikes[made.count - 1]);
    }
    event_add(state, EVENT_RAISE, 1, state->player.position);
}

/* Other strikes than the solution's count too, if they have led to the same position. */
static bool follows_solution(Match *match) {
    StrikeList solution = match->rules.puzzle.solution;
    MatchState present = match->state;
    if (present.puzzle.made.count >= solution.count || present.tally.falls > 0) {
        return false;
    }
    PuzzlePosition position = puzzle_position(match);
    bool possible = repeat(match, solution, present.puzzle.made.count);
    PuzzlePosition expected = puzzle_position(match);
    match->state = present;
    return possible && memcmp(&position, &expected, sizeof position) == 0;
}

/* The first hint gives away only the plate. The second gives the aim. */
static void hint(Match *match) {
    MatchState *state = &match->state;
    PuzzleState *puzzle = &state->puzzle;
    const StrikeList *solution = &match->rules.puzzle.solution;
    if (!follows_solution(match)) {
        puzzle->hint = solution->count > 0 && puzzle->made.count > 0 ? HINT_UNDO : HINT_MISSING;
        event_add(state, EVENT_REFUSED, 0, state->player.position);
        return;
    }
    PuzzleStrike next = solution->strikes[puzzle->made.count];
    puzzle->hinted = true;
    puzzle->hint = puzzle->hint == HINT_NONE ? HINT_PLATE : HINT_AIM;
    carry_warden(match, next.plate);
    state->player.facing = puzzle->hint == HINT_AIM ? next.facing : state->player.facing;
    event_add(state, EVENT_PLAYER_RETURNED, 0, state->player.position);
}

static void take_buttons(Match *match, Command command) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    /* While the player aims, these buttons only call the strike off. */
    bool listens = player->state != PLAYER_AIMING && player->state != PLAYER_STRIKING;
    int32_t pressed = listens ? command.buttons & ~player->controls.buttons : 0;
    if (pressed & BUTTON_RAISE) {
        undo(match);
    } else if ((pressed & BUTTON_DASH) && !still_is_moving(state)) {
        hint(match);
    }
    /* A move whose cooldown outlasts the buffer of a press never happens. */
    Stamp out_of_reach = state->now + ticks_of_ms(match->rules.player.buffer_ms) + TICKS_PER_SECOND;
    player->raise_ready = player->dash_ready = state->lure.ready = out_of_reach;
    if (puzzle_strikes_left(match) == 0 || puzzle_failure(match, NULL) != FAILURE_NONE) {
        player->strike_ready = out_of_reach;
    }
}

/* The warden neither runs off a plate that cracks nor squeezes past a corner. The solver tries no
 * such move, and its par must be the true minimum. */
static bool may_step(const Match *match, int32_t from, int32_t to) {
    return from == to || (!plates_has(match->state.ground.cracking, from) &&
                          plates_has(reach_from(match, from), to));
}

void puzzle_player_tick(Match *match, Command command) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    take_buttons(match, command);
    Player before = *player;
    player_tick(match, command);
    if (before.state == PLAYER_STRIKING && player->state != PLAYER_STRIKING &&
        state->puzzle.made.count < PUZZLE_STRIKE_MAX) {
        note_strike(match);
    }
    if (player->moving && !may_step(match, before.plate, player->plate)) {
        player->plate = before.plate;
        player->position = before.position;
    }
}

void puzzle_award(Match *match) {
    MatchState *state = &match->state;
    int32_t par = match->rules.puzzle.solution.count;
    bool at_par = par == 0 || state->puzzle.made.count <= par;
    state->medal = state->puzzle.hinted ? MEDAL_BRONZE : at_par ? MEDAL_GOLD : MEDAL_SILVER;
    state->phase_until = state->now + SOLVED_TICKS;
}
