#include "match/level.h"

#include "base/icon.h"
#include "base/integer.h"

static const Level LEVELS[] = {
    {"island1", "Greenholm", ICON_NAMED("crawler") " Cut the land from under them",
     ICON_NAMED("crawler") " Lure them, then cut them off", "biomes/island1.ini",
     "sound/island1.tune", ENEMY_CRAWLER, 0},
    {"island2", "Red Mesa", ICON_NAMED("brute") " Brutes lunge across a chasm",
     ICON_NAMED("brute") " Brutes charge. Bedrock holds.", "biomes/island2.ini",
     "sound/island2.tune", ENEMY_BRUTE, 1},
    {"island3", "Mistwood", ICON_NAMED("keeper") " Keepers hold their ground",
     ICON_NAMED("keeper") " Keepers root. Shrines heal.", "biomes/island3.ini",
     "sound/island3.tune", ENEMY_KEEPER, 2},
    {"island4", "Frostcrown", ICON_NAMED("leaper") " Leapers flee a slow fall",
     ICON_NAMED("leaper") " Leapers flee brittle ground", "biomes/island4.ini",
     "sound/island4.tune", ENEMY_LEAPER, 1},
    {"island5", "Cinderfall", ICON_NAMED("mason") " Masons mend what you break",
     ICON_NAMED("mason") " Masons mend. Embers blaze.", "biomes/island5.ini", "sound/island5.tune",
     ENEMY_MASON, 1},
};
_Static_assert(COUNT_OF(LEVELS) == ISLAND_COUNT, "ISLAND_COUNT must count the rows");

const Level *level_of(int32_t island) {
    return &LEVELS[island - 1];
}
