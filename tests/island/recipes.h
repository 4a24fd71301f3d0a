/* Recipes for the island tests. They stay as they are when data/rules.ini is retuned. */
#pragma once

#include "base/random.h"
#include "island/island.h"

static const IslandRecipe THREE_CAPES = {55, 60, 1130, {3, 2, 5, 7}, {30, 6, 5, 3}, 30};
static const IslandRecipe SIX_CAPES = {90, 96, 1440, {6, 2, 3, 1}, {27, 9, 7, 4}, 40};

/* As often at each end of the range as anywhere between. */
static inline int32_t wild_value(Random *random, int32_t low, int32_t high) {
    int32_t choice = random_between(random, 0, 2);
    return choice == 0 ? low : choice == 1 ? high : random_between(random, low, high);
}

/* Any recipe that a rule file or a replay may hold. */
static inline IslandRecipe wild_recipe(uint32_t seed) {
    Random random = random_stream(seed, 0);
    IslandRecipe recipe;
    recipe.plates_min = wild_value(&random, RECIPE_PLATES_MIN, RECIPE_PLATES_MAX);
    recipe.plates_max = wild_value(&random, recipe.plates_min, RECIPE_PLATES_MAX);
    recipe.radius = wild_value(&random, RECIPE_RADIUS_MIN, RECIPE_RADIUS_MAX);
    for (int32_t sine = 0; sine < RECIPE_SINE_COUNT; sine++) {
        recipe.sine_lobes[sine] = wild_value(&random, 0, RECIPE_LOBES_MAX);
        recipe.sine_depth[sine] = wild_value(&random, 0, RECIPE_DEPTH_MAX);
    }
    recipe.size_variation = wild_value(&random, 0, RECIPE_VARIATION_MAX);
    return recipe;
}

/* In turn: a small island, a large one and a wild one. */
static inline void sample_island(Island *island, uint32_t seed) {
    const IslandRecipe recipes[] = {THREE_CAPES, SIX_CAPES, wild_recipe(seed)};
    island_generate(island, &recipes[seed % 3], seed);
}
