#include "match/enemies/steer.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/player.h"
#include "match/walk.h"
#include "match/wave.h"

enum {
    THINK_TICKS = 4,   /* Each enemy steers and chooses its act this often. */
    TURN_MAX = 0x1000, /* It turns by at most this Angle each time, or thrice that in a hurry. */
    ELBOW_ROOM = ONE_UNIT * 13 / 10,
    BLOW_START = ONE_UNIT * 14 / 10,
    BITE_START = ONE_UNIT * 17 / 10,
    LURE_REACH = ONE_UNIT,      /* An enemy stops this near to the lure. */
    CROWD_REACH = 4 * ONE_UNIT, /* This near, it also stops behind one that has stopped. */
    JOSTLE_STEP = ONE_UNIT / 6,
    SPEED_CM_MAX = 2000,
};

typedef enum { GOAL_HEART, GOAL_LURE, GOAL_PLAYER } Goal;

static Goal goal_of(const Match *match, const Enemy *enemy) {
    if (enemy_is_lured(match, enemy)) {
        return GOAL_LURE;
    }
    return enemy_rules(match, enemy)->hunt_cm_s > 0 ? GOAL_PLAYER : GOAL_HEART;
}

/* Follows the route to `point`. Each slot has its own lane, so that a pack walks abreast. */
static Angle heading_of(const Match *match, const Enemy *enemy, Goal goal, Vec2 point) {
    const MatchState *state = &match->state;
    const uint8_t *steps = goal == GOAL_LURE ? state->lure.steps : state->ground.steps;
    uint8_t to_player[PLATE_MAX];
    if (goal == GOAL_PLAYER) {
        route_fill(match, walk_floor(&state->ground), state->player.plate, to_player);
        steps = to_player;
    }
    int32_t lane = (int32_t)(enemy - state->enemies) * 98 & 255;
    Vec2 waypoint = route_waypoint(match, steps, enemy->plate, enemy->position, point, lane);
    return vec2_angle(vec2_sub(waypoint, enemy->position));
}

/* Returns the nearest enemy within its elbow room that the enemy must give way to, or NULL. Those
 * nearer to `point` have the right of way, so two never wait for each other. */
