/* Step 1 makes the outline: a radius plus sines with random phases. Lengths are in grid steps. */
#pragma once

#include "base/random.h"
#include "island/grid.h"
#include "island/recipe.h"

#include <stdbool.h>

enum {
    OUTLINE_POINTS = 128,
    OUTLINE_STEP = 65536 / OUTLINE_POINTS, /* This Angle separates two points. */
    OUTLINE_RADIUS_MIN = 4 * GRID_UNIT,
    OUTLINE_RADIUS_MAX = 28 * GRID_UNIT,
    OUTLINE_FULL_STRENGTH = 16,
};
_Static_assert(OUTLINE_POINTS <= 256 && 256 % OUTLINE_POINTS == 0, "indices are masked bytes");

/* The outline is the polygon through `points`, turned so that it fills a screen best. */
typedef struct {
    GridPoint points[OUTLINE_POINTS + 1]; /* The last repeats the first. */
    int32_t double_area;
    fix16_t sines[OUTLINE_POINTS]; /* These are the sines of the points' Angles. */
} Outline;

/* Makes an outline. `strength` scales the sines, and 0 gives a circle. */
void outline_shape(Outline *outline, const IslandRecipe *recipe, int32_t strength, Random *random);

bool outline_contains(const Outline *outline, GridPoint point);

/* Returns the vector of this length in the direction of point `i`. */
static inline GridPoint outline_ray(const Outline *outline, int32_t i, int32_t length) {
    fix16_t sine = outline->sines[i & (OUTLINE_POINTS - 1)];
    fix16_t cosine = outline->sines[(i + OUTLINE_POINTS / 4) & (OUTLINE_POINTS - 1)];
    return (GridPoint){cosine * length >> 16, sine * length >> 16};
}

/* Returns twice the area of the triangle between the centre, point `i` and the next point. */
static inline int32_t outline_sector(const Outline *outline, int32_t i) {
    return grid_cross(outline->points[i], outline->points[i + 1]);
}
