#include "base/buffer.h"
#include "base/integer.h"
#include "match/ruleset.h"
#include "replay/playback.h"
#include "replay/summary.h"
#include "support/script.h"
#include "support/test.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define HEAD "faultwarden replay 1\nrules built-in\n"

static const MatchSetup SETUP = {.mode = MODE_DAILY, .island = 3, .seed = 4000000000U};

static Command any_command(Random *random) {
    Command command = {.moving = random_between(random, 0, 1)};
    command.aiming = random_between(random, 0, 1);
    command.move = command.moving ? random_between(random, 0, 63) : 0;
    command.aim = command.aiming ? random_between(random, 0, 63) : 0;
    command.buttons = random_between(random, 0, BUTTONS_ALL);
    command.choice = random_between(random, 0, 3) == 0 ? random_between(random, 1, 255) : 0;
    return command;
}

TEST(what_was_recorded_is_read_back) {
    Take *take = take_start(NULL, SETUP);
    Random random = random_stream(1, 1);
    while (take->match.state.now < 1000) {
        Command command = any_command(&random);
        for (int32_t i = random_between(&random, 1, 3); i > 0; i--) {
            take_tick(take, command);
        }
    }
    recorder_end(take->recorder, &take->match);
    const Replay *recorded = recorder_replay(take->recorder);
    Replay read;
    script_parse(&take->script, &read);
    assert_true(read.ended && !read.edited);
    assert_memory_equal(&read.rules, &recorded->rules, sizeof read.rules);
    assert_true(read.setup.mode == MODE_DAILY && read.setup.island == 3);
    assert_int_equal(read.setup.seed, SETUP.seed);
    assert_int_equal(read.date, 1800000000);
    assert_int_equal(read.tick_count, recorded->tick_count);
    assert_memory_equal(read.commands, recorded->commands, read.tick_count * sizeof(Command));
    assert_int_equal(read.check_count, recorded->check_count);
    assert_memory_equal(read.checks, recorded->checks, read.check_count * sizeof(Check));
    replay_free(&read);
    take_free(take);
}

TEST(a_replay_written_by_hand_plays) {
    Script script = script_of(HEAD "Island = 2\n\n100 wait  # the camera arrives\n"
                                   "20 Up-Left, dash\n3 move 5 aim=down strike choice=7 raise\n1");
    Replay replay;
    script_parse(&script, &replay);
    assert_int_equal(replay.tick_count, 124);
    assert_int_equal(replay.setup.seed, replay.rules.islands[1].campaign_seed);
    assert_memory_equal(&replay.commands[99], &(Command){0}, sizeof(Command));
    assert_memory_equal(&replay.commands[100], &((Command){true, false, 40, 0, BUTTON_DASH, 0}),
                        sizeof(Command));
    assert_memory_equal(&replay.commands[122], &((Command){true, true, 5, 16, 3, 7}),
                        sizeof(Command));

    Playback *playback = playback_create(&replay, 0);
    playback_seek(playback, 100);
    Vec2 from = playback_match(playback)->state.player.position;
    playback_seek(playback, 120);
    Vec2 to = playback_match(playback)->state.player.position;
    assert_true(to.x < from.x && to.z < from.z);

    Verdict verdict = script_verify(&script);
    assert_int_equal(verdict.status, VERDICT_UNCHECKED);
    assert_true(verdict.outcome.assisted);
    playback_destroy(playback);
    replay_free(&replay);
    script_free(&script);
}

static void assert_ok_with(const Script *original, char old, const char *text) {
    Script script = script_of(original->bytes);
    for (size_t i = script.size; i-- > 0;) {
        if (script.bytes[i] == old) {
            script_splice(&script, i, 1, text);
        }
    }
    assert_int_equal(script_verify(&script).status, VERDICT_OK);
    script_free(&script);
}

