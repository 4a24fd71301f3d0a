/* The built core, through libretro.h alone. `make check-libretro` runs this. */
#include "libretro/host.h"

#include "base/version.h"
#include "os/files.h"
#include "support/driver.h"
#include "support/pad_tour.h"
#include "support/script.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PRESS(button) host_press(RETRO_DEVICE_ID_JOYPAD_##button)
#define HELD(button) (1U << RETRO_DEVICE_ID_JOYPAD_##button)

enum { PLAYED_TICKS = 1500 };

static Path game_folder(const Path *saves) {
    return path_join(saves, "faultwarden");
}

/* The first island draws its prompts' keys over the standard view, so tests play the second. */
static Path saves_with_one_island_won(void) {
    Path saves = driver_make_folder();
    Store *store = store_open(STORE_FOLDER, game_folder(&saves).text);
    progress_win_island(store_progress(store), 1, MEDAL_BRONZE);
    store_save_progress(store);
    store_close(store);
    return saves;
}

/* Play, One island, Red Mesa. The next run is the match's tick 0. */
static Take *start_second_island(void) {
    PRESS(A);
    PRESS(DOWN);
    PRESS(A);
    host.buttons = HELD(A);
    host_run(1);
    host.buttons = 0;
    Rules rules;
    rules_built_in(&rules);
    return take_start(&rules, (MatchSetup){MODE_ISLAND, 2, rules.islands[1].campaign_seed, 0});
}

/* The take's bot plays its own match and, through the RetroPad, the core's. */
static void play_tick(Take *take) {
    static const uint16_t DPAD[] = {
        HELD(RIGHT), HELD(RIGHT) | HELD(DOWN), HELD(DOWN), HELD(DOWN) | HELD(LEFT),
        HELD(LEFT),  HELD(LEFT) | HELD(UP),    HELD(UP),   HELD(UP) | HELD(RIGHT)};
    Command command = bot_command(&take->bot, &take->match);
    take_tick(take, command);
    host.buttons = (command.buttons & BUTTON_STRIKE ? HELD(A) : 0) |
                   (command.buttons & BUTTON_RAISE ? HELD(B) : 0) |
                   (command.buttons & BUTTON_DASH ? HELD(X) : 0) |
                   (command.buttons & BUTTON_LURE ? HELD(Y) : 0);
    if (command.moving && command.move % 8 == 0) {
        host.buttons |= DPAD[command.move / 8];
        command.moving = false;
    }
    HostedPad pad = pad_of_command(command);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        host.axes[axis / 2][axis % 2] = (int16_t)pad.axes[axis];
    }
    host_run(1);
}

static void assert_frames_prints(const uint32_t *checksums, Take *take, const Path *folder) {
    Error error;
    Path replay = path_join(folder, "played.fwr");
    recorder_end(take->recorder, &take->match);
    assert_true(file_write(replay.text, take->script.bytes, take->script.size, &error));
    Path command =
        path_format("%s/faultwarden-headless frames %s --size %dx%d --from %d", host_build_folder(),
                    replay.text, host.frame.width, host.frame.height, FADE_TICKS);
    FILE *list = popen(command.text, "r"); /* NOLINT(cert-env33-c): our own paths */
    assert_non_null(list);
    int tick = FADE_TICKS;
    for (char line[200]; fgets(line, sizeof line, list);) {
        if (line[0] != '#') {
            assert_in_range(tick, 0, PLAYED_TICKS - 1);
            assert_string_equal(strrchr(line, ' '), string_format(" %08x\n", checksums[tick]).text);
            tick++;
        }
    }
    assert_int_equal(pclose(list), 0);
    assert_int_equal(tick, PLAYED_TICKS);
}

