#include "match/heart.h"

#include "base/integer.h"
#include "match/events.h"

void heart_start(Match *match) {
    const HeartRules *rules = &match->rules.heart;
    int32_t percent = match_island_rules(match)->land_percent;
    match->state.heart = (Heart){
        .health = int_max(1, rules->health - match->state.journey.wounds),
        .health_max = rules->health,
        .land_floor = (match->island.plate_count * percent + 99) / 100,
    };
}

void heart_hurt(Match *match, int32_t damage) {
    MatchState *state = &match->state;
    if (damage > 0 && state->phase == PHASE_PLAY) {
        state->heart.health = int_max(0, state->heart.health - damage);
        state->heart.hurt_at = state->now;
        event_add(state, EVENT_HEART_HURT, damage, (Vec2){0, 0});
    }
}

void heart_heal(Match *match, int32_t amount) {
    MatchState *state = &match->state;
    amount = int_min(amount, state->heart.health_max - state->heart.health);
    if (amount > 0) {
        state->heart.health += amount;
        state->heart.healed_at = state->now;
        event_add(state, EVENT_HEART_HEALED, amount, (Vec2){0, 0});
    }
}

void heart_tick(Match *match) {
    MatchState *state = &match->state;
    Heart *heart = &state->heart;
    bool overdue = wave_is_overdue(&state->wave, state->now);
    int32_t shortfall = int_max(0, heart->land_floor - state->ground.land);
    heart->starving = overdue || shortfall > 0;
    int32_t period = ticks_of_ms(match->rules.heart.shrine_ms);
    if (period > 0 && state->island_tally.ticks % period == 0 && !heart->starving &&
        heart->health > 0) {
        heart_heal(match, plates_count(plates_and(state->ground.kinds[PLATE_SHRINE],
                                                  state->ground.standing)));
    }
    if (state->island_tally.ticks % TICKS_PER_SECOND != 0) {
        return;
    }
    const HeartRules *rules = &match->rules.heart;
    int32_t toll = shortfall * rules->hunger_per_s + (overdue ? rules->overdue_per_s : 0);
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (state->enemies[i].state == ENEMY_ROOTED) {
            toll += match->rules.enemies[state->enemies[i].kind].drain_per_s;
        }
    }
    heart_hurt(match, toll);
}
