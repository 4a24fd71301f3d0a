#include "bot/hands.h"

#include "base/integer.h"
#include "bot/style.h"
#include "match/ground.h"
#include "match/strike.h"
#include "match/walk.h"

enum { STICK_TURN = 2 /* directions a tick */, DPAD_STEP = DIRECTION_COUNT / 8 };

static Direction on_dpad(Direction direction) {
    return direction_add(direction, DPAD_STEP / 2) & (Direction) ~(DPAD_STEP - 1);
}

/* Holds a button for one tick, so that it can be pressed again. */
static uint8_t tap(const Player *player, Button button) {
    return (uint8_t)(button & ~(unsigned)player->controls.buttons);
}

Command hands_rest(const Player *player) {
    /* Letting go would strike, so it calls the strike off first. */
    return (Command){.buttons =
                         player->controls.armed ? BUTTON_STRIKE | tap(player, BUTTON_RAISE) : 0};
}

Command hands_walk(const Bot *bot, const Match *match, Angle heading) {
    const Player *player = &match->state.player;
    if (player->controls.armed) {
        return hands_rest(player);
    }
    Direction move = direction_nearest(heading);
    if (STYLES[bot->skill].dpad) {
        /* A thumb stays where it is until it is clearly wrong. */
        bool near = player->facing % DPAD_STEP == 0 && player->moving &&
                    int_abs(direction_turn(player->facing, move)) <= DPAD_STEP * 3 / 4;
        move = near ? player->facing : on_dpad(move);
    }
    return (Command){.moving = true, .move = move};
}

/* True if a dash is ready, and would not end on land that the bot's own strike is taking. */
static bool can_dash(const Match *match, Direction way) {
    const MatchState *state = &match->state;
    Vec2 end = walk_ahead(state->player.position, direction_angle(way),
                          length_of_cm(match->rules.player.dash_cm));
    return state->now >= state->player.dash_ready && !ground_is_braced(state) &&
           walk_plate_at(&match->island, state->ground.detaching, end) == PLATE_NONE;
}

Command hands_travel(Bot *bot, const Match *match, int32_t plate, Vec2 point) {
    const MatchState *state = &match->state;
    const Player *player = &state->player;
    const Style *style = &STYLES[bot->skill];
    PlateSet floor = plates_minus(walk_floor(&state->ground), state->ground.detaching);
    if (bot->goal != plate || !plates_equal(bot->floor, floor)) {
        bot->goal = plate;
        bot->floor = floor;
        route_fill(match, floor, plate, bot->steps);
    }
    int32_t steps = bot->steps[player->plate];
    bool cut_off = plates_has(state->ground.detaching, player->plate);
    if (steps >= ROUTE_BLOCKED && !cut_off && plates_any(state->ground.detaching)) {
        return hands_rest(player); /* a bridge now might save a chunk that it has just cut off */
    }
    Vec2 waypoint = route_waypoint(match, bot->steps, player->plate, player->position, point, 128);
    Command command = hands_walk(bot, match, vec2_angle(vec2_sub(waypoint, player->position)));
    if (command.moving && style->raises && steps >= ROUTE_BLOCKED) {
        int32_t gap = strike_raise_target(match, player->plate, command.move);
        if (gap != PLATE_NONE && bot->steps[gap] < steps && state->now >= player->raise_ready) {
            command.buttons = tap(player, BUTTON_RAISE);
        }
    } else if (command.moving && style->dashes && !style->dpad && steps >= 3 &&
               steps < ROUTE_BLOCKED && can_dash(match, command.move) &&
               plates_equal(floor, state->ground.standing)) {
        command.buttons = tap(player, BUTTON_DASH);
    }
    return command;
}

bool hands_must_step(const Bot *bot, const Player *player, Direction facing) {
    return STYLES[bot->skill].dpad && !player->controls.armed &&
           int_abs(direction_turn(player->facing, facing)) > DPAD_STEP;
}

Command hands_aim(const Bot *bot, const Match *match, Direction facing) {
    const Player *player = &match->state.player;
    int32_t turn = direction_turn(player->facing, facing);
    Command command = {.buttons =
                           player->controls.armed ? BUTTON_STRIKE : tap(player, BUTTON_STRIKE)};
    if (!STYLES[bot->skill].dpad) {
        command.aiming = true;
        command.aim = direction_add(player->facing, int_clamp(turn, -STICK_TURN, STICK_TURN));
    } else if (hands_must_step(bot, player, facing)) {
        return (Command){.moving = true, .move = on_dpad(facing)};
    } else if (turn != 0) {
        command.moving = true;
        command.move = on_dpad(direction_add(player->facing, turn > 0 ? 16 : -16));
    }
    return command;
}

Command hands_press(const Player *player, Button button) {
    return player->controls.armed ? hands_rest(player) : (Command){.buttons = tap(player, button)};
}

Command hands_flee(const Bot *bot, const Match *match, Angle heading) {
    const Player *player = &match->state.player;
    Command command = hands_walk(bot, match, heading);
    if (command.moving && STYLES[bot->skill].dashes && can_dash(match, command.move)) {
        command.buttons = tap(player, BUTTON_DASH);
    }
    return command;
}
