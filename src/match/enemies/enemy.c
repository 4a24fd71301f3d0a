#include "match/enemies/enemy.h"

#include "base/integer.h"
#include "island/connect.h"
#include "match/coast.h"
#include "match/enemies/steer.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/heart.h"
#include "match/player.h"
#include "match/puzzle/still.h"
#include "match/score.h"
#include "match/walk.h"

enum {
    BLOW_REACH = ONE_UNIT * 18 / 10,
    RECOVER_TICKS = 36,
    BITE_TICKS = 12,
    THROW_TICKS = 24,
    FLING_TICKS = 70,
};

void enemy_enter(const MatchState *state, Enemy *enemy, EnemyState next, int32_t ticks) {
    enemy->state = (uint8_t)next;
    enemy->since = state->now;
    enemy->until = ticks == 0 ? 0 : state->now + ticks;
    enemy->moving = enemy->waits = false;
}

void enemy_daze(Match *match, Enemy *enemy, int32_t ms) {
    int32_t ticks = ticks_of_ms(ms);
    enemy->act = ACT_NONE;
    enemy_enter(&match->state, enemy, ticks > 0 ? ENEMY_DAZED : ENEMY_WALKING, ticks);
}

void enemy_wind(Match *match, Enemy *enemy, EnemyAct act, int32_t target, Vec2 point,
                int32_t ticks) {
    enemy->facing = vec2_angle(vec2_sub(point, enemy->position));
    enemy_enter(&match->state, enemy, ENEMY_WINDING, ticks);
    enemy->act = (uint8_t)act;
    enemy->target = (uint8_t)target;
    event_add(&match->state, EVENT_ENEMY_WINDS, enemy->kind, enemy->position);
}

bool enemy_try_ability(Match *match, Enemy *enemy, int32_t target, Vec2 point) {
    bool near = walk_within(enemy->position, point, enemy_reach(match, enemy));
    if (near) {
        int32_t warning = ticks_of_ms(enemy_rules(match, enemy)->warning_ms);
        enemy_wind(match, enemy, ACT_ABILITY, target, point, warning);
    }
    return near;
}

int32_t enemy_bank(const Match *match, const Enemy *enemy, PlateSet floor, int32_t plate,
                   Direction facing) {
    PlateSet far = plates_beyond(&match->tables, floor, plate, facing);
    PlateSet banks = plates_minus(floor, far);
    PlateSet beside = plates_and(far, match->island.neighbours[enemy->plate]);
    if (!plates_any(banks) || (ability_of(enemy)->swarms && plates_any(beside))) {
        banks = plates_any(beside) ? beside : floor;
    }
    return walk_nearest(&match->island, banks, match->island.sites[enemy->plate]);
}

void enemy_flee(Match *match, Enemy *enemy, const Cut *cut) {
    const Player *player = &match->state.player;
    PlateSet floor =
        plates_minus(walk_floor(&match->state.ground), plates_or(cut->falls, cut->holds));
    int32_t bank = enemy_bank(match, enemy, floor, player->plate, player->facing);
    enemy_wind(match, enemy, ACT_ABILITY, bank, match->island.sites[bank],
               ticks_of_ms(match->rules.ground.crack_ms) - 1);
}

/* Each slot has its own side of a plate, so that a pack does not land in a heap. */
void enemy_fly(Match *match, Enemy *enemy, int32_t plate, int32_t ticks) {
    Angle side = (Angle)((enemy - match->state.enemies) * 25033);
    Vec2 point = walk_ahead(match->island.sites[plate], side, 2 * ONE_UNIT);
    enemy_enter(&match->state, enemy, ENEMY_AIRBORNE, ticks);
    enemy->from = enemy->position;
    enemy->position = walk_landing(&match->island, plate, point);
    enemy->plate = (uint8_t)plate;
}

Enemy *enemy_call(Match *match, EnemyKind kind, int32_t plate, int32_t spot, Stamp when) {
    MatchState *state = &match->state;
    for (int32_t i = 0; i < ENEMY_MAX; i++) {
        Enemy *enemy = &state->enemies[i];
        if (enemy->state == ENEMY_ABSENT) {
            state->enemy_slots = int_max(state->enemy_slots, i + 1);
            *enemy = (Enemy){.kind = (uint8_t)kind};
            enemy_enter(state, enemy, ENEMY_WARNED, when - state->now);
            coast_place(match, enemy, plate, spot);
            return enemy;
        }
    }
    return NULL;
}

