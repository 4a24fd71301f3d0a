/* This module draws dust and drifting particles (motes), and finds the shake. Each is computed from
 * tick stamps and a hash, and never stored, so any frame can be drawn on its own. */
#pragma once

#include "scene/world.h"

/* Returns the plates that raise dust, because they have just opened or their seams have torn. */
PlateSet effects_dusty(const World *world);
void effects_draw_dust(World *world, int32_t plate);

/* Draws spikes of rock that burst from the ground within `radius` of `at`, for a heave or a stamp.
 * `time` is 0..WHOLE. The caller names the item. */
void effects_draw_burst(const World *world, Vec3 at, int32_t time, int32_t radius);

/* Draws the pollen, sand, snow or embers on the wind, the sparks over the heart, and the sparks
 * that Keepers drain from it. */
void effects_draw_motes(World *world);

/* Returns how far the picture is shaken, in pixels. */
Point effects_shake(const World *world);
