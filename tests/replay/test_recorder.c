#include "support/script.h"
#include "support/test.h"

#include <string.h>

static const MatchSetup SETUP = {.mode = MODE_ISLAND, .island = 4, .seed = 9};

static uint64_t state_of(const Take *take) {
    return state_digest(&take->match.state).whole;
}

/* Ends the run, which must verify as the match that was played. */
static Verdict finish(Take *take) {
    recorder_end(take->recorder, &take->match);
    Verdict verdict = script_verify(&take->script);
    assert_int_equal(verdict.status, VERDICT_OK);
    assert_int_equal(verdict.outcome.state, state_of(take));
    return verdict;
}

TEST(the_sink_is_never_a_second_behind_and_is_only_appended_to) {
    Take *take = take_start(NULL, SETUP);
    take_play(take, TICKS_PER_SECOND);
    for (int32_t i = 0; i < 130; i++) {
        Verdict verdict = script_verify(&take->script);
        assert_int_equal(verdict.status, VERDICT_INCOMPLETE);
        assert_true(take->match.state.now - verdict.outcome.ticks < TICKS_PER_SECOND);
        take_play(take, 1);
    }
    recorder_flush(take->recorder);
    assert_int_equal(script_verify(&take->script).outcome.ticks, take->match.state.now);
    take_play(take, 100);
    assert_int_equal(finish(take).outcome.result, RESULT_NONE);
    assert_int_equal(take->script.restarts, 0);
    take_free(take);
}

TEST(pauses_real_time_and_auto_aim_are_noted_but_are_not_tools) {
    Take *take = take_start(NULL, SETUP);
    for (int32_t pause = 0; pause < 2; pause++) {
        take_play(take, 90);
        for (int32_t frame = 0; frame < 100; frame++) {
            recorder_note(take->recorder, NOTE_AUTO_AIM, take->now_ms);
            recorder_note(take->recorder, NOTE_PAUSE, take->now_ms);
            take->now_ms += 20;
        }
        assert_int_equal(script_verify(&take->script).outcome.ticks, take->match.state.now);
    }
    take_play(take, 60);
    assert_false(finish(take).outcome.assisted);
    Replay replay;
    script_parse(&take->script, &replay);
    assert_int_equal(replay.noted[NOTE_PAUSE], 2);
    assert_int_equal(replay.noted[NOTE_AUTO_AIM], 1);
    assert_in_range(replay_paused_ms(&replay), 4000, 4034);
    assert_in_range(replay_real_ms(&replay), 8000 - 17, 8000);
    replay_free(&replay);
    take_free(take);
}

TEST(each_tool_and_a_late_start_make_a_run_assisted) {
    for (int32_t kind = NOTE_FIRST_TOOL; kind < NOTE_KIND_COUNT; kind++) {
        Take *take = take_start(NULL, SETUP);
        recorder_note(take->recorder, (NoteKind)kind, 0);
        take_play(take, 10);
        assert_true(finish(take).outcome.assisted);
        take_free(take);
    }
    Take *take = take_start(NULL, (MatchSetup){.island = 1, .skipped_waves = 1});
    take_play(take, 10);
    assert_true(finish(take).outcome.assisted);
    take_free(take);
}

TEST(a_resumed_match_goes_on_from_its_tick) {
    Take *before = take_start(NULL, SETUP);
    take_play(before, 777);
    recorder_note(before->recorder, NOTE_PAUSE, before->now_ms);
    Replay saved;
    script_parse(&before->script, &saved);

    Take *after = take_start(NULL, SETUP);
    after->now_ms = 9999999;
    recorder_follow(after->recorder, &after->match, &saved, saved.tick_count, NOTE_RESUME);
    assert_int_equal(state_of(after), state_of(before));
    take_play(after, 123);
    Outcome outcome = finish(after).outcome;
    assert_true(outcome.resumed && !outcome.assisted && outcome.ticks == 900);
    assert_in_range(replay_real_ms(recorder_replay(after->recorder)), 14950, 15000);
    assert_int_equal(recorder_replay(after->recorder)->noted[NOTE_PAUSE], 1);
    assert_int_equal(after->script.restarts, 0);
    replay_free(&saved);
    take_free(before);
    take_free(after);
}

