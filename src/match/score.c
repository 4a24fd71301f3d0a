#include "match/score.h"

#include "base/integer.h"
#include "island/connect.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/heart.h"
#include "match/plate_kinds.h"
#include "match/walk.h"

static void add_points(Tally *tally, int32_t points) {
    tally->score = int_min(tally->score + points, SCORE_MAX);
}

static void add_catch(Tally *tally, Catch caught) {
    add_points(tally, caught.points);
    tally->kills += caught.enemies;
    tally->killing_chunks++;
    tally->killing_plates += caught.plates;
    if (caught.points > tally->best.points || tally->best.enemies == 0) {
        tally->best = caught;
    }
}

/* `lost` is all the land that goes, so that a shrine on it no longer counts. */
static int32_t points_of(const Match *match, PlateSet chunk, uint64_t enemies, PlateSet lost) {
    const ScoreRules *rules = &match->rules.score;
    int32_t worth = 0;
    for (uint64_t left = enemies; left != 0; left &= left - 1) {
        worth += match->rules.enemies[match->state.enemies[__builtin_ctzll(left)].kind].points;
    }
    int32_t count = __builtin_popcountll(enemies);
    int32_t multiplier = rules->multiplier_max > 0 ? int_min(count, rules->multiplier_max) : count;
    int32_t points = worth * multiplier - rules->plate_cost * plates_count(chunk);
    points = int_max(points, worth * rules->least_percent / 100);
    PlateSet shrines = plates_and(plates_of_kind(match, PLATE_SHRINE),
                                  plates_minus(match->state.ground.standing, lost));
    bool burns = plates_any(plates_and(chunk, plates_of_kind(match, PLATE_EMBER)));
    int32_t percent = 100 + match->state.streak * rules->streak_percent +
                      plates_count(shrines) * rules->shrine_percent + burns * rules->ember_percent;
    return (int32_t)((int64_t)points * percent / 100);
}

/* A swarm that stands on the fault is thrown onto the nearest heavy chunk. */
static int32_t points_on(const Match *match, const Cut *cut, PlateSet chunk) {
    uint64_t aboard = 0;
    for (uint64_t left = cut->caught; left != 0; left &= left - 1) {
        int32_t slot = __builtin_ctzll(left);
        int32_t plate = match->state.enemies[slot].plate;
        if (plates_has(cut->opens, plate)) {
            plate = walk_nearest(&match->island, plates_and(cut->holds, cut->lost),
                                 match->island.sites[plate]);
        }
        aboard |= (uint64_t)plates_has(chunk, plate) << slot;
    }
    return points_of(match, chunk, aboard,
                     plates_or(cut->opens, plates_or(cut->falls, cut->holds)));
}

int32_t score_of_cut(const Match *match, const Cut *cut) {
    if (cut->caught == 0) {
        return 0;
    }
    PlateSet together = match->rules.score.one_catch ? cut->falls : plates_none();
    int32_t points = points_on(match, cut, together);
    for (PlateSet left = plates_minus(cut->lost, together); plates_any(left);) {
        PlateSet chunk = island_take_chunk(&match->island, &left);
        Stamp falls_at = ground_deadline(match, chunk, match->state.now);
        /* Heavy chunks that hold equally long fall in the same moment. */
        for (PlateSet rest = left; match->rules.score.one_catch && plates_any(rest);) {
            PlateSet other = island_take_chunk(&match->island, &rest);
            if (ground_deadline(match, other, match->state.now) == falls_at) {
                chunk = plates_or(chunk, other);
            }
        }
        left = plates_minus(left, chunk);
        points += points_on(match, cut, chunk);
    }
    return points;
}

void score_catch(Match *match, PlateSet chunk, uint64_t enemies) {
    MatchState *state = &match->state;
    const Rules *rules = &match->rules;
    if (enemies == 0 || state->phase != PHASE_PLAY) {
        return;
    }
    Catch caught = {.plates = plates_count(chunk),
                    .centre = ground_centre(&match->island, chunk),
                    .at = state->now};
    caught.enemies = __builtin_popcountll(enemies);
    caught.points = points_of(match, chunk, enemies, plates_or(chunk, state->ground.detaching));
    add_catch(&state->tally, caught);
    add_catch(&state->island_tally, caught);
    state->last_catch = caught;
    event_add(state, EVENT_CATCH, caught.enemies, caught.centre);
    int32_t crowd = int_max(0, caught.enemies - rules->score.crowd + 1);
    int32_t paid = int_max(0, caught.enemies - rules->ground.unpaid_kills);
    ground_add_growth(match, paid * rules->ground.regrow_per_kill);
    state->wave.waiting &= crowd == 0;
    score_move_streak(match, crowd > 0);
    heart_heal(match, crowd * rules->score.crowd_health);
}

int32_t score_for_next_medal(const IslandRules *island, Medal medal) {
    const int32_t scores[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = island->silver,
        [MEDAL_SILVER] = island->gold,
        [MEDAL_GOLD] = island->platinum > 0 ? island->platinum : NO_NEXT_MEDAL,
        [MEDAL_PLATINUM] = NO_NEXT_MEDAL,
    };
    return scores[medal];
}

void score_island(Match *match) {
    MatchState *state = &match->state;
    const IslandRules *island = match_island_rules(match);
    int32_t spare = int_max(0, island->par_s - state->island_tally.ticks / TICKS_PER_SECOND);
    state->time_bonus =
        match->setup.skipped_waves > 0 ? 0 : spare * match->rules.score.second_bonus;
    add_points(&state->tally, state->time_bonus);
    add_points(&state->island_tally, state->time_bonus);
    state->medal = MEDAL_BRONZE;
    while (state->island_tally.score >= score_for_next_medal(island, state->medal)) {
        state->medal++;
    }
}
