#include "support/arena.h"

#include "island/connect.h"
#include "match/coast.h"
#include "match/state/serialize.h"
#include "match/state/validate.h"
#include "support/test.h"

const Rules *arena_rules(void) {
    static Rules rules;
    if (rules.heart.health == 0) {
        rules_built_in(&rules);
    }
    return &rules;
}

Match *arena_start(int32_t island, uint32_t seed) {
    static Match match;
    match_start(&match, arena_rules(), (MatchSetup){MODE_ISLAND, island, seed, 0});
    match.rules.islands[island - 1].confirm_plates = 0;
    match.state.wave.next_at = SECONDS(600);
    while (match.state.phase == PHASE_ARRIVAL) {
        match_tick(&match, (Command){0});
    }
    return &match;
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

bool arena_save_and_load(Match *from, Match *to) {
    static uint8_t bytes[MATCH_SERIALIZED_SIZE];
    Serializer out = {.to = bytes, .size = sizeof bytes};
    Serializer in = {.from = bytes, .size = sizeof bytes};
    match_serialize(from, &from->rules, &out);
    assert_true(!out.failed && out.used == sizeof bytes);
    match_serialize(to, &to->rules, &in);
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
