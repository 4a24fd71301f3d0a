#include "bot/dodge.h"

#include "base/integer.h"
#include "bot/hands.h"
#include "bot/style.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/lure.h"
#include "match/walk.h"

enum {
    MARGIN = ONE_UNIT / 4,
    ROOM_MIN = 2 * ONE_UNIT,
    LOOK_AHEAD = 2 * ONE_UNIT,
    SPARE_TICKS = 130
};

/* Returns how far the bot wants to be from *centre, or 0 if it sees no attack of this enemy. */
static fix16_t danger_of(const Bot *bot, const Match *match, const Enemy *enemy, Vec2 point,
                         Vec2 *centre) {
    bool noticed = enemy->state != ENEMY_WINDING ||
                   match->state.now - enemy->since >= STYLES[bot->skill].reaction;
    fix16_t reach = noticed ? enemy_threat(match, enemy, point, centre) : 0;
    return reach == 0 ? 0 : int_max(reach, ROOM_MIN) + MARGIN;
}

/* Adds up how deep `point` lies inside each attack. */
static fix16_t risk_at(const Bot *bot, const Match *match, Vec2 point) {
    fix16_t risk = 0;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        Vec2 centre;
        fix16_t reach = danger_of(bot, match, enemy, point, &centre);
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
        fix16_t reach = danger_of(bot, match, enemy, here, &centre);
        if (reach == 0 || !walk_within(centre, here, reach)) {
            continue;
        }
        if (match->rules.lure.life_ms == 0) { /* With no crowds, straight back is always safe. */
            *command = hands_walk(bot, match, vec2_angle(vec2_sub(here, centre)));
            return true;
        }
        Angle way = safest_way(bot, match, match->island.sites[int_max(bot->goal, 0)]);
        /* A dash out of a blow raises the streak, but takes time that a short lure may lack. */
        const MatchState *state = &match->state;
        bool spare = state->streak < match->rules.score.streak_max &&
                     (!lure_is_lit(state) || state->lure.until - state->now > SPARE_TICKS) &&
                     walk_within(centre, here, ONE_UNIT * 17 / 10);
        bool urgent = enemy->act == ACT_BLOW ? spare : !ability_of(enemy)->strides;
        *command = (urgent ? hands_flee : hands_walk)(bot, match, way);
        return true;
    }
    return false;
}
