#include "match/ground.h"

#include "base/integer.h"
#include "island/connect.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/lure.h"
#include "match/plate_kinds.h"
#include "match/player.h"
#include "match/puzzle/still.h"
#include "match/score.h"
#include "match/walk.h"

#include <string.h>

enum {
    REGROW_GAP = TICKS_PER_SECOND / 6,
    /* A chunk over `outlast_percent` holds this much longer than its chasm stays open. */
    OUTLAST_MARGIN = TICKS_PER_SECOND * 3 / 2,
};

Vec2 ground_centre(const Island *island, PlateSet set) {
    int32_t count = plates_count(set);
    Vec2 sum = {0, 0};
    while (plates_any(set)) {
        sum = vec2_add(sum, island->sites[plates_take(&set)]);
    }
    return (Vec2){sum.x / count, sum.z / count};
}

void ground_recount(Match *match) {
    Ground *ground = &match->state.ground;
    PlateSet by_state[PLATE_GONE + 1] = {{0}};
    ground->cracking = plates_none();
    memset(ground->kinds, 0, sizeof ground->kinds);
    for (int32_t i = 0; i < match->island.plate_count; i++) {
        plates_add(&by_state[ground->plates[i].state], i);
        plates_add(&ground->kinds[ground->plates[i].kind], i);
        if (ground->plates[i].opens_at != 0) {
            plates_add(&ground->cracking, i);
        }
    }
    ground->open = by_state[PLATE_OPEN];
    ground->detaching = by_state[PLATE_DETACHING];
    ground->falling = by_state[PLATE_FALLING];
    ground->standing = plates_or(by_state[PLATE_INTACT], ground->detaching);
    ground->land = plates_count(plates_or(ground->standing, ground->open));
    route_fill(match, walk_floor(ground), PLATE_HEART, ground->steps);
    lure_find_routes(match);
}

void ground_start(Match *match) {
    match->state.ground = (Ground){0};
    ground_recount(match);
    plate_kinds_deal(match);
}

static void change(Match *match, PlateSet set, PlateState to, Stamp until) {
    bool loose = to == PLATE_DETACHING || to == PLATE_FALLING;
    bool heavy = loose && ground_is_heavy(&match->rules, set);
    PlateSet copy = set;
    int32_t chunk = loose ? plates_take(&copy) : 0;
    while (plates_any(set)) {
        PlateLife *life = &match->state.ground.plates[plates_take(&set)];
        if (life->state != to) {
            life->was = life->state;
            life->since = match->state.now;
        }
        life->state = (uint8_t)to;
        life->until = until;
        life->chunk = (uint8_t)chunk;
        life->heavy = heavy;
        if (to == PLATE_OPEN || to == PLATE_FALLING) {
            life->opens_at = 0;
        }
    }
    ground_recount(match);
}

static void announce(Match *match, EventKind kind, PlateSet set) {
    event_add(&match->state, kind, plates_count(set), ground_centre(&match->island, set));
}

PlateSet ground_anchors(const Match *match, Stamp when) {
    PlateSet anchors = plates_one(PLATE_HEART);
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        if (ability_of(enemy)->roots && roots_hold(match, enemy, when)) {
            plates_add(&anchors, enemy->plate);
        }
    }
    return anchors;
}

PlateSet ground_held(const Match *match, PlateSet standing, Stamp when) {
    PlateSet anchors = ground_anchors(match, when);
    PlateSet held = island_connected(&match->island, standing, anchors);
    PlateSet feet = stride_feet(match);
    if (plates_any(plates_minus(feet, plates_minus(standing, held)))) {
        held = island_connected(&match->island, standing, plates_or(anchors, feet));
    }
    return held;
}

Stamp ground_deadline(const Match *match, PlateSet chunk, Stamp when) {
    const Ground *ground = &match->state.ground;
    PlateSet warned = plates_and(chunk, ground->detaching);
    if (plates_any(warned)) {
        return ground->plates[plates_take(&warned)].until;
    }
    const GroundRules *rules = &match->rules.ground;
    int32_t size = plates_count(chunk);
    int32_t largest = match->island.plate_count * rules->outlast_percent / 100;
    int32_t chasm = ticks_of_ms(rules->chasm_ms);
    if (size > largest) {
        return when + chasm + OUTLAST_MARGIN;
    }
    int32_t least = ticks_of_ms(rules->hold_ms);
    if (match->rules.cut.forks) {
        return when + least;
    }
    int32_t extra = int_max(0, chasm - 1 - least);
    return when + least +
           extra * (size - rules->light_plates) / (largest - rules->light_plates + 1);
}

