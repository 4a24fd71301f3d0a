#include "base/integer.h"
#include "match/ruleset.h"
#include "support/script.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const MatchSetup SETUP = {.mode = MODE_ISLAND, .island = 2, .seed = 77};

TEST(a_recorded_match_is_ok_with_its_result_and_splits) {
    Rules rules;
    ruleset_load(&rules, RULESET_CLASSIC);
    Take *take = take_start(&rules, SETUP);
    int32_t waves = take->match.state.wave.count;
    take_play(take, REPLAY_TICKS_MAX);
    recorder_end(take->recorder, &take->match);
    Replay replay;
    Verdict verdict;
    script_parse(&take->script, &replay);
    assert_true(replay_verify(&verdict, &replay, NULL, NULL));
    assert_int_equal(verdict.status, VERDICT_OK);
    assert_int_equal(verdict.outcome.result, RESULT_WON);
    assert_int_equal(verdict.outcome.ticks, take->match.state.now);
    assert_int_equal(verdict.outcome.state, state_digest(&take->match.state).whole);
    assert_true(verdict.official && !verdict.outcome.assisted);
    assert_int_equal(verdict.split_count, waves);
    for (int32_t i = 0; i < waves; i++) {
        assert_int_equal(verdict.splits[i].wave, i + 1);
        assert_int_equal(verdict.splits[i].island_won, i + 1 == waves);
    }
    assert_int_equal(verdict.splits[waves - 1].time, verdict.outcome.time);
    verdict_free(&verdict);
    replay_free(&replay);
    take_free(take);
}

/* Found without any check: by running both lists of commands side by side. */
static int32_t first_tick_that_differs(const Replay *replay, int32_t changed, Command command) {
    static Match a;
    static Match b;
    match_start(&a, &replay->rules, replay->setup);
    b = a;
    for (int32_t tick = 0; tick < replay->tick_count; tick++) {
        match_tick(&a, replay->commands[tick]);
        match_tick(&b, tick == changed ? command : replay->commands[tick]);
        if (tick >= changed && state_digest(&a.state).whole != state_digest(&b.state).whole) {
            return tick;
        }
    }
    return -1;
}

TEST(a_changed_command_desyncs_at_the_first_tick_that_differs) {
    Script script = script_record(NULL, SETUP, 500);
    Replay replay;
    script_parse(&script, &replay);
    Random random = random_stream(3, 3);
    int32_t desyncs = 0;
    for (int32_t round = 0; round < 100; round++) {
        int32_t tick = random_between(&random, 0, replay.tick_count - 1);
        Command original = replay.commands[tick];
        Command command = {.moving = true, .move = random_between(&random, 0, 63)};
        command.buttons = random_between(&random, 0, BUTTONS_ALL);
        int32_t expected = first_tick_that_differs(&replay, tick, command);

        Verdict verdict;
        replay.commands[tick] = command;
        assert_true(replay_verify(&verdict, &replay, NULL, NULL));
        replay.commands[tick] = original;
        assert_int_equal(verdict.desync.tick, expected);
        assert_int_equal(verdict.status == VERDICT_DESYNC, expected >= 0);
        desyncs += expected >= 0;
        verdict_free(&verdict);
    }
    assert_in_range(desyncs, 50, 99);
    replay_free(&replay);
    script_free(&script);
}

TEST(a_choice_is_covered_by_the_checksum_and_by_the_checks) {
    Script script = script_record(NULL, SETUP, 300);
    script_replace(&script, "60 wait", "59 wait\n1 choice=2");
    Replay replay;
    script_parse(&script, &replay);
    assert_true(replay.edited);
    replay_free(&replay);
    Verdict verdict = script_verify(&script);
    assert_int_equal(verdict.status, VERDICT_DESYNC);
    assert_int_equal(verdict.desync.tick, 59);
    script_free(&script);
}

