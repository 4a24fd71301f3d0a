#include "island/delaunay.h"

#include "base/integer.h"

#include <string.h>

/* Differences then fit 15 bits, squares and crosses 30, and the circle test 61. */
enum { FRAME_REACH = 64 * GRID_UNIT };

enum { DISTRICTS = 16 }; /* along each side of the frame */

static GridPoint start_of(const Mesh *mesh, int32_t edge) {
    return mesh->points[mesh->from[edge]];
}

/* Positive when a, b and c go by increasing Angle; 0 when they are in line. */
static int32_t turn(GridPoint a, GridPoint b, GridPoint c) {
    return grid_cross(grid_sub(b, a), grid_sub(c, a));
}

static void join(Mesh *mesh, int32_t edge, int32_t twin) {
    mesh->twin[edge] = (int16_t)twin;
    if (twin != MESH_NO_EDGE) {
        mesh->twin[twin] = (int16_t)edge;
    }
}

static void set_triangle(Mesh *mesh, int32_t edge, uint16_t a, uint16_t b, uint16_t c) {
    mesh->from[edge] = mesh->apex[edge + 1] = a;
    mesh->from[edge + 1] = mesh->apex[edge + 2] = b;
    mesh->from[edge + 2] = mesh->apex[edge] = c;
}

/* Whether the two triangles at `edge` would be better split by their other diagonal. */
static inline bool must_flip(const Mesh *mesh, int32_t edge) {
    int32_t twin = mesh->twin[edge];
    if (twin == MESH_NO_EDGE) {
        return false;
    }
    GridPoint far = mesh->points[mesh->apex[twin]];
    GridPoint a = grid_sub(start_of(mesh, edge), far);
    GridPoint b = grid_sub(start_of(mesh, twin), far);
    GridPoint c = grid_sub(mesh->points[mesh->apex[edge]], far);
    int64_t inside = (int64_t)grid_square(a) * grid_cross(b, c) +
                     (int64_t)grid_square(b) * grid_cross(c, a) +
                     (int64_t)grid_square(c) * grid_cross(a, b);
    if (inside == 0) {
        return int_max(mesh->from[edge], mesh->from[twin]) >
               int_max(mesh->apex[edge], mesh->apex[twin]);
    }
    return inside > 0;
}

/* Swaps the diagonal of the two triangles at `edge`. The four sides round them are then `edge`, its
 * old twin, and the next of each. Returns that twin. */
static inline int32_t flip(Mesh *mesh, int32_t edge) {
    int32_t twin = mesh->twin[edge];
    int32_t before = mesh_previous(edge);
    int32_t before_twin = mesh_previous(twin);
    mesh->from[edge] = mesh->apex[mesh_next(edge)] = mesh->apex[twin];
    mesh->from[twin] = mesh->apex[mesh_next(twin)] = mesh->apex[edge];
    join(mesh, edge, mesh->twin[before_twin]);
    join(mesh, twin, mesh->twin[before]);
    join(mesh, before, before_twin);
    return twin;
}

/* Legalizes the three edges round a new site. A flip can only make illegal the edges that face the
 * site, and each flip gives the site a new neighbour. */
static void legalize_around(Mesh *mesh, int32_t first, int32_t second, int32_t third) {
    int32_t waiting[MESH_FRAME + 4];
    waiting[0] = first;
    waiting[1] = second;
    waiting[2] = third;
    for (int32_t count = 3; count > 0;) {
        int32_t edge = waiting[--count];
        while (must_flip(mesh, edge)) {
            waiting[count++] = mesh_next(flip(mesh, edge));
        }
    }
}

/* Flips an edge if it is not Delaunay, and then every edge that the flip makes illegal. */
static void legalize(Mesh *mesh, int32_t edge) {
    while (must_flip(mesh, edge)) {
        int32_t twin = flip(mesh, edge);
        legalize(mesh, mesh_next(edge));
        legalize(mesh, mesh_next(twin));
        legalize(mesh, twin);
    }
}

/* Walks to the triangle that holds `point`. In a Delaunay mesh the walk never goes in circles. */
static int32_t locate(const Mesh *mesh, int32_t triangle, GridPoint point) {
    for (;;) {
        int32_t edge = 4 * triangle;
        GridPoint a = grid_sub(start_of(mesh, edge), point);
        GridPoint b = grid_sub(start_of(mesh, edge + 1), point);
        GridPoint c = grid_sub(start_of(mesh, edge + 2), point);
        int32_t first = grid_cross(a, b);
        int32_t second = grid_cross(b, c);
        if ((first | second | grid_cross(c, a)) >= 0) {
            return triangle;
        }
        triangle = mesh->twin[edge + (first >= 0) + ((first | second) >= 0)] >> 2;
    }
}

