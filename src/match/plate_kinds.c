#include "match/plate_kinds.h"

#include "island/connect.h"
#include "match/coast.h"
#include "match/ground.h"

enum { KINDS_STREAM = 0x4B494E44, SHEET_PLATES = 4 };

/* Each of these returns the next group of plates for a kind, out of `free`, which is not empty. */

static PlateSet one_plate(const Match *match, Random *random, PlateSet free) {
    (void)match;
    return plates_one(plates_pick(random, free));
}

static PlateSet cape_tip(const Match *match, Random *random, PlateSet free) {
    Direction side = (Direction)random_between(random, 0, DIRECTION_COUNT - 1);
    return plates_one(coast_headland(match, free, side));
}

static PlateSet sheet(const Match *match, Random *random, PlateSet free) {
    PlateSet plates = plates_none();
    for (PlateSet next = free; plates_any(next) && plates_count(plates) < SHEET_PLATES;
         next = plates_and(island_around(&match->island, plates), free)) {
        plates_add(&plates, plates_pick(random, next));
    }
    return plates;
}

static const struct {
    PlateSet (*place)(const Match *match, Random *random, PlateSet free);
    int32_t gap; /* This many rings of plates lie between two groups of the kind. */
    bool lasts, moves;
} KINDS[PLATE_KIND_COUNT] = {
    [PLATE_BEDROCK] = {one_plate, 1, .lasts = true},
    [PLATE_SHRINE] = {cape_tip, 3, .lasts = false},
    [PLATE_BRITTLE] = {sheet, 1, .lasts = true},
    [PLATE_EMBER] = {cape_tip, 3, .moves = true},
};

static void set_kind(Match *match, PlateSet plates, PlateKind kind) {
    while (plates_any(plates)) {
        match->state.ground.plates[plates_take(&plates)].kind = (uint8_t)kind;
    }
}

/* The heart and the plates beside it stay plain. */
static void deal(Match *match, PlateKind kind, int32_t wave) {
    const Island *island = &match->island;
    Random random =
        random_stream(match->state.seed, KINDS_STREAM + (uint32_t)(wave * PLATE_KIND_COUNT) + kind);
    set_kind(match, plates_of_kind(match, kind), PLATE_PLAIN);
    PlateSet free = plates_or(plates_of_kind(match, PLATE_PLAIN), plates_of_kind(match, kind));
    free = plates_minus(free, coast_home(island));
    for (int32_t left = match_island_rules(match)->kind_counts[kind];
         left > 0 && plates_any(free);) {
        PlateSet group = KINDS[kind].place(match, &random, free);
        set_kind(match, group, kind);
        left -= plates_count(group);
        for (int32_t ring = 0; ring < KINDS[kind].gap; ring++) {
            group = plates_or(group, island_around(island, group));
        }
        free = plates_minus(free, group);
    }
    ground_recount(match);
}

static void deal_kinds(Match *match, bool moving) {
    for (PlateKind kind = PLATE_BEDROCK; kind < PLATE_KIND_COUNT; kind++) {
        if (KINDS[kind].moves == moving && match_island_rules(match)->kind_counts[kind] > 0) {
            deal(match, kind, moving ? match->state.wave.number : 0);
        }
    }
}

void plate_kinds_deal(Match *match) {
    deal_kinds(match, false);
}

void plate_kinds_begin_wave(Match *match) {
    deal_kinds(match, true);
}

void plate_kinds_lose(Match *match, PlateSet gone) {
    for (PlateKind kind = PLATE_BEDROCK; kind < PLATE_KIND_COUNT; kind++) {
        if (!KINDS[kind].lasts) {
            set_kind(match, plates_and(gone, plates_of_kind(match, kind)), PLATE_PLAIN);
        }
    }
}

PlateSet plate_kinds_shatter(const Match *match, PlateSet floor, PlateSet cracks) {
    PlateSet brittle = plates_and(plate_kinds_brittle(match), floor);
    if (!plates_any(brittle)) {
        return brittle;
    }
    PlateSet shaken = plates_or(cracks, island_around(&match->island, cracks));
    PlateSet shattered = plates_none();
    while (plates_any(brittle)) {
        PlateSet whole = island_take_chunk(&match->island, &brittle);
        shattered = plates_any(plates_and(whole, shaken)) ? plates_or(shattered, whole) : shattered;
    }
    return shattered;
}