PlateSet enemies_shore(const Match *match) {
    PlateSet plates = plates_none();
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        if (ability_of(enemy)->roots && enemy_is_alive(enemy)) {
            plates = plates_or(plates, match->island.neighbours[enemy->plate]);
        } else if (enemy->state == ENEMY_WARNED || enemy->state == ENEMY_CLIMBING) {
            plates_add(&plates, enemy->plate);
        }
    }
    return plates_or(plates, island_around(&match->island, plates));
}

uint64_t enemies_drop(Match *match, PlateSet chunk, Stamp gone_at) {
    MatchState *state = &match->state;
    uint64_t dropped = 0;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        Enemy *enemy = &state->enemies[i];
        if (enemy_is_aboard(enemy) && plates_has(chunk, enemy->plate)) {
            enemy_enter(state, enemy, ENEMY_FALLING, gone_at - state->now);
            dropped |= UINT64_C(1) << i;
        }
    }
    return dropped;
}

void enemies_feel_strike(Match *match, const Cut *cut) {
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        Enemy *enemy = &match->state.enemies[i];
        if (enemy_is_aboard(enemy) && enemy_is_stunned(match, enemy, cut)) {
            enemy_daze(match, enemy, ground_longest_hold_ms(&match->rules.ground));
        } else if (ability_of(enemy)->feel_strike && enemy_is_aboard(enemy) &&
                   enemy->state != ENEMY_DAZED) {
            ability_of(enemy)->feel_strike(match, enemy, cut);
        }
    }
}

/* Puts the enemy back on its feet after a climb, a flight or an act. */
static void resume(Match *match, Enemy *enemy) {
    enemy->act = ACT_NONE;
    if (!ability_of(enemy)->roots) {
        enemy_enter(&match->state, enemy, ENEMY_WALKING, 0);
        return;
    }
    enemy_enter(&match->state, enemy, ENEMY_ROOTED, 0);
    enemy->rooted_at = enemy_rules(match, enemy)->follow_ms > 0 ? match->state.now : 0;
    event_add(&match->state, EVENT_ENEMY_ROOTED, enemy->kind, enemy->position);
    ground_settle(match);
}

static void fling(Match *match, Enemy *enemy) {
    Direction away = direction_nearest(vec2_angle(enemy->position));
    event_add(&match->state, EVENT_ENEMY_THROWN, enemy->kind, enemy->position);
    enemy_fly(match, enemy, coast_headland(match, coast_plates(match), away), FLING_TICKS);
    if (ability_of(enemy)->roots) {
        ground_settle(match);
    }
}

/* An enemy that roots goes back to the coast: inland, no cut might be able to take it. */
static void throw_clear(Match *match, Enemy *enemy) {
    enemy->act = ACT_NONE;
    if (ability_of(enemy)->roots) {
        fling(match, enemy);
        return;
    }
    const Player *player = &match->state.player;
    PlateSet floor = walk_floor(&match->state.ground);
    int32_t bank = enemy_bank(match, enemy, floor, player->strike_plate, player->strike_facing);
    event_add(&match->state, EVENT_ENEMY_THROWN, enemy->kind, enemy->position);
    enemy_fly(match, enemy, bank, THROW_TICKS);
}

static void act(Match *match, Enemy *enemy) {
    MatchState *state = &match->state;
    const EnemyRules *rules = enemy_rules(match, enemy);
    event_add(state, EVENT_ENEMY_ACTS, enemy->kind, enemy->position);
    enemy_enter(state, enemy, ENEMY_ACTING, enemy->act == ACT_BITE ? BITE_TICKS : RECOVER_TICKS);
    if (enemy->act == ACT_ABILITY && ability_of(enemy)->finish) {
        ability_of(enemy)->finish(match, enemy);
    } else if (enemy->act == ACT_CHARGE) {
        enemy_enter(state, enemy, ENEMY_CHARGING,
                    1 + rules->charge_cm * TICKS_PER_SECOND / CHARGE_CM_S);
    } else if (enemy->act == ACT_BITE) {
        heart_hurt(match, rules->bite);
        score_move_streak(match, -1);
    } else if (enemy->act != ACT_ABILITY &&
               walk_within(enemy->position, state->player.position, BLOW_REACH)) {
        player_hurt(match, rules->blow, enemy->position);
    }
}

