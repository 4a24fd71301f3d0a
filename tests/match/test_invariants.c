/* Long runs that must stay sound. The argument, if any, is the number of ticks of random play. */
#include "bot/hands.h"
#include "match/rules/rule_table.h"
#include "match/state/digest.h"
#include "match/state/validate.h"
#include "support/arena.h"
#include "support/test.h"

#include <stdlib.h>

static int64_t random_ticks = 100000;
static Match match;

/* What one tick is compared with. */
typedef struct {
    Player player;
    Enemy enemies[ENEMY_MAX];
    int32_t stalled[ENEMY_MAX];
} Watch;

static void check(bool holds, const char *what) {
    if (!holds) {
        fail_msg("island %d, seed %u, tick %d: %s", match.state.island, match.state.seed,
                 match.state.now, what);
    }
}

static void check_enemy(Watch *watch, int32_t slot) {
    const MatchState *state = &match.state;
    const Enemy *enemy = &state->enemies[slot];
    const Enemy *before = &watch->enemies[slot];
    if (enemy_is_aboard(enemy)) {
        check(island_plate_at(&match.island, enemy->position) == enemy->plate,
              "an enemy is off its plate");
    }
    if (enemy_is_aboard(enemy) && enemy_is_aboard(before)) {
        check(walk_within(enemy->position, before->position, ONE_UNIT / 2), "an enemy jumped");
    }
    bool has_way = state->ground.steps[enemy->plate] < ROUTE_BLOCKED ||
                   plates_equal(walk_floor(&state->ground), match.island.all);
    /* An enemy may stand still for the lure or the lesson, and a hunter stays with the player. */
    bool has_cause = enemy_is_lured(&match, enemy) || state->wave.waiting ||
                     enemy_rules(&match, enemy)->hunt_cm_s > 0;
    bool stays =
        enemy->state == ENEMY_WALKING && enemy->plate == before->plate && has_way && !has_cause;
    watch->stalled[slot] = stays ? watch->stalled[slot] + 1 : 0;
    check(watch->stalled[slot] < SECONDS(30), "an enemy is stuck");
    watch->enemies[slot] = *enemy;
}

static void check_tick(Watch *watch) {
    const MatchState *state = &match.state;
    const Player *player = &state->player;
    const char *fault = match_validate(&match);
    check(!fault, fault);
    check(state->event_count < EVENT_MAX && state->enemy_slots <= ENEMY_MAX, "a pool is full");
    if (player->state <= PLAYER_STRIKING) {
        check(island_plate_at(&match.island, player->position) == player->plate,
              "the player is off their plate");
    }
    if (player->returned_at != state->now && state->phase != PHASE_ARRIVAL) {
        check(walk_within(player->position, watch->player.position, ONE_UNIT), "the player jumped");
    }
    for (PlateSet loose = state->ground.detaching; plates_any(loose);) {
        check(state->ground.plates[plates_take(&loose)].until > state->now, "loose land hangs on");
    }
    check(state->streak >= 0 && state->streak <= match.rules.score.streak_max,
          "the streak is out of range");
    check(state->lure.until == 0 || plates_has(state->ground.standing, state->lure.plate),
          "the lure stands on nothing");
    watch->player = *player;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        check_enemy(watch, i);
    }
}

/* Left in peace, the player can always get back to the heart. */
static void check_way_home(void) {
    MatchState before = match.state;
    Bot bot;
    bot_start(&bot, SKILL_CAREFUL, 0);
    MatchState *state = &match.state;
    state->player.lives = 3;
    while (state->phase == PHASE_PLAY && state->ground.steps[state->player.plate] > 1) {
        state->player.shield_until = state->now + 2;
        state->heart.health = state->heart.health_max;
        match_tick(&match, hands_travel(&bot, &match, PLATE_HEART, (Vec2){0, 0}));
        check(state->now < before.now + SECONDS(120), "the player is stuck");
    }
    match_restore(&match, &before);
}

static Command random_command(Random *random) {
    uint32_t bits = random_next(random);
    Command command = {.moving = bits & 3,
                       .aiming = (bits & 12) == 0,
                       .buttons = bits >> 4 & bits >> 22 & BUTTONS_ALL};
    command.move = command.moving ? bits >> 10 & 63 : 0;
    command.aim = command.aiming ? bits >> 16 & 63 : 0;
    return command;
}

/* Spells of random commands, with spells of a bot between them so that late waves are reached. */
static void play_randomly(Random *random, int32_t limit, bool watched) {
    static Watch watch;
    Command command = {0};
    Bot bot;
    watch = (Watch){0};
    bot_start(&bot, random_between(random, 0, SKILL_COUNT - 1), 1);
    uint32_t salt = random_next(random);
    while (!match_over(&match) && match.state.now < limit) {
        if (random_between(random, 0, 7) == 0) {
            command = random_command(random);
        }
        bool bots_turn = random_hash(salt, match.state.now / 256) % 4 < salt % 4;
        match_tick(&match, bots_turn ? bot_command(&bot, &match) : command);
        if (!watched) {
            const char *fault = match_validate(&match);
            check(!fault, fault);
            continue;
        }
        check_tick(&watch);
        if (match.state.now % 1500 == 0) {
            check_way_home();
        }
    }
}

