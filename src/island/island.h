/* An Island is fixed geometry: the Voronoi plates that one recipe and one seed give. Border sites
 * lie outside the coast. They have no plates, and only close the outer cells. */
#pragma once

#include "base/plate_set.h"
#include "base/vec2.h"
#include "island/recipe.h"

enum {
    BORDER_SITE_MAX = 128,
    SITE_MAX = PLATE_MAX + BORDER_SITE_MAX,
    PLATE_CORNER_MAX = 12,
    /* No plate's corner is further than this many units from the heart, whatever the recipe. */
    ISLAND_REACH = 32,
};
_Static_assert(SITE_MAX <= 256, "a site's number must fit a byte");
_Static_assert((int)RECIPE_PLATES_MAX <= PLATE_MAX, "an island must hold what a recipe asks for");

/* A plate is a convex cell. Its corners go by increasing Angle round the site, which is clockwise
 * on screen. Edge i goes from corner i to corner i + 1, and may have no length. Plates that share a
 * corner hold exactly the same value for it. */
typedef struct {
    Vec2 corners[PLATE_CORNER_MAX];
    uint8_t across[PLATE_CORNER_MAX]; /* These sites, perhaps border ones, are beyond each edge. */
    uint8_t corner_count;
} Plate;

/* The ground is divided into buckets, one unit square each. The plates that may reach into a bucket
 * are those in both its column and its row. */
typedef struct {
    PlateSet columns[2 * ISLAND_REACH], rows[2 * ISLAND_REACH];
    int64_t core[PLATE_MAX]; /* A point within this squared distance (32.32) is on the plate. */
} Buckets;

/* The table maps each plate to a set. For each group of four plates, it stores the union for all 16
 * subsets. The union for any set of plates then takes one look-up a group, and no branch. */
typedef struct {
    PlateSet unions[PLATE_MAX / 4][16];
} UnionTable;

typedef struct {
    UnionTable touching; /* A plate maps to its neighbours. */
    UnionTable beyond;   /* A plate maps to all plates whose path to the heart includes it. */
} Links;

/* The plates are all joined, they enclose no sea, and neither the heart nor a plate beside it is on
 * the rim. */
typedef struct {
    int32_t plate_count, site_count;
    Vec2 sites[SITE_MAX]; /* Plates' sites come before border sites. Site 0 is (0, 0). */
    Plate plates[PLATE_MAX];
    PlateSet neighbours[PLATE_MAX];
    PlateSet all;
    PlateSet rim;    /* These plates are on the coast: each is next to a border site. */
    Buckets buckets; /* island_plate_at uses these. */
    Links links;     /* connect.h uses these. */
} Island;

/* Generation always succeeds, and gives a plate count in the recipe's range. */
void island_generate(Island *island, const IslandRecipe *recipe, uint32_t seed);

/* Returns the plate whose site is nearest to `point`, or PLATE_NONE if a border site is nearest. Of
 * sites that are equally near, the lowest wins. Any point is allowed. */
int32_t island_plate_at(const Island *island, Vec2 point);
