/* The grid behind island_plate_at. */
#pragma once

#include "island/island.h"

/* Fills island->buckets, which must be empty, from the finished plates. */
void buckets_fill(Island *island);
