/* The feel of the controls: what raw commands mean, given those just before them. */
#pragma once

#include "match/match.h"

/* Notes presses and releases: aiming starts and ends here, and the rest waits in Controls. */
void controls_press(Match *match, Command command);

/* Turns a player who is walking or aiming. */
void controls_turn(Match *match, Command command);
