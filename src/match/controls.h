/* The meaning of a command depends on the commands just before it. */
#pragma once

#include "match/match.h"

/* Starts and ends aiming, and keeps other presses in Controls until the player can obey them. */
void controls_press(Match *match, Command command);

/* Turns a player who is walking or aiming. */
void controls_turn(Match *match, Command command);
