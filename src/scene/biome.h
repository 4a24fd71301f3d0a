/* A biome is an island's colours, sky and scenery. docs/art.md has the format of data/biomes. */
#pragma once

#include "base/short_string.h"
#include "match/enemies/kinds.h"
#include "scene/model.h"

enum { BIOME_PROP_MAX = 3 };

typedef struct {
    int32_t count;
    int32_t percent; /* This share of the possible places has a prop. */
    Model models[BIOME_PROP_MAX];
} Props;

typedef struct {
    Ramp sky; /* The colours run from the top of the frame down. */
    Ramp sun, cloud, islet, mote;
    int32_t sun_place[3]; /* These are x, y and the radius, in percent of the frame. */
    int32_t stars[1];
    int32_t mote_drift[2]; /* These are x and y, in percent of the frame a second. */

    Ramp grass, patch, stone, seam, soil, rock, root, dust, stream, glow;
    Ramp hazard; /* This colours the hatching and the outline of land that would be lost. */
    Props low;   /* These lie on any plate. */
    Props tall;  /* These stand on the far coast, where they hide nothing. */
} Biome;

/* Reads the biome of a level. `island` counts from 1. */
bool biome_read(Biome *biome, int32_t island, Error *error);

/* Reads data/models/`name`.ini. A mistake in that file aborts. */
void model_load(Model *model, const char *name);

/* A kind's model has the kind's name. One that roots has a second, NAME-free, for after its slam.
 */
ShortString enemy_acting_model(EnemyKind kind);
