#include "support/arena.h"

#include "island/connect.h"
#include "match/coast.h"
#include "match/modifiers.h"
#include "match/ruleset.h"
#include "match/state/serialize.h"
#include "match/state/validate.h"
#include "support/test.h"

#include <string.h>

static const char LATER_RULES[] =
    "[ground]\n regrow_per_kill = 2\n unpaid_kills = 3\n"
    "[player]\n health = 5\n free_cancel = 1\n retry_ms = 10000\n"
    "heave_cm = 450\n heave_daze_ms = 3000\n heave_cooldown_ms = 2000\n"
    "[lure]\n life_ms = 8000\n cooldown_ms = 11000\n return_ms = 1000\n rage_ms = 1500\n"
    "[heart]\n shrine_ms = 6000\n"
    "[waves]\n group = 2\n linger = 4\n endless_speed_percent = 10\n endless_size_percent = 25\n"
    "[score]\n crowd = 5\n one_catch = 1\n multiplier_max = 12\n least_percent = 100\n"
    "streak_percent = 10\n streak_max = 10\n streak_dodge = 1\n"
    "shrine_percent = 25\n ember_percent = 100\n"
    "[crawler]\n lured_cm_s = 380\n"
    "[brute]\n hunt_cm_s = 220\n charge_cm = 800\n daze_ms = 2500\n"
    "[keeper]\n follow_ms = 3000\n"
    "[leaper]\n lured_cm_s = 450\n daze_ms = 3000\n"
    "[mason]\n lured_cm_s = 340\n guard_cm = 550\n"
    "[leg]\n warning_ms = 800\n blow = 2\n points = 40\n reach_cm = 200\n"
    "stamp_ms = 800\n free_ms = 7000\n cycle_ms = 11000\n drain_per_s = 1\n";

static Rules chosen;
static Match arena;

const Rules *arena_rules(void) {
    if (chosen.heart.health == 0) {
        rules_built_in(&chosen);
    }
    return &chosen;
}

Rules arena_rules_with(const char *text) {
    Rules rules = *arena_rules();
    Error error;
    if (!rules_read(&rules, (Text){"test", text, strlen(text)}, &error)) {
        fail_msg("%s", error.message);
    }
    return rules;
}

int arena_use_classic(void **fixture) {
    (void)fixture;
    ruleset_load(&chosen, RULESET_CLASSIC);
    return 0;
}

int arena_use_herding(void **fixture) {
    (void)fixture;
    ruleset_load(&chosen, RULESET_HERDING);
    return 0;
}

int arena_use_fixed(void **fixture) {
    arena_use_classic(fixture);
    chosen = arena_rules_with(LATER_RULES);
    return 0;
}

Match *arena_start(int32_t island, uint32_t seed) {
    match_start(&arena, arena_rules(), (MatchSetup){MODE_ISLAND, island, seed, 0});
    arena.rules.islands[island - 1].confirm_plates = 0;
    arena.state.wave.next_at = SECONDS(600);
    for (int32_t tick = 0; arena.state.phase == PHASE_ARRIVAL; tick++) {
        assert_true(tick < SECONDS(10));
        match_tick(&arena, (Command){0});
    }
    return &arena;
}

Match *arena_start_waves(const Rules *rules, MatchSetup setup) {
    match_start(&arena, rules, setup);
    assert_true(arena_await(&arena, EVENT_WAVE_STARTED, SECONDS(10)) > 0);
    return &arena;
}

void arena_run(Match *match, int32_t ticks, Command command) {
    for (int32_t i = 0; i < ticks; i++) {
        match_tick(match, command);
        const char *fault = match_validate(match);
        if (fault) {
            fail_msg("tick %d: %s", match->state.now, fault);
        }
    }
}

void arena_wait(Match *match, int32_t ticks) {
    arena_run(match, ticks, (Command){0});
}

bool arena_heard(const Match *match, EventKind kind) {
    for (int32_t i = 0; i < match->state.event_count; i++) {
        if (match->state.events[i].kind == kind) {
            return true;
        }
    }
    return false;
}

int32_t arena_await(Match *match, EventKind kind, int32_t limit) {
    for (int32_t ticks = 1; ticks <= limit; ticks++) {
        arena_wait(match, 1);
        if (arena_heard(match, kind)) {
            return ticks;
        }
    }
    return -1;
}

Enemy *arena_add(Match *match, EnemyKind kind, int32_t plate) {
    Enemy *enemy = enemy_call(match, kind, plate, 128, match->state.now + 1);
    enemy_enter(&match->state, enemy, ability_of(enemy)->roots ? ENEMY_ROOTED : ENEMY_WALKING, 0);
    enemy->position = match->island.sites[plate];
    return enemy;
}

