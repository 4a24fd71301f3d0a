/* Mend: the enemy closes the nearest open plate within its reach. If it guards, it also keeps the
 * plate under it from opening, and stands short of the lure, where the fault would run. */
#include "island/connect.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/walk.h"

PlateSet mend_pinned(const Match *match) {
    PlateSet pinned = plates_none();
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        /* One that is about to land counts already, because it may land during the wind-up. */
        bool lands = enemy->state == ENEMY_AIRBORNE && enemy->act != ACT_HEAVED &&
                     enemy_rules(match, enemy)->guard_cm > 0;
        if (lands || enemy_is_pinning(match, enemy)) {
            plates_add(&pinned, enemy->plate);
        }
    }
    return pinned;
}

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

const Ability ABILITY_MEND = {KEYS_MEND, .mends = true, .begin = begin, .finish = mend};
