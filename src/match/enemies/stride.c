/* Stride: the enemy is one foot of the colossus. The feet stamp at the player one after another, so
 * the player chooses where they stand. They are anchors, except while all of them are stuck after
 * their stamps. Even then the legs join them, so one foot on firm land holds up the others. */
#include "match/coast.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/player.h"
#include "match/walk.h"

enum { STEP_TICKS = 24, LATE_TICKS = TICKS_PER_SECOND };

static bool is_foot(const Enemy *enemy) {
    return ability_of(enemy)->strides && enemy_is_alive(enemy);
}

PlateSet stride_feet(const Match *match) {
    PlateSet feet = plates_none();
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        if (ability_of(enemy)->strides && enemy_is_aboard(enemy)) {
            plates_add(&feet, enemy->plate);
        }
    }
    return feet;
}

static int32_t feet_before(const Match *match, int32_t slot) {
    int32_t count = 0;
    for (int32_t i = 0; i < slot; i++) {
        count += is_foot(&match->state.enemies[i]);
    }
    return count;
}

int32_t stride_foot_count(const Match *match) {
    return feet_before(match, match->state.enemy_slots);
}

bool stride_is_stuck(const Match *match, Stamp when) {
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        if (is_foot(enemy) && (enemy->state != ENEMY_FREE || when >= enemy->until)) {
            return false;
        }
    }
    return true;
}

/* A foot goes for the player's plate, or the nearest that no other foot has and a cut can take. */
static int32_t target_of(const Match *match, const Enemy *foot) {
    const MatchState *state = &match->state;
    PlateSet free = plates_minus(walk_floor(&state->ground),
                                 plates_or(state->ground.detaching, coast_home(&match->island)));
    for (const Enemy *other = state->enemies; other < state->enemies + state->enemy_slots;
         other++) {
        if (is_foot(other) && other->state != ENEMY_ROOTED) {
            plates_remove(&free, other->state == ENEMY_WINDING ? other->target : other->plate);
        }
    }
    return plates_any(free) ? walk_nearest(&match->island, free, state->player.position)
                            : foot->plate;
}

/* Each foot has its turn in the cycle. A strike that is under way delays it. */
static bool begin(Match *match, Enemy *foot) {
    const MatchState *state = &match->state;
    const EnemyRules *rules = enemy_rules(match, foot);
    int32_t cycle = ticks_of_ms(rules->cycle_ms);
    int32_t turn =
        feet_before(match, (int32_t)(foot - state->enemies)) * ticks_of_ms(rules->stamp_ms);
    int32_t time = state->island_tally.ticks - turn;
    if (time < 0 || time % cycle >= LATE_TICKS || ground_is_braced(state)) {
        return false;
    }
    int32_t target = target_of(match, foot);
    enemy_wind(match, foot, ACT_ABILITY, target, match->island.sites[target],
               ticks_of_ms(rules->warning_ms));
    return true;
}

static void lift(Match *match, Enemy *foot) {
    enemy_fly(match, foot, foot->target, STEP_TICKS);
    foot->position = match->island.sites[foot->target];
    ground_settle(match);
}

static void stamp(Match *match, Enemy *foot) {
    const EnemyRules *rules = enemy_rules(match, foot);
    event_add(&match->state, EVENT_STAMP, 0, foot->position);
    enemy_enter(&match->state, foot, ENEMY_FREE, ticks_of_ms(rules->free_ms));
    if (walk_within(foot->position, match->state.player.position, enemy_reach(match, foot))) {
        player_hurt(match, rules->blow, foot->position);
    }
    ground_settle(match);
}

const Ability ABILITY_STRIDE = {.keys = KEYS_STRIDE,
                                .roots = true,
                                .strides = true,
                                .begin = begin,
                                .finish = lift,
                                .land = stamp};
