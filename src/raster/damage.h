/* A short list of rectangles that covers every pixel that has to be painted again. */
#pragma once

#include "raster/frame.h"

enum { DAMAGE_RECT_MAX = 96 };

/* None is empty, and they may overlap. */
typedef struct {
    int32_t count;
    Rect rects[DAMAGE_RECT_MAX];
} Damage;

/* Covers `rect` too, joining it to a neighbour where one rectangle is cheaper than two. */
void damage_add(Damage *damage, Rect rect);
