/* Where each plate is this frame, and which of its rock shows. */
#pragma once

#include "match/state.h"
#include "scene/slab.h"

/* A chunk on its way down. */
typedef struct {
    PlateSet plates;
    Transform move;    /* from its place in the island */
    Transform to_view; /* from there to view space */
    int32_t age;       /* ticks */
    int32_t haze;      /* how far it has faded into the sky */
    int32_t size;      /* it also dwindles, so as to be gone when the rules say */
} Fall;

typedef struct {
    PlateSet solid;   /* in place, so hiding their neighbours' cliffs */
    PlateSet passing; /* sinking into a chasm or rising from one */
    PlateSet falling;
    PlateSet present; /* standing, or a chasm that will close */
    Exposure exposures[PLATE_MAX];
    /* Far to near by this is an exact painter's order for plates, as each is a Voronoi prism. */
    int32_t distances[PLATE_MAX];
    Fall falls[PLATE_MAX];
    uint8_t fall_of[PLATE_MAX];
    Vec3 eye;
} Land;

/* `fresh` when the island or the camera differs from the last call's. */
void land_survey(Land *land, const Island *island, const Terrain *terrain, const MatchState *state,
                 const Camera *camera, bool fresh);

/* The square of the level distance from `eye`, in the scale of Land.distances. */
static inline int32_t land_distance(Vec3 eye, Vec3 point) {
    int32_t x = (point.x - eye.x) >> 1;
    int32_t z = (point.z - eye.z) >> 1;
    return x * x + z * z;
}

/* How far a passing plate is below its place: 0..WHOLE. */
int32_t land_sunk(const PlateLife *life, Stamp now);

/* The fall that `plate` is part of, or NULL. */
static inline const Fall *land_fall(const Land *land, int32_t plate) {
    return plates_has(land->falling, plate) ? &land->falls[land->fall_of[plate]] : NULL;
}