TEST(an_edit_in_the_text_is_a_desync_or_unchecked) {
    Script script = script_record(NULL, SETUP, 300);
    script_replace(&script, "60 wait", "59 wait\n1 up");
    Verdict verdict = script_verify(&script); /* commands do nothing during the arrival */
    assert_int_equal(verdict.status, VERDICT_UNCHECKED);
    assert_true(verdict.outcome.assisted);

    script_replace(&script, "1 up", "1 up\n35 wait\n1 dash");
    verdict = script_verify(&script);
    assert_int_equal(verdict.status, VERDICT_DESYNC);
    assert_int_equal(verdict.desync.tick, 95);
    assert_int_equal(verdict.desync.part, PART_PLAYER);
    script_free(&script);
}

static void spoil(MatchState *state, StatePart part) {
    int32_t *const FIELDS[] = {
        &state->phase_until,      &state->ground.plates[9].until, &state->player.lives,
        &state->enemies[0].until, &state->heart.health,           &state->wave.number,
        &state->tally.falls,
    };
    state->enemy_slots = ENEMY_MAX;
    *FIELDS[part] += 1;
}

/* As if the recording machine had a fault in one part, which spread to the rest a tick later. */
static Desync desync_of_fault(const Take *start, StatePart part, int32_t tick, bool spreads) {
    Match match = start->match;
    Check recorded = {.first = 600};
    Check found = recorded;
    for (int32_t i = 0; i < CHECK_TICKS_MAX; i++) {
        match_tick(&match, (Command){0});
        MatchState faulty = match.state;
        for (int32_t other = 0; other < CHECK_PART_COUNT; other++) {
            if ((i == tick && other == (int32_t)part) || (i > tick && spreads)) {
                spoil(&faulty, (StatePart)other);
            }
        }
        check_add(&recorded, &faulty);
        check_add(&found, &match.state);
    }
    return check_compare(&recorded, &found);
}

TEST(a_desync_names_the_part_that_went_wrong_first) {
    Take *take = take_start(NULL, SETUP);
    take_play(take, 300);
    int32_t named = 0;
    for (int32_t i = 0; i < CHECK_PART_COUNT * 50; i++) {
        StatePart part = (StatePart)(i % CHECK_PART_COUNT);
        int32_t tick = i / CHECK_PART_COUNT;
        Desync passing = desync_of_fault(take, part, tick, false);
        assert_int_equal(passing.tick, 600 + tick);
        assert_int_equal(passing.part, part);
        assert_int_equal(passing.parts, 1 << part);
        Desync spreading = desync_of_fault(take, part, tick, true);
        assert_int_equal(spreading.tick, 600 + tick);
        assert_int_equal(spreading.parts, (1 << CHECK_PART_COUNT) - 1);
        named += spreading.part == part;
    }
    assert_true(named >= CHECK_PART_COUNT * 50 * 9 / 10); /* 30 in 31 are expected */
    take_free(take);
}

static void retune(void *user, const char *name, const char *value) {
    int64_t number;
    Error error;
    char changed[24];
    Rules rules = *(const Rules *)user;
    if (slice_number(slice_of(value), name, 0, INT32_MAX, &number, &error)) {
        snprintf(changed, sizeof changed, "%d", (int)(number - 1));
        if (rules_set(&rules, slice_of(name), slice_of(changed), &error) &&
            rules_check(&rules, &error)) {
            *(Rules *)user = rules;
        }
    }
}

TEST(a_replay_from_before_a_retuning_still_verifies) {
    Rules today;
    rules_built_in(&today);
    Rules before = today;
    rules_each(&today, retune, &before);
    Script script = script_record(&before, SETUP, 1500);
    Verdict verdict = script_verify(&script);
    assert_int_equal(verdict.status, VERDICT_OK);
    assert_false(verdict.official);

    Replay replay;
    script_parse(&script, &replay);
    replay.rules = today;
    assert_true(replay_verify(&verdict, &replay, NULL, NULL));
    assert_int_equal(verdict.status, VERDICT_DESYNC);
    verdict_free(&verdict);
    replay_free(&replay);
    script_free(&script);
}

