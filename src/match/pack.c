#include "match/pack.h"

#include "base/integer.h"
#include "island/connect.h"
#include "match/coast.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/walk.h"

enum { SIDE_TRIES = 3, ROUTE_STREAM = 0x524F5554 };

/* No enemy of a scattered pack climbs nearer to the heart than this, if the island has room. */
enum { SHORE_DISTANCE_MIN = 8 * ONE_UNIT };

int32_t pack_size(const Pack *pack) {
    int32_t size = 0;
    for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        size += pack->counts[kind];
    }
    return size;
}

bool pack_has_boss(const Pack *pack) {
    for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        if (pack->counts[kind] > 0 && ENEMY_ABILITIES[kind]->strides) {
            return true;
        }
    }
    return false;
}

bool wave_has_boss(const WaveRules *wave) {
    bool found = false;
    for (int32_t i = 0; i < wave->pack_count; i++) {
        found |= pack_has_boss(&wave->packs[i]);
    }
    return found;
}

/* The furthest headland of a few that are away from the last pack. Enemies so come where the land
 * is deepest, which gives the player room and wears the island evenly. */
static Direction choose_side(Match *match, bool opposite) {
    PlateSet coast = coast_plates(match);
    int32_t spread = opposite ? DIRECTION_COUNT / 8 : DIRECTION_COUNT / 3;
    Direction best = 0;
    int32_t most = INT32_MIN;
    for (int32_t i = 0; i < SIDE_TRIES; i++) {
        int32_t turn = DIRECTION_COUNT / 2 + random_between(&match->state.random, -spread, spread);
        Direction side = direction_add(match->state.wave.side, turn);
        int32_t reach = match->tables.reach[side][coast_headland(match, coast, side)];
        if (reach > most) {
            most = reach;
            best = side;
        }
    }
    return best;
}

/* Fills `plates` with the tip of the headland and the coast on either side, and returns how many
 * there are: at most `wanted`. */
static int32_t find_beach(const Match *match, Direction side, int32_t wanted, int32_t *plates) {
    PlateSet coast = coast_plates(match);
    PlateSet beach = plates_none();
    int32_t count = 0;
    for (PlateSet next = coast; plates_any(next) && count < wanted; count++) {
        plates[count] = coast_headland(match, next, side);
        plates_add(&beach, plates[count]);
        next = plates_and(island_around(&match->island, beach), coast);
    }
    return count;
}

/* Fills in each enemy's plate and spot. The pack spreads along one headland and climbs one by one,
 * so that only a cut of the whole headland, made once the last is up, takes it all. */
static void place_together(Match *match, const Pack *pack, int32_t *plates, int32_t *spots) {
    int32_t size = pack_size(pack);
    int32_t beach[PACK_ENEMY_MAX] = {0};
    match->state.wave.side = choose_side(match, pack->joined);
    int32_t width = int_max(1, find_beach(match, match->state.wave.side, size * 2 / 3 + 1, beach));
    for (int32_t i = 0; i < size; i++) {
        plates[i] = beach[i % width];
        spots[i] = i / width + (i % width + width < size);
    }
}

/* Returns the plate of the whole island's rim that lies most nearly towards `side`. */
static int32_t rim_towards(const Island *island, Angle side) {
    int32_t best = PLATE_HEART;
    int32_t least = INT32_MAX;
    for (PlateSet left = island->rim; plates_any(left);) {
        int32_t plate = plates_take(&left);
        bool near = walk_within(island->sites[plate], (Vec2){0, 0}, SHORE_DISTANCE_MIN);
        int32_t turn =
            int_abs(angle_turn(side, vec2_angle(island->sites[plate]))) + near * ANGLE_HALF;
        if (turn < least) {
            least = turn;
            best = plate;
        }
    }
    return best;
}

/* The pack climbs in small groups, all round the island. Their places follow from the seed, the
 * wave and the pack alone, so that a route can be learned. If the land there has gone, a group
 * takes the nearest coast. A colossus needs a plate for each foot, on one coast. */
static void place_scattered(const Match *match, const Pack *pack, int32_t *plates, int32_t *spots) {
    const Wave *wave = &match->state.wave;
    int32_t size = pack_size(pack);
    bool boss = pack_has_boss(pack);
    int32_t group = boss ? size : match->rules.waves.group;
    int32_t groups = (size + group - 1) / group;
    uint32_t id = ROUTE_STREAM + (uint32_t)(wave->number * WAVE_PACK_MAX + wave->packs_called);
    Angle first = (Angle)random_hash(match->state.seed, id);
    PlateSet coast = coast_plates(match);
    for (int32_t i = 0; i < size; i++) {
        Angle side = (Angle)(first + i % groups * 2 * ANGLE_HALF / groups);
        plates[i] = walk_nearest(&match->island, coast,
                                 match->island.sites[rim_towards(&match->island, side)]);
        spots[i] = boss ? 0 : 1 + i / groups;
        if (boss && plates_count(coast) > 1) {
            plates_remove(&coast, plates[i]);
        }
    }
}

void pack_call(Match *match, const Pack *pack) {
    static const int32_t SPOTS[] = {128, 8, 248};
    MatchState *state = &match->state;
    int32_t plates[PACK_ENEMY_MAX] = {0};
    int32_t spots[PACK_ENEMY_MAX] = {0};
    if (match->rules.waves.group > 0) {
        place_scattered(match, pack, plates, spots);
    } else {
        place_together(match, pack, plates, spots);
    }
    Stamp when = state->now + ticks_of_ms(match->rules.waves.warning_ms);
    int32_t called = 0;
    /* Kinds that swarm wait for a second pass, so that the others have the first places. */
    for (int32_t i = 0; i < 2 * ENEMY_KIND_COUNT; i++) {
        EnemyKind kind = (EnemyKind)(i % ENEMY_KIND_COUNT);
        bool due = ENEMY_ABILITIES[kind]->swarms == (i >= ENEMY_KIND_COUNT);
        for (int32_t n = 0; due && n < pack->counts[kind]; n++, called++) {
            int32_t spot = SPOTS[spots[called] % COUNT_OF(SPOTS)];
            const Enemy *enemy = enemy_call(match, kind, plates[called], spot, when);
            if (enemy && n == 0) {
                event_add(state, EVENT_ENEMY_WARNED, (int32_t)kind, enemy->position);
            }
            when += ticks_of_ms(match->rules.waves.stagger_ms);
        }
    }
    if (pack_has_boss(pack)) {
        ground_settle(match); /* The new feet make any others take hold again. */
    }
}
