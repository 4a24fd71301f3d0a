/* A grid of buckets lets island_plate_at test only a few plates. */
#pragma once

#include "island/island.h"

/* Fills island->buckets, which must be empty, from the finished plates. */
void buckets_fill(Island *island);
