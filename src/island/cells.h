/* Steps 4 and 5: the Voronoi cells of a mesh, and the Lloyd step that evens them out. */
#pragma once

#include "island/delaunay.h"

/* Writes all PLATE_MAX of `plates`, the unused ones empty. False if a cell has too many corners or
 * goes beyond ISLAND_REACH. */
bool cells_cut(Plate *plates, int32_t plate_count, const Mesh *mesh);

/* Moves each plate's site, but the heart's, to the centroid of its cell. */
void cells_relax(Sites *sites, const Plate *plates);