void arena_add_crowd(Match *match, int32_t count, int32_t plate) {
    for (int32_t i = 0; i < count; i++) {
        enemy_enter(&match->state, arena_add(match, ENEMY_CRAWLER, plate), ENEMY_DAZED,
                    SECONDS(600));
    }
}

void arena_thin(Match *match, int32_t left) {
    for (int32_t i = 0; i < ENEMY_MAX; i++) {
        if (enemy_is_alive(&match->state.enemies[i]) && left-- <= 0) {
            match->state.enemies[i] = (Enemy){0};
        }
    }
}

void arena_press(Match *match, uint8_t buttons) {
    arena_run(match, 1, (Command){.buttons = buttons});
}

void arena_lure(Match *match, int32_t plate) {
    arena_stand(match, plate, 0);
    arena_press(match, BUTTON_LURE);
    assert_true(arena_heard(match, EVENT_LURE_PLANTED));
    arena_stand(match, PLATE_HEART, 0);
}

int32_t arena_cape(const Match *match, Direction side) {
    return coast_headland(match, match->island.all, side);
}

void arena_isolate(Match *match, PlateSet plates) {
    ground_crack(match, plates_minus(island_around(&match->island, plates), plates));
    assert_true(arena_await(match, EVENT_CHASM_OPENED, SECONDS(1)) > 0);
}

void arena_set_kind(Match *match, PlateSet plates, PlateKind kind) {
    while (plates_any(plates)) {
        match->state.ground.plates[plates_take(&plates)].kind = kind;
    }
    ground_recount(match);
}

bool arena_save_and_load(Match *from, Match *to) {
    static uint8_t bytes[MATCH_SERIALIZED_SIZE];
    Serializer out = {.to = bytes, .size = sizeof bytes};
    Serializer in = {.from = bytes, .size = sizeof bytes};
    match_serialize(from, &from->given_rules, &out);
    assert_true(!out.failed && out.used == sizeof bytes);
    match_serialize(to, &to->given_rules, &in);
    return !in.failed;
}

void arena_stand(Match *match, int32_t plate, Direction facing) {
    Player *player = &match->state.player;
    player->plate = plate;
    player->facing = facing;
    player->position = plate == PLATE_HEART ? walk_landing(&match->island, plate, (Vec2){0, 0})
                                            : match->island.sites[plate];
}

Strike arena_find(const Match *match, int32_t least, int32_t most) {
    for (int32_t plate = 0; plate < match->island.plate_count; plate++) {
        for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
            Cut cut = match_predict(match, plate, facing);
            PlateSet loose = plates_or(cut.falls, cut.holds);
            int32_t size = plates_count(island_take_chunk(&match->island, &loose));
            if (size >= least && size <= most && !plates_any(loose) &&
                !plates_has(plates_or(cut.falls, cut.holds), plate)) {
                return (Strike){plate, facing, cut};
            }
        }
    }
    fail_msg("no cut of %d to %d plates", least, most);
    return (Strike){0};
}

void arena_tap(Match *match, Strike strike) {
    arena_stand(match, strike.plate, strike.facing);
    arena_run(match, 1, (Command){.buttons = BUTTON_STRIKE});
    arena_wait(match, 1);
}

void arena_cut(Match *match, Strike strike) {
    arena_tap(match, strike);
    assert_true(arena_await(match, EVENT_CHASM_OPENED, SECONDS(1)) > 0);
}

int32_t arena_furthest(const Match *match, Strike strike, PlateSet set) {
    return coast_headland(match, set, strike.facing);
}

PlateSet arena_plates(const Match *match, PlateState state) {
    PlateSet set = plates_none();
    for (int32_t i = 0; i < match->island.plate_count; i++) {
        if (match->state.ground.plates[i].state == state) {
            plates_add(&set, i);
        }
    }
    return set;
}

void arena_start_journey(Match *match, Random *random) {
    Rules rules;
    rules_built_in(&rules);
    const ExpeditionRules *lists = &rules.expedition;
    Mode mode = expedition_mode(random_between(random, 1, DIFFICULTY_MAX));
    match_start(match, &rules, (MatchSetup){mode, 1, random_next(random), 0});
    Destination place = {.island = random_between(random, 1, ISLAND_COUNT)};
    place.seed = random_next(random);
    place.journey.stop = random_between(random, 0, lists->stops - 1);
    place.journey.twist = random_between(random, 1, modifiers_count(lists->twists, TWIST_MAX));
    place.journey.upgrades =
        random_next(random) >> (32 - modifiers_count(lists->upgrades, UPGRADE_MAX));
    match_arrive(match, place);
}
