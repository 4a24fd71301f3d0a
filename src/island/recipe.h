/* A recipe and a seed define an island. Replays carry recipes, so the island that a recipe and a
 * seed give must never change. */
#pragma once

#include <stdint.h>

enum { RECIPE_SINE_COUNT = 4 };

/* The members are whole numbers, as data/rules.ini gives them. */
typedef struct {
    int32_t plates_min, plates_max;
    int32_t radius;                        /* hundredths of a unit */
    int32_t sine_lobes[RECIPE_SINE_COUNT]; /* Each sine makes this many capes; 0 turns it off. */
    int32_t sine_depth[RECIPE_SINE_COUNT]; /* percent of the radius */
    int32_t size_variation;                /* The site spacing varies by this percentage. */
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
