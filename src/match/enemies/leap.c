/* Leap: an enemy that is cut off from the heart jumps to the nearest land that the heart holds. */
#include "island/connect.h"
#include "match/enemies/enemy.h"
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

const Ability ABILITY_LEAP = {KEYS_WALKER_WITH_REACH, .leaps = true, .begin = begin,
                              .finish = leap};