int32_t ground_longest_hold_ms(const GroundRules *rules) {
    int32_t margin_ms = (OUTLAST_MARGIN + 1) * 1000 / TICKS_PER_SECOND;
    return rules->crack_ms + int_max(rules->hold_ms, rules->chasm_ms + margin_ms);
}

PlateSet ground_doomed(const Match *match) {
    PlateSet doomed = plates_none();
    for (PlateSet left = match->state.ground.detaching; plates_any(left);) {
        int32_t plate = plates_take(&left);
        const PlateLife *life = &match->state.ground.plates[plate];
        if (life->until - life->since < ticks_of_ms(match->rules.ground.chasm_ms)) {
            plates_add(&doomed, plate);
        }
    }
    return doomed;
}

static int32_t seams_torn(const Island *island, PlateSet chunk, PlateSet land) {
    PlateSet others = plates_minus(land, chunk);
    int32_t seams = 0;
    while (plates_any(chunk)) {
        seams += plates_count(plates_and(island->neighbours[plates_take(&chunk)], others));
    }
    return seams;
}

typedef struct {
    PlateSet plates;
    uint64_t enemies;
} Fall;

/* Starts the fall of `chunk`. The catch is scored at once, or added to *fall to be scored with the
 * rest that falls in this moment. */
static void drop(Match *match, PlateSet chunk, Fall *fall) {
    MatchState *state = &match->state;
    PlateSet land = plates_or(state->ground.standing, state->ground.open);
    Stamp gone_at = state->now + ticks_of_ms(match->rules.ground.fall_ms);
    event_add(state, EVENT_CHUNK_FELL, seams_torn(&match->island, chunk, land),
              ground_centre(&match->island, chunk));
    PlateSet shrines = plates_and(chunk, plates_of_kind(match, PLATE_SHRINE));
    if (plates_any(shrines)) {
        announce(match, EVENT_SHRINE_LOST, shrines);
    }
    change(match, chunk, PLATE_FALLING, gone_at);
    uint64_t enemies = enemies_drop(match, chunk, gone_at);
    if (match->rules.score.one_catch) {
        *fall = (Fall){plates_or(fall->plates, chunk), fall->enemies | enemies};
    } else {
        score_catch(match, chunk, enemies);
    }
    player_keep_footing(match);
}

static void settle(Match *match, Fall fall) {
    Ground *ground = &match->state.ground;
    Stamp now = match->state.now;
    PlateSet held = ground_held(match, ground->standing, now);
    PlateSet loose = plates_minus(ground->standing, held);
    PlateSet saved = plates_and(ground->detaching, held);
    if (plates_any(saved)) {
        announce(match, EVENT_CHUNK_SAVED, saved);
        change(match, saved, PLATE_INTACT, 0);
    }
    while (plates_any(loose)) {
        PlateSet chunk = island_take_chunk(&match->island, &loose);
        bool heavy = ground_is_heavy(&match->rules, chunk);
        Stamp deadline = heavy ? ground_deadline(match, chunk, now) : now;
        if (deadline <= now) {
            drop(match, chunk, &fall);
            continue;
        }
        if (!plates_any(plates_and(chunk, ground->detaching))) {
            announce(match, EVENT_CHUNK_GROANS, chunk);
        }
        change(match, chunk, PLATE_DETACHING, deadline);
    }
    score_catch(match, fall.plates, fall.enemies);
}

void ground_settle(Match *match) {
    settle(match, (Fall){0});
}

void ground_shake(Match *match, PlateSet plates) {
    for (plates = plates_minus(plates, plate_kinds_brittle(match)); plates_any(plates);) {
        match->state.ground.plates[plates_take(&plates)].shaken = true;
    }
}

void ground_crack(Match *match, PlateSet plates) {
    Ground *ground = &match->state.ground;
    plates = plates_and(plates, walk_floor(ground));
    plates_remove(&plates, PLATE_HEART);
    while (plates_any(plates)) {
        PlateLife *life = &ground->plates[plates_take(&plates)];
        life->shaken = false;
        life->cracked_at = match->state.now;
        life->opens_at = match->state.now + ticks_of_ms(match->rules.ground.crack_ms);
    }
    ground_recount(match);
}

