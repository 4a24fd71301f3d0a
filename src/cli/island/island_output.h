/* The commands `island` and `predict` share these lists of plates and the numbered map. */
#pragma once

#include "base/error.h"
#include "base/json.h"
#include "island/island.h"

/* Both list the plates from the lowest. The printed form is "3,4,5", which --open accepts. */
void print_plates(PlateSet plates);
void write_plates(Json *json, const char *key, PlateSet plates);

/* The map gives each of these sets a colour. */
typedef struct {
    PlateSet open, light, heavy, anchors;
    /* These words go above and below a plate's number. Any may be NULL. */
    const char *enemies[PLATE_MAX], *kinds[PLATE_MAX];
} MapMarks;

/* Writes a PNG of the island from above, with the camera's side at the bottom. */
bool write_map(const char *path, const Island *island, const MapMarks *marks, Error *error);
