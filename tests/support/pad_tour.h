/* Plays a hosted game with a controller alone, through every screen that it has. */
#pragma once

#include "libretro/hosted_game.h"

/* Called after each tick with the pad that was held in it. `stop` names a place worth keeping a
 * state of, or is NULL. The visitor may draw and save. */
typedef void PadTourTick(HostedGame *game, const HostedPad *pad, const char *stop, void *user);

/* Returns a set of 1 << ScreenId: those that it stopped at. */
uint32_t pad_tour_run(PadTourTick *visit, void *user);

/* The sticks and buttons that give this command. */
HostedPad pad_of_command(Command command);
