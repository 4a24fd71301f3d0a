/* What `island` and `predict` share: lists of plates, and the numbered map. */
#pragma once

#include "base/error.h"
#include "island/island.h"

/* To stdout, lowest first, as "3,4,5": the inside of a JSON list, and what --open takes. */
void print_plates(PlateSet plates);

/* Plates to pick out on a map. */
typedef struct {
    PlateSet open, light, heavy, anchors;
} MapMarks;

/* A PNG of the island from above, with the camera's side at the bottom. */
bool write_map(const char *path, const Island *island, const MapMarks *marks, Error *error);
