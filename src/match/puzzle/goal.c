#include "match/puzzle/goal.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/puzzle/layout.h"

PlateSet puzzle_lost(const Match *match) {
    const Ground *ground = &match->state.ground;
    return plates_minus(puzzle_land(match), plates_or(ground->standing, ground->open));
}

int32_t puzzle_enemies_on(const Match *match, PlateSet plates) {
    int32_t count = 0;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        count += enemy_is_aboard(enemy) && plates_has(plates, enemy->plate);
    }
    return count;
}

PuzzleFailure puzzle_failure(const Match *match, const Cut *cut) {
    const PuzzleRules *rules = &match->rules.puzzle;
    PlateSet open = plates_or(match->state.ground.open, cut ? cut->opens : plates_none());
    PlateSet lost = plates_or(puzzle_lost(match), cut ? cut->lost : plates_none());
    if (match->state.tally.falls > 0 || (cut && cut->drops_player)) {
        return FAILURE_WARDEN;
    }
    if (match->state.puzzle.thrown + (cut ? puzzle_enemies_on(match, cut->opens) : 0) >
        rules->throws) {
        return FAILURE_THROW;
    }
    if (plates_any(plates_and(rules->kinds[PLATE_SHRINE], plates_or(open, lost)))) {
        return FAILURE_SHRINE;
    }
    if (plates_any(plates_and(rules->kinds[PLATE_EMBER], open))) {
        return FAILURE_EMBER;
    }
    return rules->most_lost > 0 && plates_count(lost) > rules->most_lost ? FAILURE_LAND
                                                                         : FAILURE_NONE;
}

uint64_t puzzle_enemies_left(const Match *match) {
    uint64_t left = 0;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        left |= (uint64_t)(enemy_is_alive(enemy) && !ability_of(enemy)->roots) << i;
    }
    return left;
}

PlateSet puzzle_embers_left(const Match *match) {
    const Ground *ground = &match->state.ground;
    return plates_and(ground->kinds[PLATE_EMBER], plates_or(ground->standing, ground->open));
}

int32_t puzzle_strikes_left(const Match *match) {
    return int_max(match->rules.puzzle.strikes - match->state.puzzle.made.count, 0);
}

bool puzzle_is_solved(const Match *match) {
    return puzzle_enemies_left(match) == 0 && !plates_any(puzzle_embers_left(match)) &&
           puzzle_failure(match, NULL) == FAILURE_NONE;
}
