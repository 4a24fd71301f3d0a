/* What an island is made from, besides its seed. Replays carry recipes, so the island that a recipe
 * and a seed give must never change. */
#pragma once

#include <stdint.h>

enum { RECIPE_SINE_COUNT = 4 };

/* Whole numbers, as data/rules.ini gives them. */
typedef struct {
    int32_t plates_min, plates_max;
    int32_t radius;                        /* hundredths of a unit */
    int32_t sine_lobes[RECIPE_SINE_COUNT]; /* capes to a turn; 0 is no wave */
    int32_t sine_depth[RECIPE_SINE_COUNT]; /* percent of the radius */
    int32_t size_variation;                /* percent by which the site spacing varies */
} IslandRecipe;

/* Any values in these ranges give an island, provided that plates_min <= plates_max. Fields with no
 * minimum start at 0. */
enum {
    RECIPE_PLATES_MIN = 40,
    RECIPE_PLATES_MAX = 96,
    RECIPE_RADIUS_MIN = 900,
    RECIPE_RADIUS_MAX = 1700,
    RECIPE_LOBES_MAX = 12,
    RECIPE_DEPTH_MAX = 50,
    RECIPE_VARIATION_MAX = 50,
};
