/* This module draws a plate as a stage item, whether it stands, sinks, rises or falls. */
#pragma once

#include "scene/world.h"

/* The plate must be solid, passing or falling (see Land). */
void plate_draw(World *world, int32_t plate);

/* Draws a solid plate's props, over the marks. plate_draw draws the props of other plates. */
void plate_draw_props(World *world, int32_t plate);

/* Returns the colour that things fade into as they fall. */
Colour plate_haze(const World *world);
