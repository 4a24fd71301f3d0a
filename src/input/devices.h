/* This is the state of the devices inside an Input. Only src/input includes it. */
#pragma once

#include "input/tick.h"
#include "input/touch.h"

enum { INPUT_QUEUE_MAX = 128 };

struct Input {
    InputEvent queue[INPUT_QUEUE_MAX];
    int32_t queued;

    bool down[CONTROL_COUNT];
    bool spent[CONTROL_COUNT]; /* A press in a menu must not act in the match after it. */
    int32_t axes[AXIS_COUNT];
    Pointer pointer;
    bool finger_points; /* A finger that came down in a menu is still there. */
    Touch touch;
    char labels[PAD_A];

    Device device;
    Device pad; /* The d-pad and sticks belong to DEVICE_PAD or DEVICE_JOYSTICK. */

    bool right_is_newer, down_is_newer; /* Of two opposite keys, the later one wins. */
    bool mouse_seen, mouse_strikes;
    int32_t mouse_ticks; /* A mouse that has only moved aims for this many more ticks. */

    int32_t action_ticks; /* This counts from the last press of an action. */
    MenuPress menu_held, stick_held;
    Control menu_control; /* This holds `menu_held`. It is CONTROL_NONE for the stick. */
    int32_t menu_ticks;
};

/* True if a key that has been held for this many ticks repeats now. */
static inline bool repeats_at(int32_t ticks) {
    return ticks >= 20 && ticks % 5 == 0;
}

/* Applies the option that swaps A and B. Applying it twice gives the first control back. */
Control control_swapped(Control control, const InputOptions *options);

/* Gives a stick's direction, or returns false if the stick is inside the dead zone. */
bool stick_direction(const Input *input, Axis x_axis, int32_t dead_zone, Direction *direction);
