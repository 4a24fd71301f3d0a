#include "island/cells.h"

#include "base/integer.h"

#include <string.h>

/* A plate's corners are the centres of the triangles round its site, from `first_edge` on. */
static bool cut_plate(Plate *plate, const Mesh *mesh, const Vec2 *centres, int32_t first_edge) {
    int32_t count = 0;
    int32_t edge = first_edge;
    do {
        if (count == PLATE_CORNER_MAX || mesh->apex[edge] >= MESH_FRAME) {
            return false;
        }
        plate->corners[count] = centres[edge >> 2];
        plate->across[count++] = (uint8_t)mesh->apex[edge];
        edge = mesh->twin[mesh_previous(edge)];
    } while (edge != first_edge);
    plate->corner_count = (uint8_t)count;
    return true;
}

/* Each plate's last edge faces its lowest neighbour, whatever the layout of the mesh. */
bool cells_cut(Plate *plates, int32_t plate_count, const Mesh *mesh) {
    Vec2 centres[MESH_TRIANGLE_MAX];
    int32_t lowest[MESH_FRAME + 4]; /* for each site: neighbour << 16 | the edge to it */
    memset(lowest, 0x7F, sizeof lowest);
    for (int32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        int32_t edge = 4 * triangle;
        int32_t a = mesh->from[edge];
        int32_t b = mesh->from[edge + 1];
        int32_t c = mesh->from[edge + 2];
        if (int_min(a, int_min(b, c)) >= plate_count) {
            continue;
        }
        if (!mesh_centre(mesh, triangle, &centres[triangle])) {
            return false;
        }
        lowest[a] = int_min(lowest[a], b << 16 | edge);
        lowest[b] = int_min(lowest[b], c << 16 | (edge + 1));
        lowest[c] = int_min(lowest[c], a << 16 | (edge + 2));
    }
    memset(plates, 0, PLATE_MAX * sizeof *plates);
    for (int32_t plate = 0; plate < plate_count; plate++) {
        if (!cut_plate(&plates[plate], mesh, centres, lowest[plate] & 0xFFFF)) {
            return false;
        }
    }
    return true;
}

static GridPoint corner_offset(Vec2 corner, GridPoint site) {
    const int32_t half = GRID_TO_FIX16 / 2;
    return grid_sub((GridPoint){(corner.x + half) >> GRID_SHIFT, (corner.z + half) >> GRID_SHIFT},
                    site);
}

static GridPoint centroid(const Plate *plate, GridPoint site) {
    int64_t weight = 0;
    int64_t x = 0;
    int64_t z = 0;
    GridPoint a = corner_offset(plate->corners[plate->corner_count - 1], site);
    for (int32_t i = 0; i < plate->corner_count; i++) {
        GridPoint b = corner_offset(plate->corners[i], site);
        int32_t area = int_max(grid_cross(a, b), 1); /* rounding can turn a tiny edge round */
        weight += 3 * (int64_t)area;
        x += (int64_t)area * (a.x + b.x);
        z += (int64_t)area * (a.z + b.z);
        a = b;
    }
    return weight == 0 ? site
                       : grid_add(site, (GridPoint){(int32_t)(x / weight), (int32_t)(z / weight)});
}

void cells_relax(Sites *sites, const Plate *plates) {
    for (int32_t plate = PLATE_HEART + 1; plate < sites->plate_count; plate++) {
        sites->points[plate] = centroid(&plates[plate], sites->points[plate]);
    }
}
