/* These functions name controls for prompts. */
#pragma once

#include "input/tick.h"

/* Both name a control on the last device used: "Space", "A", "Click", or "" if there is none. */
ControlName input_action_name(const Input *input, const InputOptions *options, Action action);
ControlName input_menu_name(const Input *input, const InputOptions *options, MenuPress press);

/* Names a control as the player sees it, on the current keyboard layout. */
ControlName input_control_name(const Input *input, Control control);
