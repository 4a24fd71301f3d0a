/* What an island is made of to the eye: each plate's height, rock, colours and scenery. It follows
 * from the island, its seed and its biome, and no rule reads it. */
#pragma once

#include "scene/biome.h"

/* The rock under one edge of a plate, from the top down. Its two top corners are the plate's. */
typedef struct {
    Vec3 corner;      /* where the edge starts */
    Vec3 foot, waist; /* under that corner: the cliff ends, and the root has narrowed */
    Vec3 ridge;       /* on the cliff's foot, between this corner and the next */
    int32_t drop;     /* to the top of a lower plate across the edge */
    bool sunlit;
    int32_t lip; /* how far along the edge the ridge starts */
    Colour bevel, step, soil;
    Colour cliff[2], shoulder[3], root;
} Side;

typedef struct {
    const Model *model; /* NULL for none */
    Vec3 at;
    Angle facing;
    int32_t size; /* WHOLE is the model's own */
} Prop;

typedef struct {
    int32_t side_count;
    Side sides[PLATE_CORNER_MAX];
    Vec3 centre; /* of its top */
    Vec3 tip;    /* of its root */
    int32_t inradius;
    int32_t stream_side; /* the edge that a stream falls from, or -1 */
    uint32_t noise;
    Colour seam, stone, turf_edge, turf[2], shadow;
    Prop props[2];
} Slab;

enum { STREAM_COUNT = 2 };

typedef struct {
    Slab slabs[PLATE_MAX];
    int32_t streams[STREAM_COUNT]; /* their plates, or PLATE_NONE */
} Terrain;

/* `plain` leaves out scenery and evens out the ground, for high contrast. */
void terrain_build(Terrain *terrain, const Island *island, uint32_t seed, const Biome *biome,
                   bool plain);

/* The height of feet at `point` on `plate`: it eases up to a higher neighbour among `standing`. */
int32_t terrain_height(const Terrain *terrain, const Island *island, PlateSet standing,
                       int32_t plate, Vec2 point);

static inline const Side *slab_next_side(const Slab *slab, int32_t side) {
    return &slab->sides[side + 1 < slab->side_count ? side + 1 : 0];
}
