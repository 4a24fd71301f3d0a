/* An island's fixed geometry: the Voronoi plates that one recipe and one seed give. */
#pragma once

#include "base/plate_set.h"
#include "base/vec2.h"

enum {
    ISLAND_COUNT = 5,
    GHOST_MAX = 128,
    SITE_MAX = PLATE_MAX + GHOST_MAX,
    PLATE_CORNER_MAX = 12,
    ISLAND_WAVE_COUNT = 4,
    /* No plate's corner is further than this many units from the heart, whatever the recipe. */
    ISLAND_REACH = 32,
};

/* Whole numbers, as data/rules.ini gives them. Plates are about 3 units across on every island. */
typedef struct {
    int32_t plates_min, plates_max;
    int32_t radius;                        /* hundredths of a unit */
    int32_t wave_lobes[ISLAND_WAVE_COUNT]; /* capes to a turn */
    int32_t wave_depth[ISLAND_WAVE_COUNT]; /* percent of the radius */
    int32_t size_variation;                /* percent by which the site spacing varies */
} IslandRecipe;

/* A convex cell. Corners go by increasing Angle round the site: clockwise on screen. Edge i runs
 * from corner i to corner i + 1 and may have no length. Plates that share a corner hold exactly the
 * same value for it. */
typedef struct {
    Vec2 corners[PLATE_CORNER_MAX];
    uint8_t across[PLATE_CORNER_MAX]; /* the site beyond edge i: a ghost when >= plate_count */
    uint8_t corner_count;
} Plate;

typedef struct {
    int32_t plate_count, site_count;
    Vec2 sites[SITE_MAX]; /* the plates' in order, then the ghosts; site 0 is (0, 0) */
    Plate plates[PLATE_MAX];
    PlateSet neighbours[PLATE_MAX];
    PlateSet all;
    PlateSet rim; /* plates with a ghost for a neighbour */
} Island;

/* Always succeeds, with a plate count in the recipe's range. */
void island_generate(Island *island, const IslandRecipe *recipe, uint32_t seed);

/* The plate whose site is nearest to `point`, or PLATE_NONE where a ghost's is. */
int32_t island_plate_at(const Island *island, Vec2 point);
