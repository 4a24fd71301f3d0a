#include "bot/dodge.h"

#include "base/integer.h"
#include "bot/hands.h"
#include "bot/style.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/walk.h"

enum {
    MARGIN = ONE_UNIT / 4,
    BLOW_ROOM = 2 * ONE_UNIT,
    CHARGE_ROOM = ONE_UNIT * 17 / 10,
    LOOK_AHEAD = 2 * ONE_UNIT
};

static bool is_noticed(const Bot *bot, const MatchState *state, const Enemy *enemy) {
    return enemy->state != ENEMY_WINDING ||
           state->now - enemy->since >= STYLES[bot->skill].reaction;
}

/* Returns the point that an attack of the enemy centres on, as seen from `point`, and its reach.
 * The reach is 0 if the enemy is not attacking. */
static fix16_t danger_of(const Match *match, const Enemy *enemy, Vec2 point, Vec2 *centre) {
    bool winds = enemy->state == ENEMY_WINDING;
    *centre = enemy->position;
    if (enemy->act == ACT_CHARGE && (winds || enemy->state == ENEMY_CHARGING)) {
        Vec2 way = walk_ahead((Vec2){0, 0}, enemy->facing, ONE_UNIT);
        fix16_t along = (fix16_t)(vec2_dot(vec2_sub(point, enemy->position), way) >> 16);
        fix16_t length = length_of_cm(enemy_rules(match, enemy)->charge_cm);
        *centre = walk_ahead(enemy->position, enemy->facing, int_clamp(along, 0, length));
        return CHARGE_ROOM;
    }
    if (ability_of(enemy)->strides && enemy->act == ACT_ABILITY &&
        (winds || enemy->state == ENEMY_AIRBORNE)) {
        *centre = match->island.sites[enemy->target];
        return enemy_reach(match, enemy) + MARGIN;
    }
    if (enemy_is_slamming(enemy)) {
        return enemy_reach(match, enemy) + MARGIN;
    }
    return winds && enemy->act == ACT_BLOW ? BLOW_ROOM + MARGIN : 0;
}

/* Adds up how deep `point` lies inside each attack. */
static fix16_t risk_at(const Bot *bot, const Match *match, Vec2 point) {
    fix16_t risk = 0;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        Vec2 centre;
        fix16_t reach =
            is_noticed(bot, &match->state, enemy) ? danger_of(match, enemy, point, &centre) : 0;
        if (reach > 0 && walk_within(centre, point, reach)) {
            risk += reach - vec2_length(vec2_sub(point, centre));
        }
    }
    return risk;
}

/* Returns the safest of 16 ways. Among safe ways, it takes the one that leads nearest to `goal`. */
static Angle safest_way(const Bot *bot, const Match *match, Vec2 goal) {
    Vec2 here = match->state.player.position;
    PlateSet floor = walk_floor(&match->state.ground);
    Angle best = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < 16; i++) {
        Angle way = (Angle)(i * ANGLE_EIGHTH / 2);
        Vec2 near = walk_ahead(here, way, LOOK_AHEAD / 2);
        Vec2 far = walk_ahead(here, way, LOOK_AHEAD);
        int32_t cost = risk_at(bot, match, near) + risk_at(bot, match, far) +
                       vec2_length(vec2_sub(far, goal)) / 8;
        cost += (walk_plate_at(&match->island, floor, near) == PLATE_NONE) * 8 * ONE_UNIT +
                (walk_plate_at(&match->island, floor, far) == PLATE_NONE) * 2 * ONE_UNIT;
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

bool dodge(const Bot *bot, const Match *match, Command *command) {
    Vec2 here = match->state.player.position;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        Vec2 centre;
        fix16_t reach =
            is_noticed(bot, &match->state, enemy) ? danger_of(match, enemy, here, &centre) : 0;
        if (reach == 0 || !walk_within(centre, here, reach)) {
            continue;
        }
        if (match->rules.lure.life_ms == 0) { /* With no crowds, straight back is always safe. */
            *command = hands_walk(bot, match, vec2_angle(vec2_sub(here, centre)));
            return true;
        }
        Angle way = safest_way(bot, match, match->island.sites[int_max(bot->goal, 0)]);
        bool urgent = enemy->act != ACT_BLOW && !ability_of(enemy)->strides;
        *command = (urgent ? hands_flee : hands_walk)(bot, match, way);
        return true;
    }
    return false;
}