TEST(saving_it_another_way_is_not_an_edit) {
    Script script = script_record(NULL, SETUP, 400);
    assert_ok_with(&script, '\n', "\r\n");
    assert_ok_with(&script, '\n', "\r");
    assert_ok_with(&script, '\n', " \t\n\n  ");
    assert_ok_with(&script, '\n', " # a remark\n; another\n");
    assert_ok_with(&script, ' ', " \t ");
    assert_ok_with(&script, '=', " = ");
    script_replace(&script, "60 wait", "25\n35 wait");
    script_splice(&script, 0, 0, "\xEF\xBB\xBF");
    script_splice(&script, script.size - 1, 1, "");
    for (size_t i = 0; i < script.size; i++) {
        script.bytes[i] = (char)toupper((unsigned char)script.bytes[i]);
    }
    assert_int_equal(script_verify(&script).status, VERDICT_OK);
    script_free(&script);
}

TEST(a_missing_rule_value_is_off_and_never_the_default) {
    Script script = script_record(NULL, SETUP, 10);
    script_replace_line(&script, "rule crawler.bite ", "");
    Replay replay;
    script_parse(&script, &replay);
    assert_int_equal(replay.rules.enemies[ENEMY_CRAWLER].bite, 0);
    replay_free(&replay);
    script_free(&script);

    script = script_of(HEAD "rule crawler.bite = 77\n1 wait\n");
    script_parse(&script, &replay);
    assert_int_equal(replay.rules.enemies[ENEMY_CRAWLER].bite, 77);
    assert_true(replay.rules.enemies[ENEMY_BRUTE].bite > 0);
    replay_free(&replay);
    script_free(&script);
}

