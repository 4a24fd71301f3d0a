/* Each test is one way in which a careless save could lose what a player has earned. */
#include "save/faults.h"
#include "save/toy_game.h"

#include "save/seal.h"

#include <sys/wait.h>
#include <unistd.h>

static const MatchSetup ISLAND = {MODE_ISLAND, 1, 7, 0};
static const MatchSetup CAMPAIGN = {MODE_CAMPAIGN, 1, 0, 0};
static Game game;
static Game other;

static Run win(Game *player, MatchSetup setup, int ticks, int score) {
    game_start(player, RULESET_CLASSIC, setup);
    game_wait(player, ticks - 2);
    game_tick(player, TOY_CLEAR, 0);
    game_tick(player, TOY_WIN, score);
    while (player->session.match.state.result == RESULT_NONE) {
        game_tick(player, TOY_WIN, 0);
    }
    session_end(&player->session);
    return store_last_run(player->store);
}

static void restart(Game *player, int times) {
    for (int i = 0; i < times; i++) {
        game_start(player, RULESET_CLASSIC, ISLAND);
        game_wait(player, 1);
    }
    store_flush(player->store);
}

static void reopen(void) {
    game_close(&game);
    game_open(&game);
}

static Record record_of(MatchSetup setup) {
    const Record *record = progress_find(game_progress(&game), RULESET_CLASSIC, setup);
    return record ? *record : (Record){0};
}

static int run_count(RunFolder where) {
    RunList list = store_list_runs(game.store, where);
    int count = list.count;
    run_list_free(&list);
    return count;
}

static void assert_whole(Run run, RunFolder where) {
    Replay replay;
    Error error;
    if (!replay_load(&replay, store_run_path(game.store, where, &run.name).text, &error)) {
        fail_msg("%s", error.message);
    }
    assert_true(replay.ended && !replay.edited && replay.claimed.time == run.ticks);
    replay_free(&replay);
}

static void leave_match(int ticks) {
    game_start(&game, RULESET_CLASSIC, ISLAND);
    game_wait(&game, ticks);
    reopen();
}

static void assert_continues_from(int tick) {
    Error error;
    assert_true(game.session.has_saved);
    assert_true(session_resume(&game.session, game.session.saved, &error));
    assert_int_equal(game.session.match.state.now, tick);
}

static void spoil_progress(void) {
    game_close(&game);
    spoil_file("progress.ini");
    spoil_file("progress.bak");
    game_open(&game);
}

static void write_version_1(const char *name, const char *lines) {
    Buffer text = {0};
    buffer_print(&text, "version = 1\n%s", lines);
    seal_append(&text);
    write_file(name, text.bytes, text.size);
    buffer_free(&text);
}

TEST(restarts_never_push_out_a_finished_run) {
    Run fastest = win(&game, ISLAND, 10, 5);
    Run highest = win(&game, ISLAND, 20, 9);
    Run plain = win(&game, ISLAND, 30, 1);
    restart(&game, 105);
    assert_whole(fastest, FOLDER_BEST);
    assert_whole(highest, FOLDER_BEST);
    assert_whole(plain, FOLDER_OLDER);
    assert_int_equal(run_count(FOLDER_RECENT), RUNS_RECENT_MAX);
}

TEST(a_paused_game_undoes_nothing_that_a_second_game_did) {
    restart(&game, 1);
    Run paused = store_last_run(game.store);
    game_open(&other);
    assert_false(other.session.has_saved);
    Error error;
    assert_false(session_resume(&other.session, paused, &error));
    assert_contains(error.message, "another game");
    store_move_run(other.store, &paused, FOLDER_SAVED);
    Run campaign = win(&other, CAMPAIGN, 10, 5);
    game_close(&other);
    assert_true(system_exists(run_path(&folder, &paused).text));

    restart(&game, 1);
    restart(&game, 1);
    assert_int_equal(store_last_run(game.store).number, campaign.number + 2);
    assert_int_equal(game_progress(&game)->islands_won, ISLAND_COUNT);
    reopen();
    assert_int_equal(record_of(CAMPAIGN).best_ticks, campaign.ticks);
}

