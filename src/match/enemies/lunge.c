/* Lunge: the enemy jumps to the player's side of a fault that cracks under it or near it. */
#include "match/enemies/enemy.h"
#include "match/walk.h"

enum { LUNGE_TICKS = 22 };

static bool feels(const Match *match, const Enemy *enemy, const Cut *cut, Direction facing) {
    Vec2 stride = walk_ahead(enemy->position, direction_angle(facing), -enemy_reach(match, enemy));
    return plates_has(cut->opens, enemy->plate) ||
           walk_plate_at(&match->island, cut->opens, stride) != PLATE_NONE;
}

static void feel_strike(Match *match, Enemy *enemy, const Cut *cut) {
    const Player *player = &match->state.player;
    if (feels(match, enemy, cut, player->facing)) {
        PlateSet loose = plates_or(cut->falls, cut->holds);
        PlateSet floor = plates_minus(walk_floor(&match->state.ground), loose);
        int32_t bank = enemy_bank(match, enemy, floor, player->plate, player->facing);
        enemy_wind(match, enemy, ACT_ABILITY, bank, match->island.sites[bank],
                   ticks_of_ms(match->rules.ground.crack_ms) - 1);
    }
}

static void lunge(Match *match, Enemy *enemy) {
    enemy_fly(match, enemy, enemy->target, LUNGE_TICKS);
}

static bool is_caught(const Match *match, const Enemy *enemy, const Cut *cut, int32_t plate,
                      Direction facing) {
    (void)plate;
    return plates_has(cut->lost, enemy->plate) && !feels(match, enemy, cut, facing);
}

const Ability ABILITY_LUNGE = {KEYS_WALKER_WITH_REACH, .lunges = true, .finish = lunge,
                               .feel_strike = feel_strike, .is_caught = is_caught};
