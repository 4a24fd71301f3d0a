/* Damage is a short list of rectangles that covers every pixel that must be painted again. */
#pragma once

#include "raster/frame.h"

enum { DAMAGE_RECT_MAX = 96 };

/* No rectangle is empty, and rectangles may overlap. */
typedef struct {
    int32_t count;
    Rect rects[DAMAGE_RECT_MAX];
} Damage;

/* Adds `rect`, and merges it with a neighbour if one rectangle is cheaper to paint than two. */
void damage_add(Damage *damage, Rect rect);
