/* The painter's order: the sky, then the plates from far to near with whatever they can hide among
 * them, then what lies on the ground, then the figures and dust from far to near. */
#pragma once

#include "scene/world.h"

/* Kept between frames, because sorting what is nearly sorted costs little. */
typedef struct {
    uint8_t plates[PLATE_MAX];
} Order;

void order_reset(Order *order);
void order_draw(Order *order, World *world);
