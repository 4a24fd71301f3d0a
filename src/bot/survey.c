#include "bot/survey.h"

#include "base/integer.h"
#include "bot/style.h"
#include "match/cut_shape.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/lure.h"
#include "match/plate_kinds.h"
#include "match/walk.h"
#include "match/wave.h"

/* Values are in hundredths of a crawler. */
enum {
    ANCHOR_WORTH = 300,
    SECOND_COST = 40,
    LOYALTY = 25,    /* for the plan already held */
    STEP_TICKS = 28, /* to cross a plate */
    STICK_AIM_TICKS = 16,
    DPAD_AIM_TICKS = 40,
    FORESIGHT_CM = 600,
    DIRECTIONS_A_TICK = 8,
    STAND_REACH = 11 * ONE_UNIT,
    PACK_SPREAD = 9 * ONE_UNIT,
    HUNTER_WORTH = 250,
    SHRINE_COST = 1500,
    LAST_BONUS = 600, /* A cut that leaves nobody is worth more land. */
    CROWD_BONUS = 8,  /* A herder adds this for each pair of enemies in one cut. */
};

static bool is_noticed(const MatchState *state, const Style *style, const Enemy *enemy) {
    return enemy_is_alive(enemy) &&
           (enemy->state != ENEMY_WARNED || state->now - enemy->since >= style->reaction);
}

/* Returns the ticks until the enemy has its feet on the island, and any roots out. */
static int32_t wait_for(const MatchState *state, const Enemy *enemy) {
    bool ready = enemy_is_aboard(enemy) && !enemy_is_slamming(enemy);
    return ready ? 0 : int_max(1, enemy->until - state->now);
}

static int32_t wait_for_pack(const MatchState *state, const Enemy *enemy) {
    int32_t wait = 0;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *other = &state->enemies[i];
        if (other->state == ENEMY_WARNED &&
            walk_within(other->position, enemy->position, PACK_SPREAD)) {
            wait = int_max(wait, other->until - state->now);
        }
    }
    return wait;
}

/* Returns the plate that the enemy will have walked to by the time of a strike. */
static int32_t foresee(const Survey *survey, const Match *match, const Style *style,
                       const Enemy *enemy) {
    const MatchState *state = &match->state;
    const EnemyRules *rules = enemy_rules(match, enemy);
    int32_t steps = int_clamp(survey->steps[enemy->plate] % ROUTE_BLOCKED - 2, 0, 12);
    int32_t ticks = int_max(steps * STEP_TICKS, state->player.strike_ready - state->now);
    ticks = int_max(ticks + (style->dpad ? DPAD_AIM_TICKS : STICK_AIM_TICKS),
                    wait_for_pack(state, enemy));
    if (enemy->state != ENEMY_WALKING) {
        ticks -= enemy->until - state->now;
        ticks -= enemy->state == ENEMY_WARNED ? ticks_of_ms(match->rules.waves.climb_ms) : 0;
    }
    bool hunts = rules->hunt_cm_s > 0;
    int32_t speed = hunts ? rules->hunt_cm_s : rules->speed_cm_s * wave_speed_percent(match) / 100;
    int32_t cm = int_min(speed * int_max(ticks, 0) / TICKS_PER_SECOND, FORESIGHT_CM);
    cm += ability_of(enemy)->lunges ? rules->reach_cm : 0;
    Angle inland = hunts ? vec2_angle(vec2_sub(state->player.position, enemy->position))
                         : (Angle)(vec2_angle(enemy->position) + ANGLE_HALF);
    Vec2 point = walk_ahead(enemy->position, inland, length_of_cm(cm));
    int32_t plate = walk_plate_at(&match->island, walk_floor(&state->ground), point);
    return plate == PLATE_NONE ? enemy->plate : plate;
}

/* What may be cut before the heart starves, counting a couple of plates that soon grow back. When a
 * wave is overdue it starves anyway. */
static int32_t spare_land(const MatchState *state, PlateSet doomed) {
    if (wave_is_overdue(&state->wave, state->now)) {
        return PLATE_MAX;
    }
    return state->ground.land - plates_count(doomed) + 2 - state->heart.land_floor;
}

