/* These functions name controls for prompts. */
#pragma once

#include "input/tick.h"

/* What to press on that device, for prompts: "Space", "A", "Click". Empty when nothing does it. */
ControlName input_action_name(const Input *input, const InputOptions *options, Action action);
ControlName input_menu_name(const Input *input, const InputOptions *options, MenuPress press);

/* A control as the player sees it, on this keyboard layout. */
ControlName input_control_name(const Input *input, Control control);
