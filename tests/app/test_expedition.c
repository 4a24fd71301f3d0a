/* An expedition through the menus: its levels, its choices, and putting it down in between. */
#include "support/driver.h"

#include "match/expedition.h"
#include "os/files.h"
#include "support/test.h"
#include "ui/modifier_guide.h"

#include <stdio.h>
#include <string.h>

static Driver driver;
static Path folder;

static void open_game(void) {
    driver = (Driver){.device = DEVICE_PAD, .piloted = true, .skill = SKILL_CAREFUL};
    driver_open(&driver, (AppOptions){APP_START_TITLE, .folder = folder.text});
}

static bool has_left_play(App *app) {
    return app_top(app)->id != SCREEN_PLAY;
}

static void play_stop(void) {
    driver_wait(&driver, has_left_play);
    driver_tick(&driver, TICKS_PER_SECOND);
}

static void choose_row(int32_t row) {
    driver_choose(&driver, driver_page(&driver).rows[row].label.text);
}

static void open_levels(void) {
    open_game();
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Expedition");
}

TEST(a_run_is_put_down_at_a_choice_and_its_win_opens_the_next_level_for_good) {
    folder = driver_make_folder();
    open_levels();
    assert_true(driver_row(&driver, "2").disabled);
    driver_choose(&driver, "Seed");
    driver_choose(&driver, "3");
    driver_choose(&driver, "Done");
    driver_choose(&driver, "1");
    play_stop();
    Offer offer = expedition_offer(app_match(driver.app));
    driver_back(&driver);
    driver_choose(&driver, "Save and quit");
    driver_close(&driver);

    open_game();
    driver_choose(&driver, "Continue");
    driver_choose(&driver, "Resume");
    play_stop();
    choose_row(1);
    choose_row(2);
    const MatchState *state = &app_match(driver.app)->state;
    assert_int_equal(app_match(driver.app)->setup.seed, 3);
    assert_int_equal(state->seed, offer.destinations[1].seed);
    assert_int_equal(state->journey.upgrades, 1U << offer.upgrades[2]);
    for (play_stop(); app_top(driver.app)->id == SCREEN_DESTINATION; play_stop()) {
        choose_row(0);
        choose_row(0);
    }
    assert_contains(driver_row(&driver, "Now open").value.text, "Level 2");
    driver_close(&driver);

    /* The level stays open when the progress must be rebuilt from the runs. */
    for (int32_t damaged = 0; damaged < 2; damaged++) {
        open_levels();
        assert_false(driver_row(&driver, "2").disabled);
        assert_true(driver_row(&driver, "3").disabled);
        driver_close(&driver);
        for (int32_t copy = 0; copy < 2; copy++) {
            FILE *file =
                fopen(path_join(&folder, copy ? "progress.bak" : "progress.ini").text, "w");
            assert_true(file && fputs("torn", file) >= 0 && fclose(file) == 0);
        }
    }
    driver_remove_folder(&folder);
}

static void assert_has_words(const Modifier *list, int32_t capacity, size_t longest) {
    for (const Modifier *modifier = list; modifier < list + capacity && modifier->name[0];
         modifier++) {
        ModifierGuide guide = modifier_guide(modifier);
        assert_string_not_equal(guide.title.text, modifier->name);
        assert_in_range(strlen(guide.text), 1, longest);
    }
}

TEST(every_built_in_modifier_has_a_title_and_a_short_text) {
    Rules rules;
    rules_built_in(&rules);
    assert_true(rules.expedition.upgrades[17].name[0] != '\0');
    assert_has_words(rules.expedition.upgrades, UPGRADE_MAX, 80);
    assert_has_words(rules.expedition.twists, TWIST_MAX, 34);
    assert_has_words(rules.expedition.difficulties, DIFFICULTY_MAX, 34);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_put_down_at_a_choice_and_its_win_opens_the_next_level_for_good),
        cmocka_unit_test(every_built_in_modifier_has_a_title_and_a_short_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
