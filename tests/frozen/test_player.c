/* The player's folder of each release opens whole. player.txt beside the folder lists what that
 * release held in memory, one fact a line. A later game may know more facts, but never fewer. */
#include "match/state/digest.h"
#include "support/driver.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void list_settings(FILE *facts, const Settings *settings) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        fprintf(facts, "setting %s %s\n", setting_info(setting)->key,
                settings_text(settings, setting).text);
    }
    fprintf(facts, "setting livesplit_host %s\n", settings->livesplit_host);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Control *controls = settings->bindings.controls[action];
        fprintf(facts, "binding %s", action_key(action));
        for (int i = 0; i < BINDING_MAX && controls[i]; i++) {
            fprintf(facts, " %s", control_name(controls[i]).text);
        }
        fputs("\n", facts);
    }
}

static void list_setup(FILE *facts, const char *label, MatchSetup setup) {
    fprintf(facts, "%s %s %d %u", label, mode_of(setup)->name, setup.island, setup.seed);
}

static void list_times(FILE *facts, const char *label, const int32_t *ticks, int count) {
    fprintf(facts, " %s", label);
    for (int i = 0; i < count; i++) {
        fprintf(facts, " %d", ticks[i]);
    }
}

/* Release 1 marked the records that it would never evict. */
static bool was_lasting(MatchSetup setup) {
    Rules rules;
    ruleset_load(&rules, RULESET_CLASSIC);
    return setup.mode == MODE_CAMPAIGN ||
           setup.seed == rules.islands[setup.island - 1].campaign_seed;
}

static void list_progress(FILE *facts, const Progress *progress) {
    fprintf(facts, "islands_won %d\n", progress->islands_won);
    for (int i = 0; i < ISLAND_COUNT; i++) {
        fprintf(facts, "medal %d %d\n", i + 1, progress->medals[i]);
    }
    fprintf(facts, "expeditions_won %d\n", progress->expeditions_won);
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        fprintf(facts, "puzzle %d %d\n", i + 1, progress->puzzles[i]);
    }
    for (int i = 0; i < progress->record_count; i++) {
        const Record *record = &progress->records[i];
        /* Release 1 had only classic, and so named no rule set. */
        bool classic = record->ruleset == RULESET_CLASSIC;
        list_setup(facts, classic ? "record" : RULESETS[record->ruleset].name, record->setup);
        fprintf(facts, " lasting %d attempts %d ticks %d score %d run [%s]",
                was_lasting(record->setup), record->attempts, record->best_ticks,
                record->best_score, record->best_run.text);
        list_times(facts, "splits", record->splits, record->split_count);
        list_times(facts, "segments", record->segments, record->segment_count);
        fputs("\n", facts);
    }
}

static void list_runs(FILE *facts, Store *store) {
    RunList list = store_list_runs(store, FOLDER_COUNT);
    for (int i = 0; i < list.count; i++) {
        Run listed = run_list_at(&list, i);
        const Run *run = &listed;
        list_setup(facts, "run", run->setup);
        fprintf(facts, " number %d date %d %06d ended %d %s ticks %d file %s\n", run->number,
                run->date, run->clock, run->ended, REPLAY_RESULT_NAMES[run->result], run->ticks,
                strstr(store_run_path(store, run->folder, &run->name).text, "runs/"));
    }
    run_list_free(&list);
}

static void list_match(FILE *facts, const Match *match) {
    list_setup(facts, "continue", match->setup);
    fprintf(facts, " island %d tick %d state %016" PRIx64 "\n", match->state.island,
            match->state.now, state_digest(&match->state).whole);
}

static void assert_has_each_line(const char *facts, const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    /* The newline in front makes each search match a whole line. */
    char line[2000] = "\n";
    while (fgets(line + 1, sizeof line - 1, file)) {
        if (!strstr(facts, line)) {
            fail_msg("%s has the line%sbut the game now knows:%s", path, line, facts);
        }
    }
    assert_int_not_equal(line[1], '\0');
    fclose(file);
}

static void assert_opens_whole(const char *release) {
    Path folder = driver_make_folder();
    Path copy = path_format("cp -R %s/player/. %s", release, folder.text);
    assert_int_equal(system(copy.text), 0); /* NOLINT(cert-env33-c): our own paths */
    char *text = NULL;
    size_t size = 0;
    FILE *facts = open_memstream(&text, &size);
    fputs("\n", facts);

    Driver driver = {0};
    driver_open(&driver, (AppOptions){.folder = folder.text});
    driver_tick(&driver, 1);
    assert_int_equal(app_shared(driver.app)->notices.count, 0);
    list_settings(facts, app_settings(driver.app));
    list_progress(facts, store_progress(app_shared(driver.app)->store));
    list_runs(facts, app_shared(driver.app)->store);
    driver_choose(&driver, "Continue");
    list_match(facts, app_match(driver.app));
    driver_close(&driver);

    fclose(facts);
    assert_has_each_line(text, path_format("%s/player.txt", release).text);
    free(text);
    driver_remove_folder(&folder);
}

TEST(the_folder_of_release_1_opens_whole) {
    assert_opens_whole("tests/frozen/release-1");
}

TEST(the_folder_of_release_2_opens_whole) {
    assert_opens_whole("tests/frozen/release-2");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_folder_of_release_1_opens_whole),
                                       cmocka_unit_test(the_folder_of_release_2_opens_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