static bool mender_is_near(const Match *match, PlateSet fault) {
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        bool in_time = !match->rules.cut.forks ||
                       enemy_rules(match, enemy)->warning_ms < match->rules.ground.hold_ms;
        if (ability_of(enemy)->mends && in_time && enemy_is_alive(enemy) &&
            enemy->state != ENEMY_DAZED) {
            Vec2 gap = match->island.sites[walk_nearest(&match->island, fault, enemy->position)];
            if (walk_within(gap, enemy->position, enemy_reach(match, enemy))) {
                return true;
            }
        }
    }
    return false;
}

static int32_t time_cost(int32_t ticks) {
    return SECOND_COST * ticks / TICKS_PER_SECOND;
}

static void consider(Survey *survey, Plan plan) {
    if (survey->best.kind == PLAN_NONE || plan.value > survey->best.value) {
        survey->best = plan;
    }
}

/* A fork opens under the middle of a crowd, and throws the swarm there onto the land beside it. */
static PlateSet deadly_to_swarm(const Match *match, const Cut *cut) {
    return match->rules.cut.forks ? cut_shape_with_banks(match, cut) : cut->lost;
}

/* True if the bot expects `cut` to take the target. A bot that can heave will daze a leaper first.
 */
static bool takes(const Match *match, const Style *style, const Cut *cut, const Target *target,
                  bool mended) {
    const Enemy *enemy = &match->state.enemies[target->slot];
    bool leaps = ability_of(enemy)->leaps && enemy->state != ENEMY_DAZED && !match->rules.cut.stuns;
    if (leaps && enemy_rules(match, enemy)->daze_ms > 0 && !style_heaves(style, match)) {
        return false;
    }
    PlateSet deadly = ability_of(enemy)->swarms ? deadly_to_swarm(match, cut) : cut->lost;
    return plates_has(leaps || mended ? cut->falls : deadly, target->plate);
}

/* Returns what a herder adds to a cut's value, or INT32_MIN if it would rather gather more. */
static int32_t herder_bonus(const Survey *survey, const Match *match, const Cut *cut,
                            const Plan *plan) {
    int32_t count = __builtin_popcountll(plan->enemies);
    int32_t lured = 0;
    for (int32_t i = 0; i < survey->target_count; i++) {
        lured += enemy_rules(match, &match->state.enemies[survey->targets[i].slot])->lured_cm_s > 0;
    }
    bool special = plan->value > 100 * count;
    const Wave *wave = &match->state.wave;
    bool last = (wave->enemies_left == count && wave->number == wave->count) ||
                wave_is_overdue(wave, match->state.now);
    bool at_lure = lure_is_lit(&match->state) &&
                   plates_has(deadly_to_swarm(match, cut), match->state.lure.plate);
    if (!(last || wave->enemies_left == count || at_lure ||
          (special && (!lure_is_lit(&match->state) || lured < 3)) ||
          (count >= match->rules.score.crowd && 2 * count > lured))) {
        return INT32_MIN;
    }
    bool burns = plates_any(plates_and(cut->lost, plates_of_kind(match, PLATE_EMBER)));
    return last * LAST_BONUS + CROWD_BONUS * count * int_min(count - 1, 8) +
           burns * plan->value / 2 -
           SHRINE_COST * plates_count(plates_and(cut->lost, plates_of_kind(match, PLATE_SHRINE))) /
               (last ? 8 : 1);
}