/* Splits a triangle in three at `site`. If that is on an edge, one part is flat, and flips away. */
static bool split(Mesh *mesh, int32_t triangle, uint16_t site) {
    int32_t first = 4 * triangle;
    for (int32_t edge = first; edge < first + 3; edge++) {
        if (grid_square(grid_sub(start_of(mesh, edge), mesh->points[site])) == 0) {
            return false;
        }
    }
    int32_t second = 4 * mesh->triangle_count++;
    int32_t third = 4 * mesh->triangle_count++;
    set_triangle(mesh, second, mesh->from[first + 1], mesh->from[first + 2], site);
    set_triangle(mesh, third, mesh->from[first + 2], mesh->from[first], site);
    set_triangle(mesh, first, mesh->from[first], mesh->from[first + 1], site);
    join(mesh, second, mesh->twin[first + 1]);
    join(mesh, third, mesh->twin[first + 2]);
    join(mesh, first + 1, second + 2);
    join(mesh, second + 1, third + 2);
    join(mesh, third + 1, first + 2);
    legalize_around(mesh, first, second, third);
    return true;
}

static void start_frame(Mesh *mesh) {
    mesh->points[MESH_FRAME] = (GridPoint){-FRAME_REACH, -FRAME_REACH};
    mesh->points[MESH_FRAME + 1] = (GridPoint){FRAME_REACH, -FRAME_REACH};
    mesh->points[MESH_FRAME + 2] = (GridPoint){FRAME_REACH, FRAME_REACH};
    mesh->points[MESH_FRAME + 3] = (GridPoint){-FRAME_REACH, FRAME_REACH};
    set_triangle(mesh, 0, MESH_FRAME, MESH_FRAME + 1, MESH_FRAME + 2);
    set_triangle(mesh, 4, MESH_FRAME + 2, MESH_FRAME + 3, MESH_FRAME);
    mesh->twin[0] = mesh->twin[1] = mesh->twin[4] = mesh->twin[5] = MESH_NO_EDGE;
    join(mesh, 2, 6);
    mesh->triangle_count = 2;
}

static uint32_t district_of(int32_t coordinate) {
    return (uint32_t)(coordinate + FRAME_REACH) / (2 * FRAME_REACH / DISTRICTS);
}

bool mesh_build(Mesh *mesh, const Sites *sites) {
    memcpy(mesh->points, sites->points, (size_t)sites->count * sizeof(GridPoint));
    start_frame(mesh);
    /* A walk starts where the last one near it ended. Border sites come in order, ring by ring. */
    int16_t starts[DISTRICTS][DISTRICTS] = {0};
    int32_t triangle = 0;
    for (int32_t i = 0; i < sites->count; i++) {
        /* Inserting the outer ring of border sites before the inner one takes fewer flips. */
        int32_t site = i < sites->plate_count ? i : sites->count - 1 - (i - sites->plate_count);
        GridPoint point = mesh->points[site];
        int16_t *start = &starts[district_of(point.x)][district_of(point.z)];
        triangle =
            locate(mesh, site < sites->plate_count && *start != 0 ? *start : triangle, point);
        *start = (int16_t)triangle;
        if (!split(mesh, triangle, (uint16_t)site)) {
            return false;
        }
    }
    return true;
}

bool mesh_update(Mesh *mesh, const Sites *sites) {
    memcpy(mesh->points, sites->points, (size_t)sites->count * sizeof(GridPoint));
    int32_t end = 4 * mesh->triangle_count;
    for (int32_t edge = 0; edge < end; edge += 4) {
        /* Flips cannot mend a triangle that has turned over. */
        if (turn(start_of(mesh, edge), start_of(mesh, edge + 1), start_of(mesh, edge + 2)) <= 0) {
            return mesh_build(mesh, sites);
        }
    }
    /* List each edge once. A branch here would be mispredicted for every second edge. */
    int16_t edges[3 * MESH_TRIANGLE_MAX];
    int32_t count = 0;
    for (int32_t first = 0; first < end; first += 4) {
        for (int32_t edge = first; edge < first + 3; edge++) {
            edges[count] = (int16_t)edge;
            count += mesh->twin[edge] > edge;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (must_flip(mesh, edges[i])) {
            legalize(mesh, edges[i]);
        }
    }
    return true;
}

/* origin + offset / divisor as 16.16. The origin goes inside the division so that the dividend is
 * positive for any point in reach, and triangles on one circle round alike. */
static int64_t coordinate(int32_t origin, int64_t offset, int32_t divisor) {
    int64_t steps = (int64_t)(origin + FRAME_REACH) * divisor + offset;
    return (steps * GRID_TO_FIX16 + divisor / 2) / divisor - FRAME_REACH * GRID_TO_FIX16;
}

bool mesh_centre(const Mesh *mesh, int32_t triangle, Vec2 *centre) {
    const int64_t reach = (int64_t)ISLAND_REACH * fix16_one;
    GridPoint a = start_of(mesh, 4 * triangle);
    GridPoint b = grid_sub(start_of(mesh, 4 * triangle + 1), a);
    GridPoint c = grid_sub(start_of(mesh, 4 * triangle + 2), a);
    int64_t b_square = grid_square(b);
    int64_t c_square = grid_square(c);
    int32_t divisor = 2 * grid_cross(b, c);
    int64_t x = coordinate(a.x, c.z * b_square - b.z * c_square, divisor);
    int64_t z = coordinate(a.z, b.x * c_square - c.x * b_square, divisor);
    if (x < -reach || x > reach || z < -reach || z > reach) {
        return false;
    }
    *centre = (Vec2){(fix16_t)x, (fix16_t)z};
    return vec2_dot(*centre, *centre) < reach * reach;
}
