/* An island's colours, sky and scenery, read from data/biomes. docs/art.md has the format. */
#pragma once

#include "scene/model.h"

enum { BIOME_PROP_MAX = 3 };

typedef struct {
    int32_t count;
    int32_t percent; /* of the places that could have one */
    Model models[BIOME_PROP_MAX];
} Props;

typedef struct {
    Ramp sky; /* from the top of the frame down */
    Ramp sun, cloud, islet, mote;
    int32_t sun_place[3]; /* percent: across, down, and the radius against the height */
    int32_t stars[1];
    int32_t mote_drift[2]; /* percent of the frame a second: across, down */

    Ramp grass, patch, stone, seam, soil, rock, root, dust, stream, glow;
    Ramp hazard; /* the hatching and the outline of land that would be lost */
    Props low;   /* lie on any plate */
    Props tall;  /* stand on the far coast, where they hide nothing */
} Biome;

/* Islands count from 1. */
bool biome_read(Biome *biome, int32_t island, Error *error);

/* data/models/`name`.ini. */
bool biome_read_model(Model *model, Slice name, Error *error);
