/* A Mesh is the exact Delaunay triangulation of the sites, inside a square of four far points.
 *
 * If four sites lie on one circle, the one with the highest number counts as just outside it. The
 * result therefore depends only on the sites, and not on the order of the work. */
#pragma once

#include "island/sites.h"

enum {
    MESH_FRAME = SITE_MAX, /* The square's four points start at this index. */
    MESH_TRIANGLE_MAX = 2 * SITE_MAX + 2,
    MESH_NO_EDGE = -1,
};

/* Triangle t owns the directed edges 4t, 4t + 1 and 4t + 2, which go by increasing Angle. */
typedef struct {
    GridPoint points[MESH_FRAME + 4];
    uint16_t from[4 * MESH_TRIANGLE_MAX]; /* An edge starts at this site. */
    uint16_t apex[4 * MESH_TRIANGLE_MAX]; /* This site is opposite the edge in its triangle. */
    int16_t twin[4 * MESH_TRIANGLE_MAX];  /* This is the same edge in the other direction. */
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

/* Each site must be under 64 units from the centre in x and z. Returns false if two coincide. */
bool mesh_build(Mesh *mesh, const Sites *sites);

/* Gives the same result as mesh_build, but faster, from the mesh of the sites before they moved. */
bool mesh_update(Mesh *mesh, const Sites *sites);

/* Finds a triangle's circumcentre, rounded to the nearest 16.16 point. Returns false if that point
 * is not within ISLAND_REACH. */
bool mesh_centre(const Mesh *mesh, int32_t triangle, Vec2 *centre);
