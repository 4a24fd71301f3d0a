/* Land records where each plate is in this frame, and which parts of its rock can be seen. */
#pragma once

#include "match/state.h"
#include "scene/slab.h"

/* A Fall is a chunk on its way down. */
typedef struct {
    PlateSet plates;
    Transform move;    /* This moves the chunk from its place in the island. */
    Transform to_view; /* This does that move, then goes on to view space. */
    int32_t age;       /* ticks */
    int32_t haze;      /* The chunk has faded this far into the sky: 0..WHOLE. */
    int32_t size;      /* The chunk also shrinks, so that it is gone when the rules say. */
} Fall;

typedef struct {
    PlateSet solid;   /* These plates are in place, and hide their neighbours' cliffs. */
    PlateSet passing; /* These are sinking into a chasm or rising from one. */
    PlateSet falling;
    PlateSet present; /* These are standing, or are chasms that will close. */
    Exposure exposures[PLATE_MAX];
    /* Sorting by these gives an exact painter's order, because each plate is a Voronoi prism. */
    int32_t distances[PLATE_MAX];
    Fall falls[PLATE_MAX];
    uint8_t fall_of[PLATE_MAX];
    Vec3 eye;
} Land;

/* Updates `land`. `fresh` must be true if the island or the camera changed since the last call. */
void land_survey(Land *land, const Island *island, const Terrain *terrain, const MatchState *state,
                 const Camera *camera, bool fresh);

/* Returns the squared horizontal distance from `eye`, in the scale of Land.distances. */
static inline int32_t land_distance(Vec3 eye, Vec3 point) {
    int32_t x = (point.x - eye.x) >> 1;
    int32_t z = (point.z - eye.z) >> 1;
    return x * x + z * z;
}

/* Returns how far a passing plate is below its place, in 0..WHOLE. */
int32_t land_sunk(const PlateLife *life, Stamp now);

/* Returns the fall that `plate` is part of, or NULL. */
static inline const Fall *land_fall(const Land *land, int32_t plate) {
    return plates_has(land->falling, plate) ? &land->falls[land->fall_of[plate]] : NULL;
}
