#include "match/score.h"

#include "base/integer.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/heart.h"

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

void score_catch(Match *match, PlateSet chunk, uint64_t enemies) {
    MatchState *state = &match->state;
    const Rules *rules = &match->rules;
    if (enemies == 0 || state->phase != PHASE_PLAY) {
        return;
    }
    Catch caught = {.plates = plates_count(chunk),
                    .centre = ground_centre(&match->island, chunk),
                    .at = state->now};
    int32_t worth = 0;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (enemies >> i & 1) {
            caught.enemies++;
            worth += rules->enemies[state->enemies[i].kind].points;
        }
    }
    caught.points = int_max(0, worth * caught.enemies - rules->score.plate_cost * caught.plates);
    add_catch(&state->tally, caught);
    add_catch(&state->island_tally, caught);
    state->last_catch = caught;
    event_add(state, EVENT_CATCH, caught.enemies, caught.centre);
    int32_t crowd = int_max(0, caught.enemies - rules->score.crowd + 1);
    ground_add_growth(match, caught.enemies * rules->ground.regrow_per_kill);
    heart_heal(match, crowd * rules->score.crowd_health);
}

void score_island(Match *match) {
    MatchState *state = &match->state;
    const IslandRules *island = match_island_rules(match);
    int32_t spare = int_max(0, island->par_s - state->island_tally.ticks / TICKS_PER_SECOND);
    state->time_bonus =
        match->setup.skipped_waves > 0 ? 0 : spare * match->rules.score.second_bonus;
    add_points(&state->tally, state->time_bonus);
    add_points(&state->island_tally, state->time_bonus);
    int32_t score = state->island_tally.score;
    state->medal = MEDAL_BRONZE;
    if (score >= island->silver) {
        state->medal = score >= island->gold ? MEDAL_GOLD : MEDAL_SILVER;
    }
}
