/* Signs show where the player is and faces, the heart's health, the lure, and the plates that spoil
 * a cut. */
#pragma once

#include "scene/world.h"

/* Returns true if the player stands in a ring, which takes the place of a shadow. */
bool signs_ring_player(const World *world);

/* Draws the signs that lie on the ground, under the figures. */
void signs_draw_ground(World *world);

/* Draws the signs that show in front of everything. */
void signs_draw_over(World *world);
