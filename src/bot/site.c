#include "bot/site.h"

#include "base/integer.h"
#include "bot/style.h"
#include "island/connect.h"
#include "match/coast.h"
#include "match/cut_shape.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/plate_kinds.h"
#include "match/walk.h"

/* Values are in hundredths of a crawler, as in a survey. */
enum {
    STEP_COST = 22,
    CRAMPED_COST = 120,
    HEAVY_COST = 30,
    SHRINE_COST = 1500,
    EMBER_WORTH = 500,
    TO_A_PLATE = 6,
    DEPTH_COUNT = 3
};

/* Returns the plates that the crowd will need. Each foot of the colossus takes one of its own. */
static int32_t room_needed(const Match *match) {
    int32_t crowd = 0;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        crowd += enemy_is_alive(&match->state.enemies[i]);
    }
    int32_t feet = stride_foot_count(match);
    return int_max(3 + crowd / TO_A_PLATE, feet > 0 ? feet + 3 : 0);
}

/* Returns the plate nearest to the line behind `tip` whose fault lies `depth` or more behind it. */
static int32_t stand_behind(const Match *match, PlateSet floor, int32_t tip, Direction facing,
                            int32_t depth) {
    const int16_t *reach = match->tables.reach[facing];
    Vec2 spot = walk_ahead(match->island.sites[tip], direction_angle(facing),
                           -depth * (ONE_UNIT / REACH_UNIT));
    PlateSet behind = plates_none();
    while (plates_any(floor)) {
        int32_t plate = plates_take(&floor);
        if (reach[plate] <= reach[tip] - depth) {
            plates_add(&behind, plate);
        }
    }
    return walk_nearest(&match->island, behind, spot);
}

/* Returns what a strike would take once the enemies are dealt with. match_predict cannot tell that,
 * because it answers for the enemies as they are now. */
static Cut imagine_cut(const Match *match, PlateSet floor, int32_t stand, Direction facing) {
    PlateSet hard = match->rules.cut.chisels ? plates_none() : plates_of_kind(match, PLATE_BEDROCK);
    PlateSet soft = plates_minus(floor, plates_or(hard, plates_one(PLATE_HEART)));
    Cut cut = {.opens = plates_and(soft, cut_shape_fault(match, stand, facing))};
    cut.shatters = plate_kinds_shatter(match, soft, cut.opens);
    cut.opens = plates_minus(cut.opens, cut.shatters);
    PlateSet left = plates_minus(floor, cut.opens);
    cut.lost = plates_minus(left, island_connected(&match->island, plates_minus(left, cut.shatters),
                                                   plates_one(PLATE_HEART)));
    cut.lost = match->rules.cut.aftershock ? cut_shape_with_banks(match, &cut) : cut.lost;
    cut.drops_player = plates_has(cut.lost, stand);
    return cut;
}

static int32_t value_of(const Match *match, const Style *style, const Cut *cut, PlateSet land) {
    int32_t room = plates_count(land);
    int32_t value = -style->plate_cost * 2 * plates_count(cut->lost) -
                    CRAMPED_COST * int_max(0, room_needed(match) - room);
    value -= ground_is_heavy(&match->rules, land) * HEAVY_COST;
    value -= plates_count(plates_and(cut->lost, plates_of_kind(match, PLATE_SHRINE))) * SHRINE_COST;
    return value + plates_any(plates_and(land, plates_of_kind(match, PLATE_EMBER))) * EMBER_WORTH;
}

PlateSet site_future_land(const Match *match) {
    const Ground *ground = &match->state.ground;
    PlateSet land = plates_minus(plates_or(ground->standing, ground->open), ground->detaching);
    PlateSet gone = plates_minus(match->island.all, land);
    /* A crowd that is about to fall brings land too. */
    for (int32_t count = ground->growth + plates_count(ground->detaching) + 1;
         count > 0 && plates_any(gone); count--) {
        int32_t plate = walk_nearest(&match->island, gone, (Vec2){0, 0});
        plates_add(&land, plate);
        plates_remove(&gone, plate);
    }
    return land;
}

void site_consider(Site *best, const Match *match, const Style *style,
                   const uint8_t steps[PLATE_MAX], PlateSet floor, Direction facing) {
    const Island *island = &match->island;
    PlateSet firm = plates_minus(walk_floor(&match->state.ground), match->state.ground.detaching);
    int32_t tip = coast_headland(match, floor, facing);
    PlateSet stands = plates_and(floor, style_range(style, match, false));
    for (int32_t depth = 0; depth < DEPTH_COUNT; depth++) {
        int32_t stand = stand_behind(match, stands, tip, facing, (9 + 3 * depth) * REACH_UNIT / 2);
        Cut cut = imagine_cut(match, floor, stand, facing);
        if (!plates_has(cut.lost, tip) || cut.drops_player ||
            plates_count(cut.lost) * 100 >
                island->plate_count * match->rules.ground.outlast_percent ||
            !plates_has(firm, tip)) {
            continue;
        }
        PlateSet left =
            plates_has(cut.shatters, tip) ? cut.shatters : plates_minus(cut.lost, cut.shatters);
        PlateSet land = island_take_chunk(island, &left);
        while (!plates_has(land, tip)) {
            land = island_take_chunk(island, &left);
        }
        /* The crowd stops short of the lure, so that goes beyond the middle of the land. */
        Vec2 middle = walk_between(ground_centre(island, land), island->sites[tip], 1, 2);
        int32_t plate = walk_nearest(island, plates_and(land, firm), middle);
        int32_t value = value_of(match, style, &cut, land) -
                        STEP_COST * (steps[plate] < ROUTE_BLOCKED ? steps[plate] : 14);
        if (!plates_any(best->land) || value > best->value) {
            *best = (Site){land, (uint8_t)plate, (uint8_t)stand, facing, value};
        }
    }
}
