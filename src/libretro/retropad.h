/* The first RetroPad, as the game's controller. */
#pragma once

#include "libretro/hosted_game.h"

#include <libretro.h>

/* Tells the front end what each button and stick does. */
void retropad_describe(retro_environment_t environment);

/* With `masks`, the front end can give all the buttons in one call. */
HostedPad retropad_read(retro_input_state_t input_state, bool masks);
