/* Dust, drifting motes and the shake. Each is worked out from tick stamps and a hash, never kept,
 * so any frame can be drawn on its own. */
#pragma once

#include "scene/world.h"

/* The plates that are raising dust: as they open, and as their seams tear. */
PlateSet effects_dusty(const World *world);
void effects_draw_dust(World *world, int32_t plate);

/* Pollen, sand, snow or embers on the wind, sparks over the Heartstone, and what Keepers drain from
 * it. */
void effects_draw_motes(World *world);

/* In pixels. */
Point effects_shake(const World *world);
