/* Puzzle files: what they may look like, and what each mistake is told. */
#include "puzzle/puzzle_file.h"

#include "base/integer.h"
#include "puzzle/built_in.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static Puzzle puzzle, other;
static Error error;

static bool read_text(Puzzle *into, const char *text) {
    return puzzle_read(into, (Text){"p.ini", text, strlen(text)}, &error);
}

TEST(a_mistake_gets_its_line_and_its_cause) {
    static const char *const CASES[][2] = {
        {"crawler = 9", "p.ini:4: a key"},
        {"[player]\nlives = 9", "p.ini:5: a puzzle has no section [player]"},
        {"seed = 2", "p.ini:4: seed was already set on line 1"},
        {"island = 6", "p.ini:4: island"},
        {"crawlers = 9 x", "p.ini:4: a plate"},
        {"crawlers = 9 9", "p.ini:4: plate 9 is in the list twice"},
        {"crawlers = 0", "p.ini:4: plate 0 is the heart"},
        {"crawlers = 40", "p.ini:4: there is no plate 40: this island's last is 39"},
        {"crawlers = 9\ngone = 9", "p.ini:4: plate 9 is gone"},
        {"crawlers = 9\nmasons = 9", "p.ini:5: plate 9 already has an enemy"},
        {"bedrock = 9\nembers = 9", "p.ini:5: plate 9 already has another kind"},
        {"crawlers = 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17", "p.ini:4: a puzzle may have 16"},
        {"keepers = 9", "p.ini: nothing has to fall"},
        {"crawlers = 9\nsolution = 0 0", "p.ini:5: these strikes do not solve"},
        {"solution = 3", "p.ini:4: a strike is a plate and a direction"},
        {"solution = 3 64", "p.ini:4: a direction"},
        {"solution = 1 1/1 1/1 1/1 1/1 1/1 1", "p.ini:4: a solution may have 5 strikes"},
        {"name = A name that is far too long", "p.ini:4: name may have 18 characters"},
        {"note = 100%", "p.ini:4: note may have only"},
        {"crawlers 9", "p.ini:4: expected"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[256];
        snprintf(text, sizeof text, "seed = 1\nplates = 40\nstrikes = 2\n%s\n", CASES[i][0]);
        assert_false(read_text(&puzzle, text));
        assert_contains(error.message, CASES[i][1]);
    }
    assert_false(read_text(&puzzle, ""));
    assert_contains(error.message, "p.ini: a puzzle needs a seed");
    assert_false(read_text(&puzzle, "seed = 1\ncrawlers = 9\nstrikes = 0"));
    assert_contains(error.message, "p.ini:3: a puzzle needs from 1 to 5 strikes");
}

TEST(land_that_would_hang_on_nothing_is_refused) {
    static Match match;
    puzzle_blank(&puzzle, 1, 1, RECIPE_PLATES_MIN);
    match_start(&match, &puzzle.rules, puzzle.setup);
    PlateSet rim = match.island.rim;
    int plate = plates_take(&rim);
    puzzle.rules.puzzle.gone = match.island.neighbours[plate];
    puzzle.rules.puzzle.enemies[ENEMY_CRAWLER] = plates_one(plate);
    puzzle.rules.puzzle.strikes = 1;
    Buffer text = {0};
    puzzle_write(&puzzle, &text);
    assert_false(puzzle_read(&other, (Text){"p.ini", text.bytes, text.size}, &error));
    assert_contains(error.message, "p.ini:4: this leaves plate");
    buffer_free(&text);
}

TEST(spelling_and_order_do_not_change_a_puzzle) {
    assert_true(read_text(&puzzle, "name = My one\nseed = 1\ncrawlers = 9 12\nstrikes = 2\n"));
    assert_true(read_text(&other,
                          "\xEF\xBB\xBF[ Puzzle ]\r\n  STRIKES: 2 ; two\r\nCrawlers=12,9\r\n"
                          "gone =\r\nname = \"My   one\"\r\nisland = 1\r\nseed = 1"));
    assert_string_equal(other.rules.puzzle.name, "My one");
    assert_true(rules_digest(&puzzle.rules) == rules_digest(&other.rules));
}

TEST(a_copy_of_a_built_in_puzzle_counts_only_under_its_number_and_unchanged) {
    puzzle_built_in(&puzzle, 9);
    assert_true(puzzle_is_built_in(&puzzle.rules, puzzle.setup));
    MatchSetup renumbered = puzzle.setup;
    for (renumbered.seed = 0; renumbered.seed <= PUZZLE_COUNT + 1; renumbered.seed++) {
        assert_int_equal(puzzle_is_built_in(&puzzle.rules, renumbered), renumbered.seed == 9);
    }
    puzzle.rules.puzzle.most_lost++;
    assert_false(puzzle_is_built_in(&puzzle.rules, puzzle.setup));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_gets_its_line_and_its_cause),
        cmocka_unit_test(land_that_would_hang_on_nothing_is_refused),
        cmocka_unit_test(spelling_and_order_do_not_change_a_puzzle),
        cmocka_unit_test(a_copy_of_a_built_in_puzzle_counts_only_under_its_number_and_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