/* Island 1 alone, and no values for the enemies that it does not call. */
static Rules rules_of_a_smaller_game(void) {
    Rules rules;
    rules_built_in(&rules);
    memset(&rules.islands[1], 0, sizeof rules.islands - sizeof rules.islands[0]);
    memset(&rules.enemies[ENEMY_MASON], 0, sizeof rules.enemies[0]);
    memset(&rules.expedition, 0, sizeof rules.expedition);
    return rules;
}

TEST(a_replay_from_before_an_island_or_an_enemy_was_added_still_verifies) {
    Rules before = rules_of_a_smaller_game();
    Script campaign =
        script_record(&before, (MatchSetup){MODE_CAMPAIGN, 1, 0, 0}, REPLAY_TICKS_MAX);
    Verdict verdict = script_verify(&campaign);
    assert_true(verdict.status == VERDICT_OK && verdict.outcome.result == RESULT_WON);
    Script endless = script_record(&before, (MatchSetup){MODE_ENDLESS, 1, 1, WAVE_MAX}, 600);
    assert_int_equal(script_verify(&endless).status, VERDICT_OK);
    script_free(&campaign);
    script_free(&endless);
}

TEST(an_island_or_an_enemy_that_comes_into_play_needs_its_values) {
    const char *cases[][3] = {
        {"island 1", "island 2", "its rules have no island 2"},
        {"rule island1.wave1 ", "rule island1.wave1 1 mason", "mason.warning_ms is 0"},
        {"seed ", "rule island3.plates_min 50", "island2.plates_min is 0"},
    };
    Rules before = rules_of_a_smaller_game();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Script script = script_record(&before, (MatchSetup){MODE_ISLAND, 1, 1, 0}, 60);
        Replay replay;
        Error error;
        script_replace_line(&script, cases[i][0], cases[i][1]);
        assert_false(replay_parse(&replay, script_text(&script), &error));
        assert_contains(error.message, cases[i][2]);
        script_free(&script);
    }
}

static void change_one_rule(void *user, const char *name, const char *value) {
    Rules before;
    rules_built_in(&before);
    Rules after = before;
    retune(&after, name, value);
    if (rules_digest(&before) == rules_digest(&after)) {
        return;
    }
    Script script = script_of(((const Script *)user)->bytes);
    char old[80];
    char line[80];
    int64_t number = 0;
    slice_number(slice_of(value), name, 0, INT32_MAX, &number, &(Error){""});
    snprintf(old, sizeof old, "rule %s ", name);
    snprintf(line, sizeof line, "rule %s %d", name, (int)(number - 1));
    script_replace_line(&script, old, line);
    Verdict verdict = script_verify(&script);
    assert_false(verdict.official);
    assert_true(verdict.status == VERDICT_DESYNC || verdict.status == VERDICT_UNCHECKED);
    script_free(&script);
}

TEST(a_changed_rule_value_is_never_official) {
    Rules rules;
    ruleset_load(&rules, RULESET_CLASSIC);
    Script script = script_record(&rules, SETUP, 5);
    assert_true(script_verify(&script).official);
    rules_each(&rules, change_one_rule, &script);
    script_free(&script);
}

TEST(claims_are_recomputed_even_under_a_sound_checksum) {
    Script honest = script_record(NULL, SETUP, 300);
    Outcome truth = script_verify(&honest).outcome;
    for (int32_t lie = 0; lie < 5; lie++) {
        Replay replay;
        script_parse(&honest, &replay);
        replay.claimed.result = lie == 0 ? RESULT_WON : truth.result;
        replay.claimed.time -= lie == 1;
        replay.claimed.ticks -= lie == 2;
        replay.claimed.score += lie == 3;
        replay.claimed.state += lie == 4;
        Script forged = {0};
        replay_write(&(ReplayWriter){0}, &replay, script_sink(&forged));
        Verdict verdict = script_verify(&forged);
        assert_int_equal(verdict.status, VERDICT_UNCHECKED);
        assert_int_equal(verdict.outcome.result, RESULT_NONE);
        assert_true(verdict.outcome.time == truth.time && verdict.outcome.ticks == 300);
        assert_true(verdict.outcome.score == truth.score && verdict.outcome.state == truth.state);
        script_free(&forged);
        replay_free(&replay);
    }
    script_free(&honest);
}