static const Enemy *crowding(const MatchState *state, const Enemy *enemy, Vec2 point) {
    const Enemy *nearest = NULL;
    int64_t least = (int64_t)ELBOW_ROOM * ELBOW_ROOM;
    int64_t own = vec2_distance_squared(enemy->position, point);
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *other = &state->enemies[i];
        int64_t distance = vec2_distance_squared(other->position, enemy->position);
        if (distance >= least || other == enemy || !enemy_is_aboard(other)) {
            continue;
        }
        int64_t theirs = vec2_distance_squared(other->position, point);
        if (other->state != ENEMY_WALKING || theirs < own || (theirs == own && other < enemy)) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

/* Starts a bite, a blow or the enemy's ability, and returns true, if this is the moment for one. */
static bool attack(Match *match, Enemy *enemy, Goal goal) {
    const MatchState *state = &match->state;
    int32_t warning = ticks_of_ms(enemy_rules(match, enemy)->warning_ms);
    if (goal == GOAL_HEART && walk_within(enemy->position, (Vec2){0, 0}, BITE_START)) {
        enemy_wind(match, enemy, ACT_BITE, PLATE_HEART, (Vec2){0, 0}, warning);
        /* Replays hash this angle, which may round differently from the one in enemy_wind. */
        enemy->facing = (Angle)(vec2_angle(enemy->position) + ANGLE_HALF);
        return true;
    }
    if (ability_of(enemy)->begin && ability_of(enemy)->begin(match, enemy)) {
        return true;
    }
    bool hits = player_is_exposed(state) &&
                walk_within(enemy->position, state->player.position, BLOW_START);
    if (hits) {
        enemy_wind(match, enemy, ACT_BLOW, state->player.plate, state->player.position, warning);
    }
    return hits;
}

/* An enemy that guards stops short of the lure, and the crowd passes it. */
static bool has_arrived(const Match *match, const Enemy *enemy, const Enemy *other) {
    Vec2 lure = match->state.lure.position;
    fix16_t guard = length_of_cm(enemy_rules(match, enemy)->guard_cm);
    return walk_within(enemy->position, lure, int_max(guard, LURE_REACH)) ||
           (other && other->waits && enemy_rules(match, other)->guard_cm == 0 &&
            walk_within(enemy->position, lure, CROWD_REACH));
}

static void think(Match *match, Enemy *enemy) {
    const MatchState *state = &match->state;
    Goal goal = goal_of(match, enemy);
    /* In the lesson, enemies harm nobody, and stay where they are until they are lured. */
    enemy->waits = state->wave.waiting && goal != GOAL_LURE;
    if (enemy->waits || (!state->wave.waiting && attack(match, enemy, goal))) {
        return;
    }
    Vec2 point = goal == GOAL_LURE     ? state->lure.position
                 : goal == GOAL_PLAYER ? state->player.position
                                       : (Vec2){0, 0};
    Angle heading = heading_of(match, enemy, goal, point);
    const Enemy *other = crowding(state, enemy, point);
    enemy->waits = goal == GOAL_LURE && has_arrived(match, enemy, other);
    if (other && !enemy->waits) {
        /* The enemy steps round the other. */
        Angle away = vec2_angle(vec2_sub(enemy->position, other->position));
        int32_t leeway = ANGLE_QUARTER - ANGLE_EIGHTH / 2;
        heading = (Angle)(away + int_clamp(angle_turn(away, heading), -leeway, leeway));
    }
    int32_t most = goal == GOAL_HEART ? TURN_MAX : 3 * TURN_MAX;
    enemy->facing += (Angle)int_clamp(angle_turn(enemy->facing, heading), -most, most);
}

/* Nobody moves during the wind-up or on a plate that cracks, so the preview's count holds. */
static bool step(Match *match, Enemy *enemy, int32_t cm_s) {
    PlateSet floor = walk_floor(&match->state.ground);
    return match->state.player.state != PLAYER_STRIKING && plates_has(floor, enemy->plate) &&
           walk_step(&match->island, floor, &enemy->position, &enemy->plate, enemy->facing,
                     length_of_cm(cm_s) / TICKS_PER_SECOND);
}

static int32_t speed_cm_s(const Match *match, const Enemy *enemy) {
    const EnemyRules *rules = enemy_rules(match, enemy);
    Goal goal = goal_of(match, enemy);
    if (goal != GOAL_HEART) {
        return goal == GOAL_LURE ? rules->lured_cm_s : rules->hunt_cm_s;
    }
    if (match->state.now < match->state.lure.rage_until && rules->lured_cm_s > 0) {
        return rules->lured_cm_s;
    }
    int32_t speed = rules->speed_cm_s * wave_speed_percent(match) / 100;
    bool rushes = match->state.ground.steps[enemy->plate] <= 1;
    return rushes ? int_min(speed * match->rules.waves.rush_percent / 100, SPEED_CM_MAX) : speed;
}

static bool is_its_turn(const MatchState *state, const Enemy *enemy) {
    return ((enemy - state->enemies) + state->now) % THINK_TICKS == 0;
}

void enemy_jostle(Match *match, Enemy *enemy) {
    const MatchState *state = &match->state;
    fix16_t spacing = length_of_cm(match->rules.waves.spacing_cm);
    if (spacing == 0 || !is_its_turn(state, enemy) || ground_is_braced(state)) {
        return;
    }
    Vec2 away = {0, 0};
    bool crowded = false;
    for (const Enemy *other = state->enemies; other < state->enemies + state->enemy_slots;
         other++) {
        if (walk_within(other->position, enemy->position, spacing) && other != enemy &&
            enemy_is_aboard(other)) {
            /* Two enemies on one spot part sideways, in the order of their slots. */
            Vec2 apart = vec2_sub(enemy->position, other->position);
            apart.x += other < enemy ? 1 : -1;
            away = walk_ahead(away, vec2_angle(apart), ONE_UNIT);
            crowded = true;
        }
    }
    if (crowded) {
        walk_step(&match->island, plates_one(enemy->plate), &enemy->position, &enemy->plate,
                  vec2_angle(away), JOSTLE_STEP);
    }
}

void enemy_walk(Match *match, Enemy *enemy) {
    if (is_its_turn(&match->state, enemy)) {
        think(match, enemy);
    }
    if (enemy->state == ENEMY_WALKING) {
        enemy->moving = !enemy->waits && step(match, enemy, speed_cm_s(match, enemy));
    }
}

void enemy_charge(Match *match, Enemy *enemy) {
    const EnemyRules *rules = enemy_rules(match, enemy);
    enemy->moving = step(match, enemy, CHARGE_CM_S);
    if (walk_within(enemy->position, match->state.player.position, CHARGE_REACH)) {
        player_hurt(match, rules->blow, enemy->position);
    }
    if (enemy->state == ENEMY_CHARGING && match->state.now >= enemy->until &&
        match->state.player.state != PLAYER_STRIKING) {
        enemy_daze(match, enemy, rules->daze_ms);
    }
}