fix16_t enemy_threat(const Match *match, const Enemy *enemy, Vec2 point, Vec2 *centre) {
    bool winds = enemy->state == ENEMY_WINDING;
    *centre = enemy->position;
    if (enemy->act == ACT_CHARGE && (winds || enemy->state == ENEMY_CHARGING)) {
        Vec2 way = walk_ahead((Vec2){0, 0}, enemy->facing, ONE_UNIT);
        fix16_t along = (fix16_t)(vec2_dot(vec2_sub(point, enemy->position), way) >> 16);
        fix16_t length = length_of_cm(enemy_rules(match, enemy)->charge_cm);
        *centre = walk_ahead(enemy->position, enemy->facing, int_clamp(along, 0, length));
        return CHARGE_REACH;
    }
    if (ability_of(enemy)->strides && enemy->act == ACT_ABILITY &&
        (winds || enemy->state == ENEMY_AIRBORNE)) {
        *centre = match->island.sites[enemy->target];
        return enemy_reach(match, enemy);
    }
    if (enemy_is_slamming(enemy)) {
        return enemy_reach(match, enemy);
    }
    return winds && enemy->act == ACT_BLOW ? BLOW_REACH : 0;
}

bool enemies_threaten(const Match *match, Vec2 point) {
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        Vec2 centre;
        fix16_t reach = enemy_threat(match, &match->state.enemies[i], point, &centre);
        if (walk_within(centre, point, reach)) {
            return true;
        }
    }
    return false;
}

/* A mark on land that has gone moves to the nearest coast that has no mark yet. */
static void move_mark(Match *match, Enemy *enemy) {
    PlateSet coast = coast_plates(match);
    PlateSet vacant = coast;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        if (match->state.enemies[i].state == ENEMY_WARNED) {
            plates_remove(&vacant, match->state.enemies[i].plate);
        }
    }
    vacant = plates_any(vacant) ? vacant : coast;
    coast_place(match, enemy, walk_nearest(&match->island, vacant, enemy->position), 128);
}

static void wait_below(Match *match, Enemy *enemy) {
    MatchState *state = &match->state;
    if (state->ground.plates[enemy->plate].state != PLATE_INTACT) {
        move_mark(match, enemy);
    }
    if (state->now >= enemy->until && !ground_is_braced(state)) {
        enemy_enter(state, enemy, ENEMY_CLIMBING, ticks_of_ms(match->rules.waves.climb_ms));
        event_add(state, EVENT_ENEMY_CLIMBED, enemy->kind, enemy->position);
    }
}

static void finish(Match *match, Enemy *enemy) {
    if (enemy->state == ENEMY_FALLING) {
        *enemy = (Enemy){0};
    } else if (enemy->state == ENEMY_WINDING) {
        act(match, enemy);
    } else if (enemy->state == ENEMY_ACTING && enemy->act == ACT_BITE) {
        fling(match, enemy);
    } else if (!plates_has(match->state.ground.standing, enemy->plate) ||
               (ability_of(enemy)->roots && plates_has(coast_home(&match->island), enemy->plate))) {
        throw_clear(match, enemy);
    } else if (enemy->state == ENEMY_AIRBORNE && enemy->act == ACT_HEAVED &&
               !ability_of(enemy)->roots) {
        enemy_daze(match, enemy, match->rules.player.heave_daze_ms);
    } else if (enemy->state == ENEMY_AIRBORNE && enemy->act == ACT_ABILITY &&
               ability_of(enemy)->land) {
        ability_of(enemy)->land(match, enemy);
    } else {
        resume(match, enemy);
    }
}

void enemies_keep_footing(Match *match) {
    MatchState *state = &match->state;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        Enemy *enemy = &state->enemies[i];
        if (enemy_is_aboard(enemy) && !plates_has(state->ground.standing, enemy->plate)) {
            throw_clear(match, enemy);
        }
    }
}

void enemies_tick(Match *match) {
    MatchState *state = &match->state;
    int32_t slots = 0;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        Enemy *enemy = &state->enemies[i];
        if (time_is_still(match) && still_holds_enemy(enemy)) {
            slots = i + 1;
            continue;
        }
        if (enemy->state == ENEMY_WALKING || enemy->state == ENEMY_DAZED) {
            enemy_jostle(match, enemy);
        }
        if (enemy->state == ENEMY_WALKING) {
            enemy_walk(match, enemy);
        } else if (enemy->state == ENEMY_CHARGING) {
            enemy_charge(match, enemy);
        } else if (enemy->state == ENEMY_WARNED) {
            wait_below(match, enemy);
        } else if (enemy->state == ENEMY_ROOTED) {
            ability_of(enemy)->begin(match, enemy);
        } else if (enemy->state == ENEMY_DAZED && state->player.state == PLAYER_STRIKING) {
            /* No daze ends during the wind-up, so that the strike does what its preview showed. */
        } else if (enemy->state != ENEMY_ABSENT && state->now >= enemy->until) {
            finish(match, enemy);
        }
        if (enemy->state != ENEMY_ABSENT) {
            slots = i + 1;
        }
    }
    state->enemy_slots = slots;
}
