#include "island/buckets.h"

#include "base/integer.h"

enum { STRIP_COUNT = 2 * ISLAND_REACH };

static int32_t strip_of(fix16_t coordinate) {
    return (coordinate >> 16) + ISLAND_REACH;
}

static void toggle(PlateSet *set, PlateSet plates) {
    *set = (PlateSet){set->low ^ plates.low, set->high ^ plates.high};
}

/* Marks the strip where a plate starts and the one after its last. Corners are rounded, so the true
 * cell may reach a hair further than they do. */
static void mark_ends(PlateSet *strips, int32_t plate, fix16_t low, fix16_t high) {
    int32_t after = strip_of(high + 1) + 1;
    toggle(&strips[strip_of(low - 1)], plates_one(plate));
    if (after < STRIP_COUNT) {
        toggle(&strips[after], plates_one(plate));
    }
}

void buckets_fill(Island *island) {
    Buckets *buckets = &island->buckets;
    for (int32_t index = 0; index < island->plate_count; index++) {
        const Plate *plate = &island->plates[index];
        Vec2 site = island->sites[index];
        Vec2 low = site;
        Vec2 high = site;
        int64_t nearest = INT64_MAX;
        for (int32_t i = 0; i < plate->corner_count; i++) {
            Vec2 corner = plate->corners[i];
            low = (Vec2){int_min(low.x, corner.x), int_min(low.z, corner.z)};
            high = (Vec2){int_max(high.x, corner.x), int_max(high.z, corner.z)};
            int64_t distance = vec2_distance_squared(site, island->sites[plate->across[i]]);
            nearest = distance < nearest ? distance : nearest;
        }
        mark_ends(buckets->columns, index, low.x, high.x);
        mark_ends(buckets->rows, index, low.z, high.z);
        buckets->core[index] = nearest / 4;
    }
    for (int32_t strip = 1; strip < STRIP_COUNT; strip++) {
        toggle(&buckets->columns[strip], buckets->columns[strip - 1]);
        toggle(&buckets->rows[strip], buckets->rows[strip - 1]);
    }
}

static bool neighbour_is_nearer(const Island *island, int32_t index, Vec2 point, int64_t distance) {
    const Plate *plate = &island->plates[index];
    for (int32_t i = 0; i < plate->corner_count; i++) {
        if (vec2_distance_squared(point, island->sites[plate->across[i]]) < distance) {
            return true;
        }
    }
    return false;
}

int32_t island_plate_at(const Island *island, Vec2 point) {
    const Buckets *buckets = &island->buckets;
    uint32_t column = (uint32_t)strip_of(point.x);
    uint32_t row = (uint32_t)strip_of(point.z);
    if (column >= STRIP_COUNT || row >= STRIP_COUNT) {
        return PLATE_NONE;
    }
    PlateSet left = plates_and(buckets->columns[column], buckets->rows[row]);
    int32_t best = PLATE_NONE;
    int64_t least = INT64_MAX;
    while (plates_any(left)) {
        int32_t plate = plates_take(&left);
        int64_t distance = vec2_distance_squared(point, island->sites[plate]);
        if (distance < buckets->core[plate]) {
            return plate;
        }
        if (distance < least) {
            least = distance;
            best = plate;
        }
    }
    /* If the point is on any plate, it is on this one. Otherwise it is out at sea. */
    return best == PLATE_NONE || neighbour_is_nearer(island, best, point, least) ? PLATE_NONE
                                                                                 : best;
}
