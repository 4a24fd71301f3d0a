/* Leap: an enemy that is cut off from the heart jumps to the nearest land that the heart holds. If
 * its leaps daze it, it is quick as well, and jumps off as soon as its land cracks. */
#include "base/integer.h"
#include "island/connect.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/walk.h"

enum { LEAP_TICKS = 32 };

static bool begin(Match *match, Enemy *enemy) {
    const Ground *ground = &match->state.ground;
    if (ground->steps[enemy->plate] < ROUTE_BLOCKED || plates_any(ground->cracking)) {
        return false;
    }
    PlateSet banks = island_connected(&match->island, ground->standing, plates_one(PLATE_HEART));
    int32_t bank = walk_nearest(&match->island, banks, enemy->position);
    return bank != enemy->plate && enemy_try_ability(match, enemy, bank, match->island.sites[bank]);
}

static void leap(Match *match, Enemy *enemy) {
    enemy_fly(match, enemy, enemy->target, LEAP_TICKS);
}

static void land(Match *match, Enemy *enemy) {
    enemy_daze(match, enemy, enemy_rules(match, enemy)->daze_ms);
}

static bool is_quick(const Match *match, const Enemy *enemy) {
    return enemy_rules(match, enemy)->daze_ms > 0 && enemy->state != ENEMY_DAZED;
}

static void feel_strike(Match *match, Enemy *enemy, const Cut *cut) {
    if (is_quick(match, enemy) && plates_has(cut->lost, enemy->plate)) {
        enemy_flee(match, enemy, cut);
    }
}

/* A heavy chunk takes the enemy only if it is still dazed, or still winding up, when that falls. */
static bool is_caught(const Match *match, const Enemy *enemy, const Cut *cut, int32_t plate,
                      Direction facing) {
    (void)plate;
    (void)facing;
    if (enemy->state != ENEMY_DAZED) {
        return !is_quick(match, enemy) && plates_has(cut->falls, enemy->plate);
    }
    Stamp lands = match->state.now + 1 + ticks_of_ms(match->rules.player.wind_up_ms);
    Stamp opens = lands + ticks_of_ms(match->rules.ground.crack_ms);
    Stamp leaps = int_max(enemy->until, lands) + ticks_of_ms(enemy_rules(match, enemy)->warning_ms);
    return plates_has(cut->lost, enemy->plate) &&
           (plates_has(cut->falls, enemy->plate) ||
            leaps > ground_deadline(match, cut->holds, opens));
}

const Ability ABILITY_LEAP = {.keys = KEYS_LEAP,
                              .leaps = true,
                              .begin = begin,
                              .finish = leap,
                              .land = land,
                              .feel_strike = feel_strike,
                              .is_caught = is_caught};
