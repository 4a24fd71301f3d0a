/* Step 1: the outline, a base radius plus sine waves with random phases. Lengths are GridPoint
 * steps. */
#pragma once

#include "base/random.h"
#include "island/grid.h"
#include "island/recipe.h"

#include <stdbool.h>

enum {
    OUTLINE_POINTS = 128,
    OUTLINE_STEP = 65536 / OUTLINE_POINTS, /* the Angle from one point to the next */
    OUTLINE_RADIUS_MIN = 4 * GRID_UNIT,
    OUTLINE_RADIUS_MAX = 28 * GRID_UNIT,
    OUTLINE_FULL_STRENGTH = 16,
};
_Static_assert(OUTLINE_POINTS <= 256 && 256 % OUTLINE_POINTS == 0, "indices are masked bytes");

/* The polygon through `points`, turned so that it fills a screen best. */
typedef struct {
    GridPoint points[OUTLINE_POINTS + 1]; /* the last repeats the first */
    int32_t double_area;
    fix16_t sines[OUTLINE_POINTS]; /* of each point's Angle */
} Outline;

/* `strength` scales the waves: 0 gives a circle. */
void outline_shape(Outline *outline, const IslandRecipe *recipe, int32_t strength, Random *random);

bool outline_contains(const Outline *outline, GridPoint point);

/* The vector of this length in the direction of point `i`. */
static inline GridPoint outline_ray(const Outline *outline, int32_t i, int32_t length) {
    fix16_t sine = outline->sines[i & (OUTLINE_POINTS - 1)];
    fix16_t cosine = outline->sines[(i + OUTLINE_POINTS / 4) & (OUTLINE_POINTS - 1)];
    return (GridPoint){cosine * length >> 16, sine * length >> 16};
}

/* Twice the area of the triangle between the centre, point `i` and the next. */
static inline int32_t outline_sector(const Outline *outline, int32_t i) {
    return grid_cross(outline->points[i], outline->points[i + 1]);
}
