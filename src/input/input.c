#include "input/input.h"

#include "input/menu.h"
#include "input/queue.h"

#include <stdlib.h>

enum { WALKING = 1 << ACTION_UP | 1 << ACTION_DOWN | 1 << ACTION_LEFT | 1 << ACTION_RIGHT };

Input *input_create(void) {
    Input *input = calloc(1, sizeof *input);
    if (input) {
        input->pad = DEVICE_PAD;
    }
    return input;
}

void input_destroy(Input *input) {
    free(input);
}

void input_resize(Input *input, int32_t width, int32_t height) {
    input->touch.width = width;
    input->touch.height = height;
    input->mouse_seen = false;
}

Device input_device(const Input *input) {
    return input->device;
}

void input_offer_lure(Input *input, bool offered) {
    input->touch.has_lure = offered;
}

TouchCircle input_touch_circle(const Input *input, TouchPart part) {
    return touch_circle(&input->touch, part);
}

void input_event(Input *input, InputEvent event) {
    queue_add(input, event);
}

static uint32_t held_actions(const Input *input, const InputOptions *options,
                             InputContext context) {
    uint32_t held = touch_actions(&input->touch);
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        const Control *list = options->bindings->controls[action];
        bool fresh_only = context == CONTEXT_PLAY && !input_has(WALKING, (Action)action);
        for (int32_t i = 0; i < BINDING_MAX && list[i]; i++) {
            Control control = control_swapped(list[i], options);
            if (input->down[control] && !(fresh_only && input->spent[control])) {
                held |= 1U << action;
            }
        }
    }
    return held;
}

static int32_t between(bool less, bool more, bool more_is_newer) {
    if (less && more) {
        return more_is_newer ? 1 : -1;
    }
    return more - less;
}

static Command command_of(const Input *input, const InputOptions *options, uint32_t held) {
    Command command = {0};
    int32_t x =
        between(input_has(held, ACTION_LEFT), input_has(held, ACTION_RIGHT), input->right_is_newer);
    int32_t y =
        between(input_has(held, ACTION_UP), input_has(held, ACTION_DOWN), input->down_is_newer);
    if (x != 0 || y != 0) {
        command.moving = true;
        command.move = direction_nearest(angle_of(x, y));
    } else {
        command.moving = stick_direction(input, AXIS_LEFT_X, options->dead_zone, &command.move) ||
                         touch_direction(&input->touch, &command.move);
    }
    /* A stick that springs back swings past its centre, which must not turn the aim round. */
    int32_t aim_zone = options->dead_zone + (100 - options->dead_zone) / 4;
    command.aiming = stick_direction(input, AXIS_RIGHT_X, aim_zone, &command.aim);
    command.buttons = input_buttons(held);
    return command;
}

static AimSource aim_source(const Input *input, Command command) {
    if (command.aiming) {
        return AIM_COMMAND;
    }
    if (input->device == DEVICE_TOUCH) {
        return AIM_AUTO;
    }
    return input->mouse_strikes || input->mouse_ticks > 0 ? AIM_POINTER : AIM_COMMAND;
}

InputTick input_tick(Input *input, const InputOptions *options, InputContext context) {
    InputTick tick = {0};
    input->pointer = (Pointer){.x = input->pointer.x, .y = input->pointer.y};
    input->mouse_ticks -= input->mouse_ticks > 0;
    queue_apply(input, options, context, &tick);
    MenuPress followed = menu_follow(input, options, context);
    if (context == CONTEXT_CAPTURE) {
        return tick;
    }
    tick.menu = tick.menu ? tick.menu : followed;
    tick.pointer = input->pointer;
    tick.pointer.held = input->down[MOUSE_LEFT] || input->finger_points;
    tick.held = held_actions(input, options, context);
    input->action_ticks = tick.pressed || !tick.held ? 0 : input->action_ticks + 1;
    tick.repeated = tick.pressed | (repeats_at(input->action_ticks) ? tick.held : 0);
    if (context == CONTEXT_PLAY) {
        tick.command = command_of(input, options, tick.held);
        tick.aim = aim_source(input, tick.command);
    }
    return tick;
}

void input_serialize_pad(Input *input, Serializer *io) {
    for (int32_t control = PAD_A; control < JOY_1; control++) {
        SERIALIZE_FLAG(io, input->down[control]);
        SERIALIZE_FLAG(io, input->spent[control]);
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        SERIALIZE(io, input->axes[axis], INT16_MIN, INT16_MAX);
    }
    SERIALIZE_FLAG(io, input->right_is_newer);
    SERIALIZE_FLAG(io, input->down_is_newer);
    SERIALIZE(io, input->action_ticks, 0, SERIALIZE_TICKS_MAX);
    SERIALIZE(io, input->menu_held, MENU_NONE, MENU_RIGHT);
    SERIALIZE(io, input->stick_held, MENU_NONE, MENU_RIGHT);
    SERIALIZE(io, input->menu_control, CONTROL_NONE, JOY_1 - 1);
    SERIALIZE(io, input->menu_ticks, 0, SERIALIZE_TICKS_MAX);
    SERIALIZE(io, input->queued, 0, INPUT_QUEUE_MAX);
    for (InputEvent *event = input->queue; event < input->queue + input->queued; event++) {
        SERIALIZE(io, event->kind, INPUT_PRESS, INPUT_LOST);
        SERIALIZE(io, event->id, CONTROL_NONE, JOY_1 - 1);
        serialize_require(io, event->kind == INPUT_LOST ||
                                  (event->kind <= INPUT_RELEASE && event->id >= PAD_A));
    }
}
