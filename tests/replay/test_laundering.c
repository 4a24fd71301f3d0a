/* Following a run signs it afresh, and must never make it look cleaner than it was. */
#include "support/script.h"
#include "support/test.h"

#include <string.h>

static const MatchSetup SETUP = {MODE_ISLAND, 1, 1, 0};

/* Returns the text up to and including the line that starts with `start`. */
static Script cut_after(const Script *script, const char *start) {
    Script cut = script_of(script->bytes);
    const char *line = strstr(cut.bytes, start);
    assert_non_null(line);
    size_t size = (size_t)(strchr(line + 1, '\n') + 1 - cut.bytes);
    script_splice(&cut, size, cut.size - size, "");
    return cut;
}

static Script followed(const Replay *source, int32_t ticks, NoteKind why) {
    Take *take = take_start(NULL, SETUP);
    recorder_follow(take->recorder, &take->match, source, ticks, why);
    recorder_end(take->recorder, &take->match);
    Script script = script_of(take->script.bytes);
    take_free(take);
    assert_int_equal(script_verify(&script).status, VERDICT_OK);
    return script;
}

/* The mark must outlast a cut at the first check, and so any later cut. */
static void assert_marked_for_good(Replay *source, int32_t ticks, NoteKind why) {
    Script signed_again = followed(source, ticks, why);
    Script cut = cut_after(&signed_again, "\ncheck 0 ");
    assert_true(script_verify(&signed_again).outcome.assisted);
    assert_true(script_verify(&cut).outcome.assisted);
    script_free(&cut);
    script_free(&signed_again);
    replay_free(source);
}

static Replay with_typed_lines(const char *lines) {
    Script honest = script_record(NULL, SETUP, 300);
    Script typed = cut_after(&honest, "\ncheck 120 ");
    script_splice(&typed, typed.size, 0, lines);
    Replay replay;
    script_parse(&typed, &replay);
    script_free(&typed);
    script_free(&honest);
    return replay;
}

TEST(commands_typed_after_the_last_check_are_dropped_with_their_notes) {
    Replay replay = with_typed_lines("note pause 5\n30 left\nnote unpause 9\n30 dash\n");
    assert_false(replay.edited);
    replay_drop_unchecked(&replay);
    assert_int_equal(replay.tick_count, 180);
    assert_true(replay.noted[NOTE_PAUSE] == 1 && replay.note_count == 1);
    Script resumed = followed(&replay, replay.tick_count, NOTE_RESUME);
    assert_false(script_verify(&resumed).outcome.assisted);
    script_free(&resumed);
    replay_free(&replay);
}

TEST(a_recorder_that_follows_unchecked_commands_marks_them) {
    Replay replay = with_typed_lines("1 left\n");
    assert_marked_for_good(&replay, 181, NOTE_RESUME);
}

TEST(a_rewritten_run_cannot_be_cut_clean) {
    Replay replay = with_typed_lines("200 left\n");
    assert_marked_for_good(&replay, 380, NOTE_EDITOR);
}

TEST(a_run_that_is_out_of_sync_is_not_signed_as_clean) {
    Replay replay = with_typed_lines("");
    replay.checks[2].marks[59] ^= 1;
    assert_marked_for_good(&replay, 180, NOTE_RESUME);
}

TEST(a_tool_that_was_used_later_cannot_be_cut_away) {
    Replay replay = with_typed_lines("note rewind 5\n");
    assert_marked_for_good(&replay, 120, NOTE_RESUME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_typed_after_the_last_check_are_dropped_with_their_notes),
        cmocka_unit_test(a_recorder_that_follows_unchecked_commands_marks_them),
        cmocka_unit_test(a_rewritten_run_cannot_be_cut_clean),
        cmocka_unit_test(a_run_that_is_out_of_sync_is_not_signed_as_clean),
        cmocka_unit_test(a_tool_that_was_used_later_cannot_be_cut_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
