/* Mend: the enemy closes the nearest open plate within its reach. */
#include "island/connect.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/walk.h"

static bool begin(Match *match, Enemy *enemy) {
    const Ground *ground = &match->state.ground;
    if (!plates_any(ground->open)) {
        return false;
    }
    PlateSet gaps = plates_and(ground->open, island_around(&match->island, ground->standing));
    int32_t gap = walk_nearest(&match->island, gaps, enemy->position);
    return plates_any(gaps) && enemy_try_ability(match, enemy, gap, match->island.sites[gap]);
}

static void mend(Match *match, Enemy *enemy) {
    const Ground *ground = &match->state.ground;
    if (plates_has(ground->open, enemy->target) &&
        plates_any(plates_and(match->island.neighbours[enemy->target], ground->standing))) {
        ground_raise(match, enemy->target);
    }
}

const Ability ABILITY_MEND = {KEYS_WALKER_WITH_REACH, .mends = true, .begin = begin,
                              .finish = mend};
