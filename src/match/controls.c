#include "match/controls.h"

#include "base/integer.h"
#include "match/events.h"
#include "match/player.h"

enum {
    EIGHTH = DIRECTION_COUNT / 8,
    ABOUT_FACE = 27, /* a press further round than this turns at once */
};

void controls_press(Match *match, Command command) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    Controls *controls = &player->controls;
    int32_t pressed = command.buttons & ~controls->buttons;
    int32_t released = controls->buttons & ~command.buttons;
    Stamp expiry = state->now + ticks_of_ms(match->rules.player.buffer_ms);
    controls->buttons = command.buttons;
    /* Another button calls off a strike that is being aimed. */
    bool cancels = player->state == PLAYER_AIMING && (pressed & ~BUTTON_STRIKE);
    if (cancels && match->rules.player.free_cancel) {
        pressed = 0;
    }
    if (pressed & BUTTON_LURE) {
        controls->lure_until = expiry;
    }
    if (pressed & BUTTON_RAISE) {
        controls->raise_until = expiry;
    }
    if (pressed & BUTTON_DASH) {
        controls->dash_until = expiry;
    }
    if (pressed & BUTTON_STRIKE) {
        controls->armed = true;
        controls->strike_until = 0;
    }
    if (cancels) {
        controls->armed = false;
        controls->strike_until = 0;
    }
    if ((released & BUTTON_STRIKE) && controls->armed) {
        controls->armed = false;
        if (player->strike_ready <= expiry) {
            controls->strike_until = expiry;
        } else {
            event_add(state, EVENT_REFUSED, 0, player->position);
        }
    }
    bool aims = controls->armed || controls->strike_until >= state->now;
    if (player->state == (aims ? PLAYER_WALKING : PLAYER_AIMING)) {
        player_enter(state, aims ? PLAYER_AIMING : PLAYER_WALKING, 0);
    }
}

/* One step at a touch, then slow steps that can be counted, then a sweep. */
static bool turns_after(int32_t ticks) {
    if (ticks < 20) {
        return ticks == 0 || ticks == 8 || ticks == 12 || ticks == 16;
    }
    return ticks >= 32 || ticks % 2 == 0;
}

static void turn_finely(Player *player, Command command) {
    Controls *controls = &player->controls;
    int32_t turn = command.moving ? direction_turn(player->facing, command.move) : 0;
    if (int_abs(turn) > ABOUT_FACE && controls->turning == 0) {
        player->facing = command.move;
        return;
    }
    int32_t way = int_clamp(turn, -1, 1);
    if (way * controls->turning <= 0) {
        controls->turning = 0;
    }
    if (turns_after(int_abs(controls->turning))) {
        player->facing = direction_add(player->facing, way);
    }
    controls->turning = int_clamp(controls->turning + way, -TICKS_PER_SECOND, TICKS_PER_SECOND);
}

/* Two keys never come up in the same tick, so a diagonal outlasts the first by a moment. */
static bool is_half_released(Match *match, Direction move) {
    Controls *controls = &match->state.player.controls;
    if (move % (2 * EIGHTH) == EIGHTH) {
        controls->diagonal = move;
        controls->diagonal_until = match->state.now + ticks_of_ms(match->rules.player.diagonal_ms);
    }
    return match->state.now <= controls->diagonal_until &&
           int_abs(direction_turn(controls->diagonal, move)) == EIGHTH;
}

void controls_turn(Match *match, Command command) {
    Player *player = &match->state.player;
    command.moving = command.moving && !is_half_released(match, command.move);
    if (command.aiming) {
        player->facing = command.aim;
    } else if (player->state == PLAYER_WALKING) {
        player->controls.turning = 0;
        player->facing = command.moving ? command.move : player->facing;
    } else if (player->controls.armed) {
        turn_finely(player, command);
    }
}
