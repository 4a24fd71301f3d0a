/* Steps 2 and 3: the plates' sites inside the outline, and the ghosts outside it. */
#pragma once

#include "island/island.h"
#include "island/outline.h"

typedef struct {
    GridPoint points[SITE_MAX]; /* the plates', then the ghosts */
    int32_t plate_count, count;
    int32_t pitch; /* the side of a square with a plate's mean area */
} Sites;

/* Places exactly `plate_count` sites, the first at the centre. The least distance between them
 * varies smoothly over the island, by `variation` percent either way. */
void sites_scatter(Sites *sites, const Outline *outline, int32_t plate_count, int32_t variation,
                   Random *random);

/* Adds two rings of ghosts. False if the coast is too long for BORDER_SITE_MAX of them. */
bool sites_add_border(Sites *sites, const Outline *outline, Random *random);