static void play_and_compare(Host settings, Skill skill) {
    uint32_t checksums[PLAYED_TICKS];
    Path saves = saves_with_one_island_won();
    settings.save_folder = saves.text;
    host_start(settings);
    Take *take = start_second_island();
    bot_start(&take->bot, skill, 1);
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        play_tick(take);
        checksums[tick] = host.checksum;
    }
    assert_true(take->match.state.tally.kills > 0);
    assert_true(host.most_rumble > 0);
    assert_frames_prints(checksums, take, &saves);
    host_stop();
    assert_int_equal(host.rumble, 0);
    take_free(take);
    driver_remove_folder(&saves);
}

TEST(the_frames_of_a_dpad_have_the_checksums_that_frames_prints) {
    play_and_compare((Host){0}, SKILL_NORMAL);
}

TEST(so_do_those_of_two_sticks_at_another_size) {
    play_and_compare((Host){.size = "480x272", .masks = true}, SKILL_CAREFUL);
}

TEST(it_starts_with_no_content_and_no_save_folder) {
    host_start((Host){0});
    assert_true(host.needs_no_content);
    assert_int_equal(host.format, RETRO_PIXEL_FORMAT_RGB565);
    assert_int_equal(host.descriptor_count, 17);
    struct retro_system_av_info av;
    CORE(retro_get_system_av_info)(&av);
    assert_true(av.timing.fps == 60 && av.timing.sample_rate == 48000);
    assert_true(av.geometry.base_width == 320 && av.geometry.base_height == 240);
    host_run(60);
    uint32_t title = host.checksum;
    assert_true(host.loudest > 0);
    PRESS(A);
    CORE(retro_reset)();
    host_run(60);
    assert_int_equal(host.checksum, title);
    assert_string_equal(host.message, "");
    host_stop();
}

TEST(the_info_file_has_this_version) {
    Text info;
    Error error;
    assert_true(file_read(&info, "src/libretro/faultwarden_libretro.info", 1 << 16, &error));
    assert_contains(info.bytes, "display_version = \"" FAULTWARDEN_VERSION "\"");
    file_release(&info);
}

TEST(the_size_option_takes_effect_at_once) {
    host_start((Host){.size = "1280x800"});
    host_run(20);
    uint32_t large = host.checksum;
    host_stop();
    host_start((Host){.size = "99999x1"});
    host_run(19);
    assert_int_equal(host.frame.width, 320);
    host.size = "1280x800";
    host.options_changed = true;
    host_run(1);
    assert_true(host.geometry.base_width == 1280 && host.geometry.base_height == 800);
    assert_int_equal(host.checksum, large);
    host_stop();
}

/* Hidden frames, as in run-ahead, are left out of the result. */
static uint32_t run_pattern(bool hiding) {
    uint32_t sum = 0;
    for (uint32_t tick = 0; tick < 240; tick++) {
        host.buttons = (uint16_t)random_hash(5, tick / 9) & ~HELD(START);
        host.hides_video = hiding && tick % 3 != 2;
        host_run(1);
        sum = random_hash(sum ^ host.sound_checksum, tick % 3 == 2 ? host.checksum : 0);
    }
    return sum;
}

TEST(save_run_load_run_gives_the_same_frames_and_sound) {
    host_start((Host){0});
    size_t size = CORE(retro_serialize_size)();
    uint8_t *state = malloc(size);
    assert_false(CORE(retro_serialize)(state, size - 1));
    uint32_t last = 0;
    for (int round = 0; round < 6; round++) {
        assert_true(CORE(retro_serialize)(state, size));
        uint32_t first = run_pattern(false);
        assert_true(CORE(retro_unserialize)(state, size));
        assert_int_equal(run_pattern(round % 2), first);
        assert_int_not_equal(first, last);
        assert_int_equal(CORE(retro_serialize_size)(), size);
        last = first;
        PRESS(A);
    }
    state[100] ^= 1;
    assert_false(CORE(retro_unserialize)(state, size));
    assert_contains(host.message, "damaged");
    free(state);
    host_stop();
}