static void consider_cut(Survey *survey, const Match *match, const Style *style, int32_t plate,
                         Direction facing, int32_t bonus) {
    int32_t delay = survey->steps[plate] * STEP_TICKS;
    int32_t at_best = bonus;
    int32_t beyond = 0;
    PlateSet under = plates_none();
    for (int32_t i = 0; i < survey->target_count; i++) {
        const Target *target = &survey->targets[i];
        if (plate_is_beyond(&match->tables, plate, facing, target->plate)) {
            delay = int_max(delay, target->wait);
            at_best += target->worth;
            beyond++;
            plates_add(&under, target->plate);
        }
    }
    /* Most cuts could not beat the best so far even if they took no empty land. */
    at_best -=
        time_cost(survey->steps[plate] * STEP_TICKS) + style->plate_cost * plates_count(under);
    bool herds = style_herds(style, match);
    at_best += herds ? at_best / 2 + CROWD_BONUS * beyond * beyond : 0;
    if (survey->best.kind != PLAN_NONE && at_best <= survey->best.value) {
        return;
    }
    Cut cut =
        match_predict_later(match, plate, facing, herds ? int_min(delay, 2 * STEP_TICKS) : delay);
    bool mended = plates_any(cut.holds) && mender_is_near(match, cut.opens);
    int32_t plates = plates_count(cut.lost);
    Plan plan = {PLAN_CUT, (uint8_t)plate, facing, (uint8_t)plates, 0, 0};
    for (int32_t i = 0; i < survey->target_count; i++) {
        const Target *target = &survey->targets[i];
        if (takes(match, style, &cut, target, mended)) {
            plan.enemies |= UINT64_C(1) << target->slot;
            plan.value += target->worth;
        }
    }
    int32_t spare = survey->spare;
    if (herds && plan.enemies != 0) {
        int32_t extra = herder_bonus(survey, match, &cut, &plan);
        if (extra == INT32_MIN) {
            return;
        }
        plan.value += extra;
        int32_t paid =
            int_max(0, __builtin_popcountll(plan.enemies) - match->rules.ground.unpaid_kills) *
            match->rules.ground.regrow_per_kill;
        plan.value -= style->plate_cost * 2 * int_max(0, plates - paid) +
                      style->hunger_cost * 2 * int_clamp(plates - spare - paid / 2, 0, plates);
    }
    plan.value -= style->hunger_cost * int_clamp(plates - spare, 0, plates);
    /* A straggler that would cost too much land is left to bite, and met again at the coast. */
    bool costly = survey->spare < PLATE_MAX && plan.value <= style->plate_cost * plates * 2 / 3;
    if (plan.value <= 0 || costly || plates_has(plates_or(cut.holds, cut.falls), plate)) {
        return;
    }
    if (!plates_equal(cut.lost, cut.falls)) {
        delay += ticks_of_ms(match->rules.ground.hold_ms) / 2;
    }
    plan.value -= style->plate_cost * plates + style->size_cost * int_max(0, plates - 2);
    plan.value += bonus - time_cost(delay);
    consider(survey, plan);
}

int32_t survey_ticks_to_lure(const Match *match, const Enemy *enemy) {
    const MatchState *state = &match->state;
    if (enemy->waits) {
        return 0;
    }
    fix16_t way = vec2_length(vec2_sub(enemy->position, state->lure.position)) - ONE_UNIT;
    int32_t ticks = int_max(
        0, way / (length_of_cm(enemy_rules(match, enemy)->lured_cm_s) / TICKS_PER_SECOND + 1));
    ticks += enemy->state == ENEMY_WALKING ? 0 : enemy->until - state->now;
    return ticks + (enemy->state == ENEMY_WARNED ? ticks_of_ms(match->rules.waves.climb_ms) : 0);
}

/* Returns where a herder expects a lured enemy: at the edge of the crowd, if it gets there in time.
 */
static Target lured_target(const Match *match, const Enemy *enemy, Target target) {
    const Lure *lure = &match->state.lure;
    int32_t ticks = survey_ticks_to_lure(match, enemy);
    bool far = !walk_within(enemy->position, lure->position, 2 * ONE_UNIT);
    if (far && ticks > 0 && match->state.now + ticks + LURE_MARGIN < lure->until &&
        enemy_rules(match, enemy)->guard_cm == 0) {
        target.plate = lure->plate;
        target.wait = ticks;
    }
    return target;
}

static void add_target(Survey *survey, const Match *match, const Style *style, int32_t slot) {
    const Enemy *enemy = &match->state.enemies[slot];
    const EnemyRules *rules = enemy_rules(match, enemy);
    bool roots = ability_of(enemy)->roots;
    Target target = {(uint8_t)slot, enemy->plate,
                     roots                  ? 2 * ANCHOR_WORTH
                     : rules->hunt_cm_s > 0 ? HUNTER_WORTH
                                            : 100,
                     wait_for(&match->state, enemy)};
    if (enemy_is_lured(match, enemy)) {
        target = lured_target(match, enemy, target);
    } else if (!roots && enemy->state != ENEMY_DAZED && !match->state.wave.waiting) {
        target.plate = (uint8_t)foresee(survey, match, style, enemy);
    }
    survey->targets[survey->target_count++] = target;
}

