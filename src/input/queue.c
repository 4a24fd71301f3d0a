#include "input/queue.h"

#include "base/integer.h"
#include "input/menu.h"

#include <ctype.h>
#include <string.h>

enum { MOUSE_AIM_TICKS = 2 * TICKS_PER_SECOND, STICK_IN_USE = 20000, POSITION_MAX = 1 << 14 };

static void note_device(Input *input, Control control, InputContext context) {
    Device device = control_device(control);
    if (control >= PAD_UP && control <= PAD_RIGHT) {
        device = input->pad;
    } else if (device == DEVICE_PAD || device == DEVICE_JOYSTICK) {
        input->pad = device;
    }
    /* Someone who walks with keys and strikes with the mouse is prompted for the mouse. */
    if (device != DEVICE_KEYBOARD || context != CONTEXT_PLAY || !input->mouse_strikes) {
        input->device = device;
    }
}

static void note_play(Input *input, Control control, uint32_t actions) {
    Device device = control_device(control);
    if (device == DEVICE_MOUSE) {
        input->mouse_strikes = true;
    } else if (device != DEVICE_KEYBOARD || input_has(actions, ACTION_STRIKE)) {
        input->mouse_strikes = false;
    }
    if (input_has(actions, ACTION_LEFT) || input_has(actions, ACTION_RIGHT)) {
        input->right_is_newer = input_has(actions, ACTION_RIGHT);
    }
    if (input_has(actions, ACTION_UP) || input_has(actions, ACTION_DOWN)) {
        input->down_is_newer = input_has(actions, ACTION_DOWN);
    }
}

static void press(Input *input, const InputOptions *options, InputContext context, Control control,
                  InputTick *tick) {
    uint32_t actions = bindings_actions(options->bindings, control_swapped(control, options));
    input->down[control] = true;
    input->spent[control] = context != CONTEXT_PLAY;
    if (context == CONTEXT_CAPTURE) {
        tick->captured = control_swapped(control, options);
        actions = 0;
    } else if (control == KEY_ENTER && (input->down[KEY_LEFT_ALT] || input->down[KEY_RIGHT_ALT])) {
        actions = 1U << ACTION_FULL_SCREEN;
    } else if (context == CONTEXT_MENU) {
        tick->menu = menu_press(input, options, control);
        tick->digit = menu_digit(control);
        actions &= tick->menu ? ~(1U << ACTION_PAUSE) : ~0U;
    } else {
        note_play(input, control, actions);
    }
    input->pointer.clicked |= control == MOUSE_LEFT;
    tick->pressed |= actions;
    note_device(input, control, context);
}

static void point_at(Input *input, InputEvent event) {
    input->pointer.moved |= event.x != input->pointer.x || event.y != input->pointer.y;
    input->pointer.x = event.x;
    input->pointer.y = event.y;
}

/* A window that opens or grows under the mouse gets a motion that nobody made. */
static void move_mouse(Input *input, InputContext context, InputEvent event) {
    point_at(input, event);
    input->pointer.moved &= input->mouse_seen;
    input->mouse_seen = true;
    if (input->pointer.moved && context == CONTEXT_PLAY) {
        input->mouse_ticks = MOUSE_AIM_TICKS;
    }
}

static void put_finger(Input *input, InputContext context, InputEvent event, InputTick *tick) {
    input->device = DEVICE_TOUCH;
    if (context == CONTEXT_PLAY) {
        uint32_t before = touch_actions(&input->touch);
        touch_press(&input->touch, event);
        tick->pressed |= touch_actions(&input->touch) & ~before;
    } else {
        point_at(input, event);
        input->pointer.moved = input->pointer.clicked = input->finger_points = true;
    }
}

static void release_all(Input *input) {
    memset(input->down, 0, sizeof input->down);
    memset(input->touch.fingers, 0, sizeof input->touch.fingers);
    input->finger_points = false;
}

