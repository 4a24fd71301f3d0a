/* An island's fixed geometry: the Voronoi plates that one recipe and one seed give. */
#pragma once

#include "base/plate_set.h"
#include "base/vec2.h"
#include "island/recipe.h"

/* A macro, so that --help can quote it. */
#define ISLAND_COUNT 5

enum {
    BORDER_SITE_MAX = 128,
    SITE_MAX = PLATE_MAX + BORDER_SITE_MAX,
    PLATE_CORNER_MAX = 12,
    /* No plate's corner is further than this many units from the heart, whatever the recipe. */
    ISLAND_REACH = 32,
};
_Static_assert(SITE_MAX <= 256, "a site's number must fit a byte");
_Static_assert((int)RECIPE_PLATES_MAX <= PLATE_MAX, "an island must hold what a recipe asks for");

/* A convex cell. Corners go by increasing Angle round the site: clockwise on screen. Edge i runs
 * from corner i to corner i + 1 and may have no length. Plates that share a corner hold exactly the
 * same value for it. */
typedef struct {
    Vec2 corners[PLATE_CORNER_MAX];
    uint8_t across[PLATE_CORNER_MAX]; /* the site beyond edge i: a ghost when >= plate_count */
    uint8_t corner_count;
} Plate;

/* A grid of buckets, one unit square each. The plates that may reach into a bucket are those in
 * both its column and its row. */
typedef struct {
    PlateSet columns[2 * ISLAND_REACH], rows[2 * ISLAND_REACH];
    int64_t core[PLATE_MAX]; /* 32.32: any point whose squared distance is less is on the plate */
} Buckets;

/* A set for each plate, kept as the unions for every choice among each four plates in a row. The
 * union for any set of plates then takes one look-up a group, and no branch. */
typedef struct {
    PlateSet unions[PLATE_MAX / 4][16];
} UnionTable;

typedef struct {
    UnionTable touching; /* a plate's neighbours */
    UnionTable beyond;   /* itself, and the plates whose chosen way to the heart crosses it */
} Links;

/* The plates are all joined, they enclose no sea, and neither the heart nor a plate beside it is on
 * the rim. */
typedef struct {
    int32_t plate_count, site_count;
    Vec2 sites[SITE_MAX]; /* the plates' in order, then the ghosts; site 0 is (0, 0) */
    Plate plates[PLATE_MAX];
    PlateSet neighbours[PLATE_MAX];
    PlateSet all;
    PlateSet rim;    /* plates with a ghost for a neighbour */
    Buckets buckets; /* for island_plate_at */
    Links links;     /* for connect.h */
} Island;

/* Always succeeds, with a plate count in the recipe's range. */
void island_generate(Island *island, const IslandRecipe *recipe, uint32_t seed);

/* The plate whose site is nearest to `point`, or PLATE_NONE where a ghost's is. Of sites equally
 * near, the lowest counts. Any point may be asked about. */
int32_t island_plate_at(const Island *island, Vec2 point);