void survey_begin(Survey *survey, const Match *match, const Style *style, Plan held) {
    const MatchState *state = &match->state;
    PlateSet floor = plates_minus(walk_floor(&state->ground), state->ground.detaching);
    survey->target_count = 0;
    survey->looked = 0;
    survey->best = (Plan){0};
    survey->site = (Site){0};
    route_fill(match, floor, state->player.plate, survey->steps);
    PlateSet doomed = ground_doomed(match);
    survey->spare = spare_land(state, doomed);
    bool anchor_loose = false;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (!is_noticed(state, style, enemy) ||
            (plates_has(doomed, enemy->plate) && !ability_of(enemy)->leaps)) {
            continue;
        }
        bool strides = ability_of(enemy)->strides;
        bool loose = enemy->state == ENEMY_FREE || enemy_is_slamming(enemy) ||
                     (match->rules.cut.uproots && !strides);
        if (!ability_of(enemy)->roots || loose) {
            anchor_loose |= ability_of(enemy)->roots;
            add_target(survey, match, style, i);
        } else if (style->range != RANGE_HEART && !strides) {
            int32_t steps = survey->steps[enemy->plate];
            int32_t ticks = (steps < ROUTE_BLOCKED ? steps + 2 : 16) * STEP_TICKS;
            bool same = held.kind == PLAN_BAIT && held.plate == enemy->plate;
            int32_t value = ANCHOR_WORTH + same * LOYALTY - time_cost(ticks);
            consider(survey, (Plan){PLAN_BAIT, enemy->plate, 0, 0, value, UINT64_C(1) << i});
        }
    }
    survey->stands = plates_none();
    for (floor = plates_and(floor, style_range(style, match, anchor_loose)); plates_any(floor);) {
        int32_t plate = plates_take(&floor);
        if (survey->steps[plate] < ROUTE_BLOCKED && state->ground.steps[plate] < ROUTE_BLOCKED) {
            plates_add(&survey->stands, plate);
        }
    }
    if (held.kind == PLAN_CUT && plates_has(survey->stands, held.plate)) {
        consider_cut(survey, match, style, held.plate, held.facing,
                     state->player.controls.armed ? 3 * LOYALTY : LOYALTY);
    }
}

/* The stand whose fault runs closest behind `target`, allowing for the walk there. */
static int32_t tightest_stand(const Survey *survey, const Match *match, Direction facing,
                              int32_t target) {
    const Island *island = &match->island;
    const int16_t *reach = match->tables.reach[facing];
    int32_t limit = plate_near_reach(&match->tables, facing, target);
    int32_t best = PLATE_NONE;
    int32_t most = 0;
    for (PlateSet left = survey->stands; plates_any(left);) {
        int32_t plate = plates_take(&left);
        int32_t merit = reach[plate] + 4 * REACH_UNIT - survey->steps[plate] * REACH_UNIT / 3;
        if (reach[plate] < limit && merit > most &&
            walk_within(island->sites[plate], island->sites[target], STAND_REACH)) {
            most = merit;
            best = plate;
        }
    }
    return best;
}

static void try_direction(Survey *survey, const Match *match, const Style *style,
                          Direction facing) {
    PlateSet stands = plates_none();
    PlateSet seen = plates_none();
    for (int32_t i = 0; i < survey->target_count; i++) {
        int32_t target = survey->targets[i].plate;
        if (plates_has(seen, target) ||
            !plate_is_beyond(&match->tables, PLATE_HEART, facing, target)) {
            continue;
        }
        plates_add(&seen, target);
        int32_t stand = tightest_stand(survey, match, facing, target);
        plates_add(&stands, stand == PLATE_NONE ? PLATE_HEART : stand);
        if (plate_is_beyond(&match->tables, match->state.player.plate, facing, target)) {
            plates_add(&stands, match->state.player.plate);
        }
    }
    for (stands = plates_and(stands, survey->stands); plates_any(stands);) {
        consider_cut(survey, match, style, plates_take(&stands), facing, 0);
    }
}

bool survey_continue(Survey *survey, const Match *match, const Style *style) {
    bool seeks_site = style_herds(style, match) && !lure_is_lit(&match->state);
    PlateSet future = seeks_site ? site_future_land(match) : plates_none();
    for (int32_t i = 0; i < DIRECTIONS_A_TICK && survey->looked < DIRECTION_COUNT; i++) {
        /* An odd stride visits every direction, and spreads the busy ones over the ticks. */
        Direction facing = direction_add(0, survey->looked++ * 25);
        try_direction(survey, match, style, facing);
        if (seeks_site && facing % 2 == 0) {
            site_consider(&survey->site, match, style, survey->steps, future, facing);
        }
    }
    return survey->looked == DIRECTION_COUNT;
}