static void apply(Input *input, const InputOptions *options, InputContext context, InputEvent event,
                  InputTick *tick) {
    switch (event.kind) {
    case INPUT_PRESS:
        if (!input->down[event.id]) {
            press(input, options, context, (Control)event.id, tick);
        }
        break;
    case INPUT_RELEASE:
        input->down[event.id] = false;
        break;
    case INPUT_MOUSE:
        move_mouse(input, context, event);
        break;
    case INPUT_WHEEL:
        input->pointer.wheel += event.y;
        break;
    case INPUT_TOUCH:
        put_finger(input, context, event, tick);
        break;
    case INPUT_DRAG:
        touch_drag(&input->touch, event);
        if (input->finger_points) {
            point_at(input, event);
        }
        break;
    case INPUT_LIFT:
        touch_lift(&input->touch, event);
        input->finger_points = false;
        break;
    default:
        release_all(input);
        tick->lost = true;
        break;
    }
}

static bool undoes(InputEvent later, InputEvent earlier) {
    switch (earlier.kind) {
    case INPUT_PRESS:
        return later.kind == INPUT_RELEASE && later.id == earlier.id;
    case INPUT_RELEASE:
        return later.kind == INPUT_PRESS && later.id == earlier.id;
    case INPUT_TOUCH:
        return later.kind == INPUT_LIFT && later.id == earlier.id;
    case INPUT_LIFT:
        return later.kind == INPUT_TOUCH;
    default:
        return false;
    }
}

/* A tick stops before any event that would undo one it has taken. In a menu it also stops after a
 * press, because a press may change the screen. */
static bool must_wait(const Input *input, int32_t place, InputContext context) {
    for (int32_t i = 0; i < place; i++) {
        InputEventKind kind = input->queue[i].kind;
        bool ends_tick = context != CONTEXT_PLAY && (kind == INPUT_PRESS || kind == INPUT_TOUCH);
        if (ends_tick || undoes(input->queue[place], input->queue[i])) {
            return true;
        }
    }
    return false;
}

void queue_apply(Input *input, const InputOptions *options, InputContext context, InputTick *tick) {
    int32_t taken = 0;
    while (taken < input->queued && !must_wait(input, taken, context)) {
        apply(input, options, context, input->queue[taken++], tick);
    }
    input->queued -= taken;
    memmove(input->queue, input->queue + taken, (size_t)input->queued * sizeof(InputEvent));
}

/* Only the latest place of a moving pointer matters. Returns false when the queue is full. */
static bool enqueue(Input *input, InputEvent event) {
    event.x = int_clamp(event.x, -POSITION_MAX, POSITION_MAX);
    event.y = int_clamp(event.y, -POSITION_MAX, POSITION_MAX);
    bool motion = event.kind == INPUT_MOUSE || event.kind == INPUT_DRAG;
    for (int32_t i = input->queued - 1; motion && i >= 0 && input->queue[i].kind == event.kind;
         i--) {
        if (input->queue[i].id == event.id) {
            input->queue[i] = event;
            return true;
        }
    }
    if (input->queued == INPUT_QUEUE_MAX) {
        return false;
    }
    input->queue[input->queued++] = event;
    return true;
}

void queue_add(Input *input, InputEvent event) {
    bool has_control = event.kind == INPUT_PRESS || event.kind == INPUT_RELEASE;
    if (has_control && (event.id <= CONTROL_NONE || event.id >= CONTROL_COUNT)) {
        return;
    }
    if (event.kind == INPUT_AXIS) {
        input->axes[event.id] = event.x;
        if (int_abs(event.x) > STICK_IN_USE) {
            input->device = input->pad;
            input->mouse_strikes = false;
        }
    } else if (event.kind == INPUT_KEY_LABEL) {
        input->labels[event.id] = (char)(event.x > ' ' && event.x <= '~' ? toupper(event.x) : 0);
    } else if (event.kind == INPUT_PAD_FOUND) {
        input->device = input->pad = (Device)event.id;
    } else if (event.kind == INPUT_LOST || !enqueue(input, event)) {
        /* Dropping a release would leave a key held, so a flood is treated as a loss too. */
        memset(input->axes, 0, sizeof input->axes);
        input->queued = 0;
        enqueue(input, (InputEvent){.kind = INPUT_LOST});
    }
}