static bool is_assisted_once_resumed(const Script *script, int32_t ticks) {
    Replay saved;
    script_parse(script, &saved);
    Take *take = take_start(NULL, SETUP);
    recorder_follow(take->recorder, &take->match, &saved, ticks, NOTE_RESUME);
    bool assisted = finish(take).outcome.assisted;
    replay_free(&saved);
    take_free(take);
    return assisted;
}

TEST(following_a_run_never_washes_it_clean) {
    Take *take = take_start(NULL, SETUP);
    take_play(take, 240);
    Script edited = script_of(take->script.bytes);
    assert_false(is_assisted_once_resumed(&edited, 240));
    script_replace(&edited, "60 wait", "60 up");
    assert_true(is_assisted_once_resumed(&edited, 240));
    recorder_note(take->recorder, NOTE_REWIND, take->now_ms);
    assert_true(is_assisted_once_resumed(&take->script, 100));
    script_free(&edited);
    take_free(take);
}

TEST(rewinding_gives_back_each_earlier_state) {
    static uint64_t states[1501];
    Take *take = take_start(NULL, SETUP);
    for (int32_t ticks = 0; ticks < 1500; ticks++) {
        states[ticks] = state_of(take);
        take_play(take, 1);
        if (ticks == 1400) {
            recorder_note(take->recorder, NOTE_PAUSE, take->now_ms);
        }
    }
    recorder_end(take->recorder, &take->match);
    for (int32_t ticks = 1499; ticks >= 0; ticks -= ticks > 1300 ? 1 : 100) {
        recorder_follow(take->recorder, &take->match, recorder_replay(take->recorder), ticks,
                        NOTE_REWIND);
        assert_int_equal(state_of(take), states[ticks]);
    }
    assert_int_equal(take->script.restarts, 0);
    take_play(take, 500);
    assert_int_equal(take->script.restarts, 1);
    Outcome outcome = finish(take).outcome;
    assert_true(outcome.assisted && outcome.ticks == 500);
    take_free(take);
}

TEST(save_states_load_across_branches) {
    enum { SLOT_COUNT = 4 };
    Replay slots[SLOT_COUNT] = {0};
    uint64_t states[SLOT_COUNT];
    Take *take = take_start(NULL, SETUP);
    Random random = random_stream(5, 5);
    for (int32_t round = 0; round < 60; round++) {
        Command command = {.moving = true, .move = random_between(&random, 0, 63)};
        for (int32_t i = random_between(&random, 1, 150); i > 0; i--) {
            take_tick(take, command);
        }
        int32_t slot = random_between(&random, 0, SLOT_COUNT - 1);
        if (slots[slot].tick_count == 0 || random_between(&random, 0, 1)) {
            replay_free(&slots[slot]);
            assert_true(replay_copy(&slots[slot], recorder_replay(take->recorder)));
            states[slot] = state_of(take);
        } else {
            recorder_follow(take->recorder, &take->match, &slots[slot], slots[slot].tick_count,
                            NOTE_SAVE_STATE);
            assert_int_equal(state_of(take), states[slot]);
        }
    }
    assert_true(finish(take).outcome.assisted);
    for (int32_t i = 0; i < SLOT_COUNT; i++) {
        replay_free(&slots[i]);
    }
    take_free(take);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sink_is_never_a_second_behind_and_is_only_appended_to),
        cmocka_unit_test(pauses_real_time_and_auto_aim_are_noted_but_are_not_tools),
        cmocka_unit_test(each_tool_and_a_late_start_make_a_run_assisted),
        cmocka_unit_test(a_resumed_match_goes_on_from_its_tick),
        cmocka_unit_test(following_a_run_never_washes_it_clean),
        cmocka_unit_test(rewinding_gives_back_each_earlier_state),
        cmocka_unit_test(save_states_load_across_branches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
