/* A plate as a stage item: standing, sinking, rising or falling. */
#pragma once

#include "scene/world.h"

/* For plates that are solid, passing or falling. */
void plate_draw(World *world, int32_t plate);

/* For solid plates: their props stand over the marks. Other plates carry their own. */
void plate_draw_props(World *world, int32_t plate);

/* Things fade into this as they fall. */
Colour plate_haze(const World *world);
