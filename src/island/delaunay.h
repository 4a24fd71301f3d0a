/* The exact Delaunay triangulation of the sites, inside a square frame of four far points.
 *
 * The rule for ties: of four sites on one circle, the highest-numbered counts as just outside it.
 * So the sites alone decide the result, whatever the order of the work. */
#pragma once

#include "island/sites.h"

enum {
    MESH_FRAME = SITE_MAX, /* the first of the frame's points */
    MESH_TRIANGLE_MAX = 2 * SITE_MAX + 2,
    MESH_NO_EDGE = -1,
};

/* Triangle t owns the directed edges 4t, 4t + 1 and 4t + 2, which go by increasing Angle. */
typedef struct {
    GridPoint points[MESH_FRAME + 4];
    uint16_t from[4 * MESH_TRIANGLE_MAX]; /* the site at which an edge starts */
    uint16_t apex[4 * MESH_TRIANGLE_MAX]; /* the site of its triangle that it does not touch */
    int16_t twin[4 * MESH_TRIANGLE_MAX];  /* the same edge, the other way */
    int32_t triangle_count;
} Mesh;

static inline int32_t mesh_next(int32_t edge) {
    static const int32_t STEP[4] = {1, 1, -2};
    return edge + STEP[edge & 3];
}

static inline int32_t mesh_previous(int32_t edge) {
    static const int32_t STEP[4] = {2, -1, -1};
    return edge + STEP[edge & 3];
}

/* Sites must lie less than 64 units from the centre each way. False if two coincide. */
bool mesh_build(Mesh *mesh, const Sites *sites);

/* The same result as mesh_build, found sooner from the mesh of these sites before they moved. */
bool mesh_update(Mesh *mesh, const Sites *sites);

/* The centre of the circle through a triangle's sites, rounded to the nearest 16.16 point. False if
 * it is not within ISLAND_REACH. */
bool mesh_centre(const Mesh *mesh, int32_t triangle, Vec2 *centre);