TEST(wins_and_settings_are_kept_but_no_run_or_time_and_an_old_state_loses_no_win) {
    Path saves = saves_with_one_island_won();
    host_start((Host){.save_folder = saves.text, .size = "240x160"});
    PRESS(UP); /* Options, Sound, and Effects a notch down */
    PRESS(A);
    PRESS(A);
    PRESS(LEFT);
    CORE(retro_reset)();
    size_t size = CORE(retro_serialize_size)();
    uint8_t *before = malloc(size);
    assert_true(CORE(retro_serialize)(before, size));
    Take *take = start_second_island();
    while (!match_over(&take->match)) {
        play_tick(take);
    }
    assert_int_equal(take->match.state.result, RESULT_WON);
    host_run(1);
    assert_true(CORE(retro_unserialize)(before, size));
    host_run(1);
    host_stop();

    Store *store = store_open(STORE_FOLDER, game_folder(&saves).text);
    const Record *record = progress_find(store_progress(store), RULESET_NEWEST, take->match.setup);
    assert_int_equal(store_settings(store)->values[SETTING_EFFECTS_VOLUME],
                     setting_info(SETTING_EFFECTS_VOLUME)->standard - 1);
    assert_int_equal(store_progress(store)->islands_won, 2);
    assert_int_equal(store_progress(store)->medals[1], take->match.state.medal);
    assert_non_null(record);
    assert_int_equal(record->best_score, take->match.state.tally.score);
    assert_int_equal(record->best_ticks, 0);
    RunList runs = store_list_runs(store, FOLDER_COUNT);
    assert_int_equal(runs.count, 0);
    run_list_free(&runs);
    store_close(store);
    take_free(take);
    free(before);
    driver_remove_folder(&saves);
}

TEST(a_save_folder_that_cannot_be_written_is_reported) {
    host_start((Host){.save_folder = "/dev/null"});
    PRESS(UP);
    PRESS(A);
    PRESS(A);
    PRESS(LEFT);
    for (int frame = 0; frame < 100000 && host.message[0] == '\0'; frame++) {
        host_run(1); /* the write is on another thread */
    }
    assert_contains(host.message, "/dev/null/faultwarden");
    host_stop();
}

TEST(a_netplay_guest_keeps_nothing_of_the_hosts_and_a_player_keeps_a_change) {
    static uint8_t state[HOSTED_STATE_SIZE];
    Path saves = saves_with_one_island_won();
    host_start((Host){.save_folder = saves.text});
    PRESS(UP); /* Options, Sound, and Effects a notch down */
    PRESS(A);
    PRESS(A);
    PRESS(LEFT);
    assert_true(CORE(retro_serialize)(state, sizeof state));
    host_stop();
    driver_remove_folder(&saves);
    for (int guest = 0; guest < 2; guest++) {
        saves = driver_make_folder();
        host_start((Host){.save_folder = saves.text,
                          .context = guest ? RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY : 0});
        assert_true(CORE(retro_unserialize)(state, sizeof state));
        PRESS(LEFT);
        host_stop();
        Store *store = store_open(STORE_FOLDER, game_folder(&saves).text);
        assert_int_equal(store_settings(store)->values[SETTING_EFFECTS_VOLUME],
                         setting_info(SETTING_EFFECTS_VOLUME)->standard - (guest ? 0 : 2));
        assert_int_equal(store_progress(store)->islands_won, 0);
        store_close(store);
        driver_remove_folder(&saves);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_with_no_content_and_no_save_folder),
        cmocka_unit_test(the_info_file_has_this_version),
        cmocka_unit_test(the_frames_of_a_dpad_have_the_checksums_that_frames_prints),
        cmocka_unit_test(so_do_those_of_two_sticks_at_another_size),
        cmocka_unit_test(the_size_option_takes_effect_at_once),
        cmocka_unit_test(save_run_load_run_gives_the_same_frames_and_sound),
        cmocka_unit_test(
            wins_and_settings_are_kept_but_no_run_or_time_and_an_old_state_loses_no_win),
        cmocka_unit_test(a_save_folder_that_cannot_be_written_is_reported),
        cmocka_unit_test(a_netplay_guest_keeps_nothing_of_the_hosts_and_a_player_keeps_a_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
