/* Terrain is an island's appearance: each plate's height, rock, colours and scenery. It follows
 * from the island, its seed and its biome, and no rule reads it. */
#pragma once

#include "scene/biome.h"

/* A side is the rock under one edge of a plate. Its two top corners are the plate's. */
typedef struct {
    Vec3 corner;      /* The edge starts here. */
    Vec3 foot, waist; /* Under that corner, the cliff ends here and the root narrows here. */
    Vec3 ridge;       /* This is on the cliff's foot, between this corner and the next. */
    int32_t drop;     /* The plate across the edge is this much lower. */
    bool sunlit;
    int32_t lip; /* The ridge starts this far along the edge: 0..WHOLE. */
    Colour bevel, step, soil;
    Colour cliff[2], shoulder[3], root;
} Side;

typedef struct {
    const Model *model; /* This is NULL if there is no prop. */
    Vec3 at;
    Angle facing;
    int32_t size; /* WHOLE is the model's own size. */
} Prop;

typedef struct {
    int32_t side_count;
    Side sides[PLATE_CORNER_MAX];
    Vec3 centre; /* This is the centre of the top. */
    Vec3 tip;    /* This is the lowest point of the root. */
    int32_t inradius;
    int32_t stream_side; /* A stream falls from this edge. It is -1 for no stream. */
    uint32_t noise;
    Colour seam, stone, turf_edge, turf[2], shadow;
    Prop props[2];
} Slab;

enum { STREAM_COUNT = 2 };

typedef struct {
    Slab slabs[PLATE_MAX];
    int32_t streams[STREAM_COUNT]; /* Each is a stream's plate, or PLATE_NONE. */
} Terrain;

/* `plain` leaves out scenery and evens out the ground, for high contrast. */
void terrain_build(Terrain *terrain, const Island *island, uint32_t seed, const Biome *biome,
                   bool plain);

/* Returns the ground's height at `point` on `plate`. It slopes up to higher standing neighbours. */
int32_t terrain_height(const Terrain *terrain, const Island *island, PlateSet standing,
                       int32_t plate, Vec2 point);

static inline const Side *slab_next_side(const Slab *slab, int32_t side) {
    return &slab->sides[side + 1 < slab->side_count ? side + 1 : 0];
}
