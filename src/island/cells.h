/* Steps 4 and 5 of the generator find a mesh's Voronoi cells and even them out by a Lloyd step. */
#pragma once

#include "island/delaunay.h"

/* Writes all PLATE_MAX entries of `plates`, leaving unused ones empty. Returns false if a cell has
 * too many corners or goes beyond ISLAND_REACH. */
bool cells_cut(Plate *plates, int32_t plate_count, const Mesh *mesh);

/* Moves the site of each plate, except the heart, to the centroid of its cell. */
void cells_relax(Sites *sites, const Plate *plates);
