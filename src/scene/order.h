/* This module draws the scene in painter's order: the sky; the plates from far to near, among the
 * figures that they can hide; the marks on the ground; then other figures and dust, far to near. */
#pragma once

#include "scene/world.h"

/* The order is kept between frames, because a list that is nearly sorted is quick to sort. */
typedef struct {
    uint8_t plates[PLATE_MAX];
} Order;

void order_reset(Order *order);
void order_draw(Order *order, World *world);
