/* Our side of the `connected` and `island` rows, run by island.mjs.
 *
 *     island work SEED    prints the work and our answers, as JSON
 *     island time SEED    prints nanoseconds: for a check on each map, then for each island */
#include "base/random.h"
#include "island/connect.h"
#include "match/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Enough different cuts that no branch predictor learns them. */
enum { MAPS = 16, CUTS = 1024, ISLANDS_TIMED = 32 };

typedef struct {
    Island island;
    PlateSet removed[CUTS];
} Map;

/* A fault from coast to coast, in any direction, through the site of any plate. */
static PlateSet random_fault(const Island *island, Random *random) {
    Vec2 origin = island->sites[random_between(random, 1, island->plate_count - 1)];
    Vec2 step = vec2_polar((Angle)random_next(random), fix16_one / 4);
    PlateSet fault = plates_none();
    for (int32_t side = 0; side < 2; side++) {
        for (Vec2 at = origin; island_plate_at(island, at) != PLATE_NONE; at = vec2_add(at, step)) {
            plates_add(&fault, island_plate_at(island, at));
        }
        step = (Vec2){-step.x, -step.z};
    }
    plates_remove(&fault, PLATE_HEART);
    return fault;
}

static PlateSet check(const Map *map, int32_t cut) {
    PlateSet standing = plates_minus(map->island.all, map->removed[cut]);
    return island_connected(&map->island, standing, plates_one(PLATE_HEART));
}

static void print_sets(const char *name, const PlateSet *sets, int32_t count) {
    printf("\"%s\":[", name);
    for (int32_t i = 0; i < count; i++) {
        printf("%s[", i > 0 ? "," : "");
        for (PlateSet left = sets[i]; plates_any(left);) {
            int32_t plate = plates_take(&left);
            printf("%d%s", plate, plates_any(left) ? "," : "");
        }
        printf("]");
    }
    printf("]");
}

static void print_work(const Map *maps, const IslandRecipe *recipe) {
    printf("{\"islandsTimed\":%d,\"recipe\":{\"min\":%d,\"max\":%d,\"radius\":%d,\"variation\":%d,"
           "\"waves\":[",
           ISLANDS_TIMED, recipe->plates_min, recipe->plates_max, recipe->radius,
           recipe->size_variation);
    for (int32_t i = 0; i < RECIPE_SINE_COUNT; i++) {
        printf("%s[%d,%d]", i > 0 ? "," : "", recipe->sine_lobes[i], recipe->sine_depth[i]);
    }
    printf("]},\"maps\":[");
    for (const Map *map = maps; map < maps + MAPS; map++) {
        PlateSet reached[CUTS];
        for (int32_t cut = 0; cut < CUTS; cut++) {
            reached[cut] = check(map, cut);
        }
        printf("%s{", map > maps ? "," : "");
        print_sets("neighbours", map->island.neighbours, map->island.plate_count);
        printf(",");
        print_sets("removed", map->removed, CUTS);
        printf(",");
        print_sets("reached", reached, CUTS);
        printf("}");
    }
    printf("]}\n");
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void print_times(const Map *maps, const IslandRecipe *recipe, uint32_t seed) {
    static Island island;
    volatile uint64_t answer = 0;
    for (const Map *map = maps; map < maps + MAPS; map++) {
        double start = nanoseconds();
        for (int32_t cut = 0; cut < CUTS; cut++) {
            PlateSet reached = check(map, cut);
            answer = answer ^ reached.low ^ reached.high;
        }
        printf("%f ", (nanoseconds() - start) / CUTS);
    }
    for (uint32_t i = 0; i < ISLANDS_TIMED; i++) {
        double start = nanoseconds();
        island_generate(&island, recipe, seed + MAPS + i);
        printf("%f ", nanoseconds() - start);
    }
}

int main(int argc, char **argv) {
    static Rules rules;
    static Map maps[MAPS];
    if (argc != 3) {
        fprintf(stderr, "usage: %s work|time SEED\n", argv[0]);
        return 2;
    }
    uint32_t seed = (uint32_t)strtoul(argv[2], NULL, 10);
    rules_built_in(&rules);
    const IslandRecipe *recipe = &rules.islands[ISLAND_COUNT - 1].recipe;
    Random random = random_stream(seed, 0);
    for (uint32_t i = 0; i < MAPS; i++) {
        island_generate(&maps[i].island, recipe, seed + i);
        for (int32_t cut = 0; cut < CUTS; cut++) {
            maps[i].removed[cut] = random_fault(&maps[i].island, &random);
        }
    }
    if (strcmp(argv[1], "work") == 0) {
        print_work(maps, recipe);
    } else {
        print_times(maps, recipe, seed);
    }
    return 0;
}
