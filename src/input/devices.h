/* The inside of an Input, shared by the files of this folder alone. */
#pragma once

#include "input/tick.h"
#include "input/touch.h"

enum { INPUT_QUEUE_MAX = 128 };

struct Input {
    InputEvent queue[INPUT_QUEUE_MAX];
    int32_t queued;

    bool down[CONTROL_COUNT];
    bool spent[CONTROL_COUNT]; /* pressed in a menu, so it must not act in the match that follows */
    int32_t axes[AXIS_COUNT];
    Pointer pointer;
    bool finger_points; /* a finger that came down in a menu is still there */
    Touch touch;
    char labels[PAD_A];

    Device device;
    Device pad; /* DEVICE_PAD or DEVICE_JOYSTICK: whose d-pad and sticks these are */

    bool right_is_newer, down_is_newer; /* of two opposite keys, the later one wins */
    bool mouse_seen, mouse_strikes;
    int32_t mouse_ticks; /* left until a mouse that has only moved stops aiming */

    int32_t action_ticks; /* since an action was last pressed */
    MenuPress menu_held, stick_held;
    Control menu_control; /* that holds `menu_held`; CONTROL_NONE for the stick */
    int32_t menu_ticks;
};

/* Whether a key held this long repeats now. */
static inline bool repeats_at(int32_t ticks) {
    return ticks >= 20 && ticks % 5 == 0;
}

/* The control that a physical one stands for, and the other way round. */
Control control_swapped(Control control, const InputOptions *options);

/* False inside the dead zone. */
bool stick_direction(const Input *input, Axis x_axis, int32_t dead_zone, Direction *direction);
