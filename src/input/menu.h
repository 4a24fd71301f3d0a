/* This module turns controls and the left stick into menu presses. */
#pragma once

#include "input/devices.h"

/* Returns what pressing `control` means in a menu, and starts the timer for its repeats. */
MenuPress menu_press(Input *input, const InputOptions *options, Control control);

/* Returns a repeat or a new push of the stick. Call it on every tick, in every context. */
MenuPress menu_follow(Input *input, const InputOptions *options, InputContext context);

/* Returns the digit that a key types, or 0. */
char menu_digit(Control control);