/* These are real processes, so the locks are tried in earnest. */
TEST(four_games_at_once_share_out_the_numbers_and_keep_every_best) {
    enum { GAMES = 4, WINS = 15 };
    for (int i = 0; i < GAMES; i++) {
        if (fork() == 0) {
            game_open(&other);
            for (int seed = i * WINS; seed < (i + 1) * WINS; seed++) {
                win(&other, (MatchSetup){MODE_ISLAND, 1, seed, 0}, 3, 1);
            }
            game_close(&other);
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    reopen();
    assert_int_equal(game_progress(&game)->record_count, GAMES * WINS);
    RunList list = store_list_runs(game.store, FOLDER_COUNT);
    assert_int_equal(list.count, GAMES * WINS);
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(list.entries[i].number, list.count - i);
    }
    run_list_free(&list);
}

TEST(eighty_years_of_dailies_evict_no_best) {
    win(&game, ISLAND, 10, 5);
    for (int day = 0; day < 80 * 365; day++) {
        progress_record(game_progress(&game), RULESET_NEWEST, setup_daily(day * INT64_C(86400)))
            ->best_ticks = 1;
    }
    reopen();
    assert_int_equal(game_progress(&game)->record_count, 80 * 365 + 1);
    assert_int_equal(win(&game, ISLAND, 20, 1).folder, FOLDER_RECENT);
    assert_int_equal(record_of(ISLAND).best_ticks, 10);
}

TEST(damage_with_no_backup_is_mended_from_the_runs) {
    win(&game, CAMPAIGN, 10, 60);
    win(&game, ISLAND, 10, 5);
    win(&game, ISLAND, 20, 9);
    Record before = record_of(ISLAND);
    game_close(&game);
    assert_true(system_remove(path_join(&folder, "progress.bak").text));
    spoil_file("progress.ini");
    game_open(&game);
    assert_warns_once(game.store, "Rebuilt your progress from your runs");
    reopen();
    assert_false(store_progress_unreadable(game.store));
    assert_int_equal(game_progress(&game)->islands_won, ISLAND_COUNT);
    assert_int_equal(game_progress(&game)->medals[ISLAND_COUNT - 1], MEDAL_SILVER);
    Record after = record_of(ISLAND);
    assert_true(after.best_ticks == 10 && after.best_score == 9 && after.splits[0] == 9);
    assert_string_equal(after.best_run.text, before.best_run.text);
}

TEST(a_rebuild_takes_no_best_from_a_run_that_was_copied_in) {
    Run friends = win(&game, ISLAND, 5, 9);
    store_move_run(game.store, &friends, FOLDER_SAVED);
    spoil_progress();
    assert_int_equal(record_of(ISLAND).best_ticks, 0);
}

TEST(deleting_both_files_starts_afresh_for_good) {
    win(&game, CAMPAIGN, 10, 5);
    game_close(&game);
    write_version_1("progress-v1.ini", "islands_won = 4\n");
    assert_true(system_remove(path_join(&folder, "progress.ini").text));
    assert_true(system_remove(path_join(&folder, "progress.bak").text));
    game_open(&game);
    assert_int_equal(game_progress(&game)->islands_won, 0);
    win(&game, ISLAND, 10, 5);
    spoil_progress();
    assert_int_equal(game_progress(&game)->islands_won, 1);
    assert_int_equal(game_progress(&game)->record_count, 1);
}

TEST(what_release_1_earns_in_the_same_folder_is_merged) {
    win(&game, ISLAND, 10, 5);
    game_close(&game);
    write_version_1("progress-v1.ini", "islands_won = 3\n");
    write_version_1("progress.ini", "medals = none gold\n");
    write_version_1("progress.bak", "medals = none gold\n");
    game_open(&game);
    assert_int_equal(game_progress(&game)->islands_won, 3);
    assert_int_equal(game_progress(&game)->medals[1], MEDAL_GOLD);
    assert_int_equal(record_of(ISLAND).best_ticks, 10);
}

TEST(each_rule_set_has_its_own_bests_and_they_share_medals) {
    win(&game, ISLAND, 10, 5);
    game_start(&game, RULESET_HERDING, ISLAND);
    game_wait(&game, 50);
    game_tick(&game, TOY_WIN, 60);
    reopen();
    assert_int_equal(progress_find(game_progress(&game), RULESET_HERDING, ISLAND)->best_ticks, 51);
    assert_true(record_of(ISLAND).best_ticks == 10 && record_of(ISLAND).best_score == 5);
    assert_int_equal(game_progress(&game)->medals[0], MEDAL_SILVER);
}

TEST(a_resume_that_fails_at_any_step_leaves_the_whole_match_and_one_file) {
    leave_match(200);
    for (FaultKind kind = FAULT_ONCE; kind < FAULT_COUNT; kind++) {
        Fault planned = {.struck = true};
        for (int steps = 0; planned.struck; steps++) {
            planned = (Fault){kind, steps, false};
            fault = &planned;
            assert_continues_from(200);
            game_close(&game);
            fault = NULL;
            game_open(&game);
            assert_int_equal(run_count(FOLDER_COUNT), 1);
        }
    }
    assert_continues_from(200);
}

TEST(a_run_that_could_not_be_written_is_not_filed_until_it_is_whole) {
    restart(&game, 1);
    fault = &(Fault){FAULT_FULL, 0, false};
    game_wait(&game, 100);
    game_tick(&game, TOY_WIN, 5);
    session_end(&game.session);
    Run run = store_last_run(game.store);
    fault = NULL;
    assert_int_equal(run_count(FOLDER_BEST), 0);
    assert_warns_once(game.store, "No space left");
    reopen();
    assert_whole(run, FOLDER_BEST);
    assert_int_equal(run_count(FOLDER_COUNT), 1);
}

TEST(a_recording_catches_up_when_there_is_room_again) {
    Fault planned = {FAULT_FULL, 0, false};
    fault = &planned;
    restart(&game, 1);
    fault = NULL;
    game_wait(&game, 10 * TICKS_PER_SECOND - 1);
    store_flush(game.store);
    planned.kind = FAULT_KILL;
    fault = &planned;
    game_close(&game);
    fault = NULL;
    game_open(&game);
    assert_continues_from(10 * TICKS_PER_SECOND);
}

TEST(a_kill_during_the_victory_keeps_the_best_time) {
    restart(&game, 1);
    game_tick(&game, TOY_WIN, 5);
    store_flush(game.store);
    fault = &(Fault){FAULT_KILL, 0, false};
    game_close(&game);
    fault = NULL;
    game_open(&game);
    assert_false(game.session.has_saved);
    assert_int_equal(record_of(ISLAND).best_ticks, 2);
    assert_whole(run_named(record_of(ISLAND).best_run.text, FOLDER_BEST), FOLDER_BEST);
}

TEST(a_friends_runs_never_hide_the_saved_match) {
    leave_match(70);
    for (RunFolder where = 0; where < FOLDER_COUNT; where++) {
        copy_in(where, 2, true);
        copy_in(where, 900, false);
        copy_in(where, RUN_NUMBER_MAX, true);
    }
    reopen();
    assert_continues_from(70);
    assert_int_equal(store_last_run(game.store).number, 901);
}

TEST(a_short_copy_from_release_1_does_not_hide_the_long_one) {
    leave_match(200);
    Run whole = game.session.saved;
    Run cut = whole;
    cut.number++;
    game_close(&game);
    Text text = read_file(path_format("runs/recent/%s", whole.name.text).text);
    write_file(path_format("runs/recent/%s", run_name(&cut).text).text, text.bytes,
               text.size - 100);
    file_release(&text);
    Path journal = path_join(&folder, "journal");
    driver_remove_folder(&journal);
    game_open(&game);
    assert_continues_from(200);
    game_tick(&game, TOY_WIN, 1);
    reopen();
    assert_false(game.session.has_saved);
}

TEST(a_match_that_was_given_up_is_kept_and_not_offered_again) {
    leave_match(70);
    win(&game, ISLAND, 10, 5);
    reopen();
    assert_false(game.session.has_saved);
    assert_int_equal(run_count(FOLDER_OLDER), 1);
}

TEST(a_new_players_runs_count_though_another_game_saved_first) {
    fault = &(Fault){FAULT_FULL, 0, false};
    win(&game, ISLAND, 10, 5);
    fault = NULL;
    copy_in(FOLDER_SAVED, 50, true);
    game_open(&other);
    win(&other, CAMPAIGN, 10, 5);
    game_close(&other);
    spoil_progress();
    assert_int_equal(record_of(ISLAND).best_ticks, 10);
}

static int open_game(void **fixture) {
    make_folder(fixture);
    game_open(&game);
    return 0;
}

static int close_game(void **fixture) {
    fault = NULL;
    if (game.store) {
        game_close(&game);
    }
    return remove_folder(fixture);
}

#define IN_A_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_GAME(restarts_never_push_out_a_finished_run),
        IN_A_GAME(a_paused_game_undoes_nothing_that_a_second_game_did),
        IN_A_GAME(four_games_at_once_share_out_the_numbers_and_keep_every_best),
        IN_A_GAME(eighty_years_of_dailies_evict_no_best),
        IN_A_GAME(damage_with_no_backup_is_mended_from_the_runs),
        IN_A_GAME(a_rebuild_takes_no_best_from_a_run_that_was_copied_in),
        IN_A_GAME(deleting_both_files_starts_afresh_for_good),
        IN_A_GAME(what_release_1_earns_in_the_same_folder_is_merged),
        IN_A_GAME(each_rule_set_has_its_own_bests_and_they_share_medals),
        IN_A_GAME(a_resume_that_fails_at_any_step_leaves_the_whole_match_and_one_file),
        IN_A_GAME(a_run_that_could_not_be_written_is_not_filed_until_it_is_whole),
        IN_A_GAME(a_recording_catches_up_when_there_is_room_again),
        IN_A_GAME(a_kill_during_the_victory_keeps_the_best_time),
        IN_A_GAME(a_friends_runs_never_hide_the_saved_match),
        IN_A_GAME(a_short_copy_from_release_1_does_not_hide_the_long_one),
        IN_A_GAME(a_match_that_was_given_up_is_kept_and_not_offered_again),
        IN_A_GAME(a_new_players_runs_count_though_another_game_saved_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