TEST(errors_give_the_line_and_the_cause) {
    static const char *const CASES[][2] = {
        {"", "script: not a replay: it is empty"},
        {"# a remark\nhello\n", "script:2: not a replay"},
        {"faultwarden replay 3\n", "script:1: format 3 needs a newer Faultwarden"},
        {"faultwarden replay 1\n30 up\n", "script:2: no rule values come before this line"},
        {"faultwarden replay 1\nrule player.lives 3\n30 up\n", "script:3: "},
        {HEAD, "script:2: the replay stops before its first command"},
        {HEAD "island 6\n", "script:3: island must be a whole number from 1 to 5, not \"6\""},
        {HEAD "seed 4294967296\n", "script:3: seed must be"},
        {HEAD "seed 1\nseed 2\n", "script:4: \"seed\" is given twice"},
        {HEAD "seed 1 000\n", "script:3: expected the end of the line"},
        {HEAD "mode arcade\n", "script:3: expected island, campaign, daily, endless, puzzle"},
        {HEAD "rule player.lives 99\n", "from 1 to 9"},
        {HEAD "rule player.wings 2\n", "wings"},
        {HEAD "1 up\nisland 2\n", "script:4: \"island\" must come before"},
        {HEAD "1 up\n" HEAD, "script:4: a second replay begins here"},
        {HEAD "up\n", "script:3: expected a number of ticks"},
        {HEAD "0 up\n", "script:3: the number of ticks must be"},
        {HEAD "1 up left\n", "a diagonal is one word"},
        {HEAD "1 aim=64\n", "aim must be a whole number from 0 to 63"},
        {HEAD "1 aim=north\n", "not \"north\""},
        {HEAD "rule island1.wave1 + / 1 crawler\n", "must follow a line of the same rule"},
        {HEAD "1 jump\n", "not \"jump\""},
        {HEAD "note nap 0\n", "not \"nap\""},
        {HEAD "check 0 0 abc\n", "marks of four digits"},
        {HEAD "end won ticks=3\n", "the line ends where time should be"},
        {HEAD "6480000 up\n1 up\n", "script:4: a replay may last 30 hours"},
        {HEAD "99999999999999999999 up\n", "from 1 to 6480000"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Replay replay;
        Error error;
        assert_false(
            replay_parse(&replay, (Text){"script", CASES[i][0], strlen(CASES[i][0])}, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(commands_past_the_end_of_the_match_cost_nothing) {
    Script script = script_of(HEAD "6480000 wait\n");
    Verdict verdict = script_verify(&script);
    assert_int_equal(verdict.outcome.result, RESULT_LOST);
    assert_in_range(verdict.outcome.ticks, 100, 10 * 60 * TICKS_PER_SECOND);
    script_free(&script);
}

/* What a cut leaves must also be a true beginning of the run, short of it by a second at most. */
static void assert_cut_is_incomplete(const Replay *cut, const Replay *whole) {
    Verdict verdict;
    assert_true(replay_verify(&verdict, cut, NULL, NULL));
    assert_int_equal(verdict.status, VERDICT_INCOMPLETE);
    assert_true(cut->tick_count == 0 ||
                memcmp(cut->commands, whole->commands, cut->tick_count * sizeof(Command)) == 0);
    verdict_free(&verdict);
}

TEST(cut_at_any_byte_it_is_incomplete_or_an_error) {
    Take *take = take_start(NULL, SETUP);
    take_play(take, 130);
    recorder_note(take->recorder, NOTE_PAUSE, take->now_ms);
    for (int32_t i = 0; i < 12; i++) {
        take_tick(take, (Command){true, true, 40, 33, BUTTON_RAISE | BUTTON_LURE, 3});
    }
    recorder_end(take->recorder, &take->match);
    size_t body = (size_t)(strstr(take->script.bytes, "\n60 wait") - take->script.bytes);
    for (size_t size = 0; size < take->script.size - 1; size++) {
        Replay cut;
        Error error;
        Text text = {"cut", take->script.bytes, size};
        bool parsed = replay_parse(&cut, text, &error);
        assert_int_equal(parsed, size >= body);
        if (parsed) {
            assert_false(cut.edited || cut.ended);
            replay_drop_unchecked(&cut);
            assert_cut_is_incomplete(&cut, recorder_replay(take->recorder));
            replay_free(&cut);
        } else {
            assert_contains(error.message, "cut");
        }
    }
    take_free(take);
}

TEST(zeros_left_by_a_power_cut_are_dropped) {
    Script script = script_record(NULL, SETUP, 200);
    char *lost = strstr(script.bytes, "check 180") + 20;
    memset(lost, 0, script.size - (size_t)(lost - script.bytes));
    Verdict verdict = script_verify(&script);
    assert_int_equal(verdict.status, VERDICT_INCOMPLETE);
    assert_int_equal(verdict.outcome.ticks, 200);
    script_free(&script);
}

static ReplaySummary summary_of_ends(const Script *script) {
    ReplaySummary summary;
    Text head = {"head", script->bytes, SUMMARY_END_BYTES};
    Text tail = {"tail", script->bytes + script->size - SUMMARY_END_BYTES, SUMMARY_END_BYTES};
    assert_true(replay_summarize(&summary, head, tail));
    return summary;
}

TEST(a_summary_needs_only_the_two_ends) {
    Take *take = take_start(NULL, SETUP);
    Random random = random_stream(2, 2);
    for (int32_t i = 0; i < 650; i++) {
        take_tick(take, any_command(&random));
    }
    ReplaySummary summary = summary_of_ends(&take->script);
    assert_true(!summary.ended && summary.claimed.ticks == 600);
    assert_true(summary.setup.mode == MODE_DAILY && summary.setup.seed == SETUP.seed);
    assert_int_equal(summary.date, 1800000000);

    recorder_note(take->recorder, NOTE_SLOW_MOTION, take->now_ms);
    recorder_end(take->recorder, &take->match);
    summary = summary_of_ends(&take->script);
    assert_true(summary.ended && summary.claimed.assisted && summary.claimed.ticks == 650);
    assert_int_equal(summary.claimed.time, take->match.state.tally.ticks);
    assert_false(replay_summarize(&summary, (Text){"", "hello\n", 6}, (Text){"", "hello\n", 6}));
    take_free(take);
}

TEST(a_line_typed_onto_a_recording_needs_no_line_ending) {
    static const struct {
        const char *line;
        int32_t ticks;
    } CASES[] = {{"120 left", 240}, {"20 left lure", 140}, {"70 up\n5 left", 195}, {"1", 121}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Script script = script_record(NULL, SETUP, 120);
        script_replace_line(&script, "end unfinished", "");
        script_splice(&script, script.size, 0, CASES[i].line);
        assert_int_equal(script_verify(&script).outcome.ticks, CASES[i].ticks);
        script_splice(&script, script.size, 0, " lefft");
        Replay replay;
        Error error;
        assert_false(replay_parse(&replay, script_text(&script), &error));
        assert_contains(error.message, "lefft");
        script_free(&script);
    }
}

/* Each pack has twelve enemies, and each is spelled out alone in the rule file. */
static Rules rules_with_the_longest_wave(void) {
    static const char *const KINDS[] = {"crawlers", "brutes", "leapers", "masons"};
    Buffer file = {0};
    buffer_print(&file, "[island3]\nwave2 =");
    for (int32_t i = 0; i < WAVE_PACK_MAX * PACK_ENEMY_MAX; i++) {
        buffer_print(&file, "%s 1 %s", i > 0 && i % PACK_ENEMY_MAX == 0 ? " &" : "", KINDS[i % 4]);
    }
    buffer_print(&file, " # a comment\n");
    Rules rules;
    Error error;
    ruleset_load(&rules, RULESET_CLASSIC);
    if (!rules_read(&rules, (Text){"long.ini", file.bytes, file.size}, &error)) {
        fail_msg("%s", error.message);
    }
    buffer_free(&file);
    return rules;
}

TEST(the_longest_wave_is_read_and_recorded_in_short_lines) {
    Rules rules = rules_with_the_longest_wave();
    const WaveRules *wave = &rules.islands[2].waves[1];
    assert_int_equal(wave->pack_count, WAVE_PACK_MAX);
    assert_int_equal(wave->packs[WAVE_PACK_MAX - 1].counts[ENEMY_MASON], PACK_ENEMY_MAX / 4);
    Take *take = take_start(&rules, SETUP);
    recorder_note(take->recorder, NOTE_RESUME, take->now_ms);
    recorder_note(take->recorder, NOTE_REWIND, take->now_ms);
    take_play(take, 1200);
    recorder_end(take->recorder, &take->match);
    for (const char *line = take->script.bytes; *line; line = strchr(line, '\n') + 1) {
        assert_in_range(strcspn(line, "\n"), 1, 77);
    }
    Replay replay;
    script_parse(&take->script, &replay);
    assert_int_equal(rules_digest(&replay.rules), rules_digest(&rules));
    assert_int_equal(script_verify(&take->script).status, VERDICT_OK);
    replay_free(&replay);
    take_free(take);
}

TEST(deleting_a_check_or_its_marks_is_an_edit_and_no_error) {
    static const char *const LINES[] = {"check 0 ", "check 120 ", "check marks", "check state"};
    for (int32_t i = 0; i < COUNT_OF(LINES); i++) {
        Script script = script_record(NULL, SETUP, 190);
        do {
            script_replace_line(&script, LINES[i], "");
        } while (strstr(script.bytes, LINES[i]));
        Verdict verdict = script_verify(&script);
        assert_int_equal(verdict.status, VERDICT_UNCHECKED);
        assert_int_equal(verdict.outcome.ticks, 190);
        script_free(&script);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_recorded_is_read_back),
        cmocka_unit_test(a_replay_written_by_hand_plays),
        cmocka_unit_test(saving_it_another_way_is_not_an_edit),
        cmocka_unit_test(a_missing_rule_value_is_off_and_never_the_default),
        cmocka_unit_test(errors_give_the_line_and_the_cause),
        cmocka_unit_test(commands_past_the_end_of_the_match_cost_nothing),
        cmocka_unit_test(cut_at_any_byte_it_is_incomplete_or_an_error),
        cmocka_unit_test(zeros_left_by_a_power_cut_are_dropped),
        cmocka_unit_test(a_summary_needs_only_the_two_ends),
        cmocka_unit_test(a_line_typed_onto_a_recording_needs_no_line_ending),
        cmocka_unit_test(the_longest_wave_is_read_and_recorded_in_short_lines),
        cmocka_unit_test(deleting_a_check_or_its_marks_is_an_edit_and_no_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
