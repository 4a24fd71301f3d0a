/* Steps 2 and 3 place the plates' sites inside the outline, and the border sites outside it. */
#pragma once

#include "island/island.h"
#include "island/outline.h"

typedef struct {
    GridPoint points[SITE_MAX]; /* The plates' sites come before the border sites. */
    int32_t plate_count, count;
    int32_t pitch; /* A square with this side has a plate's mean area. */
} Sites;

/* Places exactly `plate_count` sites, the first at the centre. The least distance between them
 * varies smoothly over the island, by `variation` percent either way. */
void sites_scatter(Sites *sites, const Outline *outline, int32_t plate_count, int32_t variation,
                   Random *random);

/* Adds two rings of border sites. Returns false if that needs more than BORDER_SITE_MAX. */
bool sites_add_border(Sites *sites, const Outline *outline, Random *random);