static void rise(Match *match, PlateSet plates) {
    announce(match, EVENT_PLATE_ROSE, plates);
    change(match, plates, PLATE_INTACT, 0);
}

void ground_raise(Match *match, int32_t plate) {
    rise(match, plates_one(plate));
    ground_settle(match);
}

/* Returns the plates of `set` whose timer has run out. */
static PlateSet due(const MatchState *state, PlateSet set) {
    PlateSet found = plates_none();
    while (plates_any(set)) {
        int32_t plate = plates_take(&set);
        if (state->ground.plates[plate].until <= state->now) {
            plates_add(&found, plate);
        }
    }
    return found;
}

static void open_cracks(Match *match) {
    MatchState *state = &match->state;
    PlateSet opening = plates_none();
    PlateSet brittle = plate_kinds_brittle(match);
    for (PlateSet left = state->ground.cracking; plates_any(left);) {
        int32_t plate = plates_take(&left);
        if (state->ground.plates[plate].opens_at <= state->now) {
            state->ground.plates[plate].opens_at = 0;
            plates_add(&opening, plate);
            if (state->ground.plates[plate].shaken) {
                plates_add(&brittle, plate);
            }
        }
    }
    if (!plates_any(opening)) {
        return;
    }
    opening = plates_minus(opening, ground_anchors(match, state->now));
    brittle = plates_and(opening, brittle);
    opening = plates_minus(opening, brittle);
    if (plates_any(opening)) {
        announce(match, EVENT_CHASM_OPENED, opening);
    }
    change(match, opening, PLATE_OPEN, state->now + ticks_of_ms(match->rules.ground.chasm_ms));
    Fall fall = {0};
    if (plates_any(brittle)) {
        announce(match, EVENT_SHATTERED, brittle);
    }
    while (plates_any(brittle)) {
        drop(match, island_take_chunk(&match->island, &brittle), &fall);
    }
    settle(match, fall);
    enemies_keep_footing(match);
    player_keep_footing(match);
}

/* An open plate with no anchored land beside it waits until there is some. */
static void close_chasms(Match *match) {
    const Ground *ground = &match->state.ground;
    PlateSet ready = due(&match->state, ground->open);
    if (!plates_any(ready)) {
        return;
    }
    PlateSet held = ground_held(match, plates_or(ground->standing, ready), match->state.now);
    ready = plates_and(ready, held);
    if (plates_any(ready)) {
        rise(match, ready);
        ground_settle(match);
    }
}

void ground_add_growth(Match *match, int32_t plates) {
    Ground *ground = &match->state.ground;
    int32_t room = match->island.plate_count - ground->land + match->rules.ground.regrow_bank;
    ground->growth = int_min(ground->growth + plates, room);
}

/* Land regrows from the inside out. It never bridges to a chunk that holds, and never surrounds a
 * climbing or rooted enemy, which must stay on the coast. */
static void regrow(Match *match) {
    MatchState *state = &match->state;
    Ground *ground = &state->ground;
    const Island *island = &match->island;
    PlateSet land = plates_or(ground->standing, ground->open);
    PlateSet gone = plates_minus(island->all, plates_or(land, ground->falling));
    if (ground->growth <= 0 || state->now < ground->grows_at || !plates_any(gone)) {
        return;
    }
    ground->grows_at = state->now + REGROW_GAP;
    PlateSet shunned = plates_or(island_around(island, ground->detaching), enemies_shore(match));
    PlateSet firm = plates_minus(ground->standing, ground->detaching);
    PlateSet ready = plates_and(gone, island_around(island, firm));
    ready = plates_minus(ready, shunned);
    if (plates_any(ready)) {
        ground->growth--;
        rise(match, plates_one(walk_nearest(island, ready, (Vec2){0, 0})));
    }
}

void ground_tick(Match *match) {
    MatchState *state = &match->state;
    Ground *ground = &state->ground;
    if (++ground->growth_ticks >= ticks_of_ms(match->rules.ground.regrow_ms)) {
        ground->growth_ticks = 0;
        ground_add_growth(match, 1);
    }
    open_cracks(match);
    if (!ground_is_braced(state) && !time_is_still(match)) {
        close_chasms(match);
        regrow(match);
    }
    if (plates_any(due(state, ground->detaching))) {
        ground_settle(match);
    }
    PlateSet gone = due(state, ground->falling);
    if (plates_any(gone)) {
        plate_kinds_lose(match, gone);
        change(match, gone, PLATE_GONE, 0);
    }
}