static MatchSetup random_setup(Random *random) {
    MatchSetup setup = {.mode = random_between(random, 0, MODE_COUNT - 1)};
    setup.island = random_between(random, 1, ISLAND_COUNT);
    setup.seed = random_next(random);
    setup.skipped_waves = random_between(random, 0, 5);
    return setup;
}

TEST(random_commands_keep_the_invariants) {
    Random random = random_stream(1, 1);
    Rules rules = *arena_rules();
    for (int64_t ticks = 0; ticks < random_ticks; ticks += match.state.now) {
        rules.heart.health = random_between(&random, 0, 1) ? 100 : 1500;
        rules.player.lives = rules.heart.health == 100 ? 3 : 9;
        match_start(&match, &rules, random_setup(&random));
        play_randomly(&random, SECONDS(600), true);
    }
}

TEST(random_commands_under_random_upgrades_keep_the_invariants) {
    Random random = random_stream(3, 3);
    for (int64_t ticks = 0; ticks < random_ticks; ticks += match.state.now) {
        arena_start_journey(&match, &random);
        play_randomly(&random, SECONDS(90), true);
        check(arena_save_and_load(&match, &match), "the saved state was refused");
    }
}

static void randomise(Rules *rules, Random *random) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        RuleSection section = rule_section(i);
        for (const RuleKey *key = section.keys; key < section.keys + section.key_count; key++) {
            int32_t *value = (int32_t *)((char *)rules + section.offset + key->offset);
            int32_t choice = random_between(random, 0, 7);
            if (key->type == RULE_NUMBER && choice < 3) {
                int32_t any = random_between(random, key->low, key->high);
                *value = choice == 0 ? key->low : choice == 1 ? key->high : any;
            }
        }
    }
    for (IslandRules *island = rules->islands; island < rules->islands + ISLAND_COUNT; island++) {
        island->recipe.plates_max = random_between(random, island->recipe.plates_min, PLATE_MAX);
    }
}

TEST(any_accepted_rule_values_run_soundly_and_save) {
    Random random = random_stream(2, 2);
    Error error;
    for (int64_t ticks = 0; ticks < random_ticks / 2; ticks += match.state.now) {
        Rules rules = *arena_rules();
        randomise(&rules, &random);
        check(rules_check(&rules, &error), error.message);
        match_start(&match, &rules, random_setup(&random));
        play_randomly(&random, random_between(&random, 1, SECONDS(90)), false);
        check(arena_save_and_load(&match, &match), "the saved state was refused");
    }
}

/* With harmless enemies, only the waves' clock can end these. */
TEST(no_stalemate_whatever_is_done_with_the_land) {
    Rules rules = *arena_rules();
    rules.heart.hunger_per_s = 0;
    for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        rules.enemies[kind].bite = rules.enemies[kind].blow = rules.enemies[kind].drain_per_s = 0;
    }
    for (int32_t round = 0; round < 2 * ISLAND_COUNT; round++) {
        int32_t tactic = round % 4;
        match_start(&match, &rules,
                    (MatchSetup){MODE_ISLAND, 1 + round % ISLAND_COUNT, 1,
                                 round < ISLAND_COUNT ? 0 : WAVE_MAX});
        while (!match_over(&match)) {
            Stamp now = match.state.now;
            Command wall = {.aiming = true, .aim = now / 80 * 21 % 64, .buttons = now / 4 % 2};
            if (tactic == 2 && now % SECONDS(3) == 0) {
                ground_crack(&match, match.island.neighbours[PLATE_HEART]);
            }
            Command lure = {.buttons = now % 2 * BUTTON_LURE};
            arena_run(&match, 1, tactic == 1 ? wall : tactic == 3 ? lure : (Command){0});
            check(now < SECONDS(15 * 60), "the match does not end");
        }
    }
}

/* No bot lasts this long, so the heart and the player are kept alive. */
TEST(a_long_endless_match_stays_sound) {
    static Watch watch;
    Bot bot;
    match_start(&match, arena_rules(), (MatchSetup){MODE_ENDLESS, 1, 3, 0});
    bot_start(&bot, SKILL_CAREFUL, 3);
    while (match.state.now < SECONDS(900)) {
        match.state.heart.health = match.state.heart.health_max;
        match.state.player.lives = 3;
        match_tick(&match, bot_command(&bot, &match));
        check_tick(&watch);
        assert_int_equal(match.state.result, RESULT_NONE);
    }
    assert_in_range(match.state.wave.number, 10, 200);
    assert_true(match.state.tally.kills > 250);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_commands_keep_the_invariants),
        cmocka_unit_test(any_accepted_rule_values_run_soundly_and_save),
        cmocka_unit_test(no_stalemate_whatever_is_done_with_the_land),
        cmocka_unit_test(a_long_endless_match_stays_sound),
    };
    if (argc > 1) {
        random_ticks = strtoll(argv[1], NULL, 10);
    }
    const struct CMUnitTest upgraded[] = {
        cmocka_unit_test(random_commands_under_random_upgrades_keep_the_invariants)};
    return RUN_UNDER_BOTH_RULESETS(tests) + cmocka_run_group_tests(upgraded, NULL, NULL);
}
