/* Swarm: a chasm throws the enemy to its far side, where a heavy chunk may take it down. */
#include "match/enemies/enemy.h"
#include "match/walk.h"

static bool is_caught(const Match *match, const Enemy *enemy, const Cut *cut, int32_t plate,
                      Direction facing) {
    if (!plates_has(cut->opens, enemy->plate) || !plates_any(cut->holds)) {
        return plates_has(cut->lost, enemy->plate);
    }
    PlateSet floor = plates_minus(walk_floor(&match->state.ground), cut->falls);
    floor = plates_minus(floor, cut->opens);
    return plates_has(cut->lost, enemy_bank(match, enemy, floor, plate, facing));
}

const Ability ABILITY_SWARM = {KEYS_SWARM, .swarms = true, .is_caught = is_caught};