TEST(no_line_can_be_removed_or_repeated_unnoticed) {
    Take *take = take_start(NULL, SETUP);
    take_play(take, 100);
    recorder_note(take->recorder, NOTE_PAUSE, take->now_ms);
    recorder_note(take->recorder, NOTE_SLOW_MOTION, take->now_ms);
    take_play(take, 100);
    recorder_end(take->recorder, &take->match);
    const char *text = take->script.bytes;
    for (const char *line = strstr(text, "\nstart") + 1; *line; line = strchr(line, '\n') + 1) {
        char copy[512];
        int length = snprintf(copy, sizeof copy, "%.*s\n", (int)strcspn(line, "\n"), line);
        /* A second start does not parse, and a repeated last state means the same. */
        bool may_repeat = strncmp(line, "start", 5) == 0 || strncmp(line, "check state", 11) == 0;
        for (int32_t repeat = 0; repeat < 2; repeat++) {
            Script script = script_of(text);
            script_splice(&script, (size_t)(line - text), repeat ? 0 : length, repeat ? copy : "");
            if (!(repeat && may_repeat) && script_verify(&script).status == VERDICT_OK) {
                fail_msg("unnoticed %s of %s", repeat ? "repeat" : "removal", copy);
            }
            script_free(&script);
        }
    }
    take_free(take);
}

/* The bot clears a wave, then stands idle until the island is lost, and then tries it again. */
TEST(a_retried_campaign_lists_each_wave_once) {
    Rules rules;
    ruleset_load(&rules, RULESET_CLASSIC);
    rules.player.retry_ms = 10000;
    Take *take = take_start(&rules, (MatchSetup){MODE_CAMPAIGN, 1, 1, 0});
    const MatchState *state = &take->match.state;
    while (state->island == 1 || state->wave.number < 3) {
        assert_false(match_over(&take->match));
        take_play(take, 1);
    }
    while (state->tally.retries == 0 && !match_over(&take->match)) {
        take_tick(take, (Command){.buttons = state->phase == PHASE_DEFEAT ? BUTTON_STRIKE : 0});
    }
    int32_t retried_at = state->now;
    bot_start(&take->bot, SKILL_CAREFUL, 1);
    while (state->wave.number < 2 && !match_over(&take->match)) {
        take_play(take, 1);
    }
    recorder_end(take->recorder, &take->match);
    Replay replay;
    Verdict verdict;
    script_parse(&take->script, &replay);
    assert_true(replay_verify(&verdict, &replay, NULL, NULL));
    assert_true(verdict.status == VERDICT_OK && verdict.retries == 1);
    assert_int_equal(verdict.split_count, rules_wave_count(&rules.islands[0]) + 1);
    Split last = verdict.splits[verdict.split_count - 1];
    assert_true(last.island == 2 && last.wave == 1 && last.tick > retried_at);
    verdict_free(&verdict);
    replay_free(&replay);
    take_free(take);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_match_is_ok_with_its_result_and_splits),
        cmocka_unit_test(a_changed_command_desyncs_at_the_first_tick_that_differs),
        cmocka_unit_test(a_choice_is_covered_by_the_checksum_and_by_the_checks),
        cmocka_unit_test(an_edit_in_the_text_is_a_desync_or_unchecked),
        cmocka_unit_test(a_desync_names_the_part_that_went_wrong_first),
        cmocka_unit_test(a_replay_from_before_a_retuning_still_verifies),
        cmocka_unit_test(a_replay_from_before_an_island_or_an_enemy_was_added_still_verifies),
        cmocka_unit_test(an_island_or_an_enemy_that_comes_into_play_needs_its_values),
        cmocka_unit_test(a_changed_rule_value_is_never_official),
        cmocka_unit_test(claims_are_recomputed_even_under_a_sound_checksum),
        cmocka_unit_test(no_line_can_be_removed_or_repeated_unnoticed),
        cmocka_unit_test(a_retried_campaign_lists_each_wave_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
