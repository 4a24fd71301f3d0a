#include "sdl/windowed.h"

#include "match/state/digest.h"
#include "os/files.h"
#include "replay/verify.h"
#include "save/replay_file.h"
#include "support/reference_raster.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void send_window_event(SDL_WindowEventID id) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = id}});
}

TEST(losing_focus_pauses_and_leaves_no_key_held) {
    open_match();
    send_key(SDL_SCANCODE_W, true);
    assert_true(command().moving);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    step(1);
    assert_screen("pause");
    tap_key(SDL_SCANCODE_RETURN);
    assert_screen("play");
    assert_false(command().moving);
}

TEST(an_eight_hour_jump_pauses_without_a_tick_of_play) {
    open_match();
    Stamp before = state()->now;
    now.utc_seconds += 8 * 3600;
    step(1);
    assert_screen("pause");
    assert_int_equal(state()->now, before);
}

/* Linux stops its steady clock in a suspend, and Windows does not. The third sleep is in a pause.
 */
TEST(a_suspend_counts_as_paused_whichever_clock_shows_it) {
    enum { HOUR_S = 3600, HOUR_MS = 1000 * HOUR_S };
    open_match();
    const Replay *replay = recorder_replay(app_shared(game.app)->session.recorder);
    for (int hours = 1; hours <= 3; hours++) {
        if (hours == 3) {
            tap_key(SDL_SCANCODE_ESCAPE);
        }
        now.utc_seconds += HOUR_S;
        now.microseconds += hours == 2 ? INT64_C(1000) * HOUR_MS : 0;
        step(1);
        tap_key(SDL_SCANCODE_ESCAPE);
        run(120);
        assert_in_range(replay_paused_ms(replay), hours * HOUR_MS, hours * HOUR_MS + 1000);
        assert_in_range(replay_real_ms(replay) - replay_paused_ms(replay), 0,
                        ms_of_run_ticks(state()->now) + 1000);
    }
}

static void send_finger(Uint32 type, SDL_FingerID finger, float x, float y) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type, .fingerId = finger, .x = x, .y = y}});
}

TEST(fingers_play_a_match) {
    open_match();
    Vec2 start = state()->player.position;
    send_finger(SDL_FINGERDOWN, 1, 0.2F, 0.7F);
    send_finger(SDL_FINGERMOTION, 1, 0.1F, 0.7F);
    run(10);
    send_finger(SDL_FINGERUP, 1, 0.1F, 0.7F);
    assert_true(state()->player.position.x < start.x);
    for (int i = 0; i < 200 && state()->tally.kills == 0; i++) {
        send_finger(SDL_FINGERDOWN, 2, 0.7F, 0.5F);
        send_finger(SDL_FINGERUP, 2, 0.7F, 0.5F);
        run(30);
    }
    assert_true(state()->tally.kills > 0 && state()->tally.falls == 0);
}

static void resize_window(int width, int height) {
    SDL_SetWindowSize(game.display.pane.window, width, height);
    step(1);
}

static void change_setting(Setting setting, int32_t value) {
    app_settings(game.app)->values[setting] = value;

    step(1);
}

TEST(the_mouse_aims_at_the_ground_under_it_at_any_scale) {
    open_match();
    change_setting(SETTING_SCALE, 2);
    resize_window(800, 600);
    Point player = scene_project(app_shared(game.app)->scene, state()->player.position, 0);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = player.x * 2 / SUBPIXEL - 250,
                                          .y = player.y * 2 / SUBPIXEL}});
    step(1);
    assert_true(command().aiming && command().aim == 32 && command().buttons == BUTTON_STRIKE);
}

/* What is on the window, taken back to the frame's size, against the frame. SDL widens 16-bit
 * colours its own way, so only their top bits count. */
static void assert_window_shows_frame(void) {
    const Pane *pane = &game.display.pane;
    const SDL_Surface *window = SDL_GetWindowSurface(pane->window);
    for (int y = 0; y < pane->frame.height * pane->fit.scale; y++) {
        const uint32_t *row =
            (void *)((char *)window->pixels + (y + pane->fit.top) * window->pitch);
        for (int x = 0; x < pane->frame.width * pane->fit.scale; x++) {
            uint32_t drawn =
                reference_pixel(&pane->frame, x / pane->fit.scale, y / pane->fit.scale);
            assert_int_equal(COLOUR_HEX(row[x + pane->fit.left]), COLOUR_HEX(drawn));
        }
    }
}

TEST(both_presenters_show_the_frame_at_every_scale_as_the_window_changes) {
    open_match();
    assert_ptr_equal(game.display.presenter, &SURFACE_PRESENTER);
    for (int32_t presenter = PRESENTER_SURFACE; presenter <= PRESENTER_TEXTURE; presenter++) {
        change_setting(SETTING_PRESENTER, presenter);
        assert_int_equal(game.display.pane.texture != NULL, presenter == PRESENTER_TEXTURE);
        resize_window(803, 482);
        for (int32_t scale = 1; scale <= 3; scale++) {
            change_setting(SETTING_SCALE, scale);
            assert_int_equal(game.display.pane.frame.width, 803 / scale);
            send_key(SDL_SCANCODE_LEFT + scale % 2, true);
            run(20);
            assert_window_shows_frame();
        }
    }
}

TEST(f11_fills_the_screen_and_gives_the_window_back) {
    SDL_DisplayMode screen;
    open_match();
    SDL_GetDesktopDisplayMode(0, &screen);
    tap_key(SDL_SCANCODE_F11);
    assert_int_equal(game.display.pane.frame.width, screen.w);
    tap_key(SDL_SCANCODE_F11);
    assert_false(SDL_GetWindowFlags(game.display.pane.window) & SDL_WINDOW_FULLSCREEN);
}

TEST(the_loop_wakes_less_often_on_battery_and_when_nothing_moves) {
    open_match();
    assert_int_equal(game_stride(&game), 1);
    change_setting(SETTING_BATTERY, 1);
    assert_int_equal(game_stride(&game), 2);
    tap_key(SDL_SCANCODE_ESCAPE);
    run(3 * TICKS_PER_SECOND);
    assert_int_equal(game_stride(&game), 3);
    tap_key(SDL_SCANCODE_DOWN);
    assert_int_equal(game_stride(&game), 2);
}

static void terminate_and_start_again(void) {
    raise(SIGTERM);
    step(1);
    assert_true(game.quit);
    game_close(&game);
    open_game(APP_START_TITLE);
}

static void assert_newest_run_verifies_as_resumed(void) {
    RunList list = store_list_runs(app_shared(game.app)->store, FOLDER_COUNT);
    Run run = run_list_at(&list, 0);
    Path path = store_run_path(app_shared(game.app)->store, run.folder, &run.name);
    run_list_free(&list);
    Replay replay;
    Verdict verdict;
    Error error;
    assert_true(replay_load(&replay, path.text, &error));
    assert_true(replay_verify(&verdict, &replay, NULL, NULL));
    assert_int_equal(verdict.status, VERDICT_OK);
    assert_true(replay.noted[NOTE_RESUME] > 0);
    verdict_free(&verdict);
    replay_free(&replay);
}

static void resume_and_finish(void) {
    tap_key(SDL_SCANCODE_RETURN);
    while (app_playing(game.app)) {
        step(50);
    }
    assert_screen("results");
    assert_newest_run_verifies_as_resumed();
}

/* The match is under each screen in turn, as the loop treats them all alike. */
TEST(sigterm_on_any_screen_saves_the_match_at_its_tick_and_the_resumed_run_verifies) {
    static const ScreenId OVER_A_MATCH[] = {SCREEN_PLAY,    SCREEN_PAUSE, SCREEN_SETTINGS,
                                            SCREEN_CAPTURE, SCREEN_HELP,  SCREEN_TITLE};
    open_match();
    for (int i = 0; i < COUNT_OF(OVER_A_MATCH); i++) {
        tap_key(SDL_SCANCODE_SPACE);
        run(47);
        MatchState before = *state();
        if (OVER_A_MATCH[i] == SCREEN_TITLE) {
            AS_IF_IN_TICK(app_follow(game.app, route_title(app_shared(game.app))));
        } else if (OVER_A_MATCH[i] != SCREEN_PLAY) {
            app_follow(game.app, (Route){.opens = OVER_A_MATCH[i]});
        }
        terminate_and_start_again();
        assert_screen("offer");
        tap_key(SDL_SCANCODE_RETURN);
        assert_int_equal(state()->now, before.now);
        assert_true(state_digest(state()).whole == state_digest(&before).whole);
        tap_key(SDL_SCANCODE_RETURN);
    }
    tap_key(SDL_SCANCODE_ESCAPE);
    resume_and_finish();
}

/* The child is killed at a known tick, once the disk has had what was handed to it. */
TEST(sigkill_in_play_loses_at_most_a_second) {
    for (int ticks = 300; ticks < 360; ticks += 14) {
        pid_t child = fork();
        if (child == 0) {
            open_game(APP_START_PLAY);
            run(ticks - state()->now);
            store_saved_match(app_shared(game.app)->store, &(Run){0});
            raise(SIGKILL);
        }
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        open_game(APP_START_TITLE);
        assert_screen("offer");
        tap_key(SDL_SCANCODE_RETURN);
        assert_in_range(state()->now, ticks - TICKS_PER_SECOND, ticks);
        game_close(&game);
    }
}

TEST(a_saved_match_that_is_cut_or_zeroed_goes_on_from_its_sound_part) {
    open_match();
    for (int damage = 0; damage < 3; damage++) {
        run(10 * TICKS_PER_SECOND);
        Stamp before = state()->now;
        terminate_and_start_again();
        Path path = store_run_path(app_shared(game.app)->store, FOLDER_RECENT,
                                   &app_shared(game.app)->session.saved.name);
        Text text;
        Error error;
        assert_true(file_read(&text, path.text, 1 << 20, &error));
        memset((char *)text.bytes + text.size - 300, 0, damage == 1 ? 1 : 300);
        assert_true(file_write(path.text, text.bytes, text.size - (damage == 0 ? 300 : 0), &error));
        file_release(&text);
        tap_key(SDL_SCANCODE_RETURN);
        assert_in_range(state()->now, before - 5 * TICKS_PER_SECOND, before - 1);
        tap_key(SDL_SCANCODE_RETURN);
        assert_screen("play");
    }
    tap_key(SDL_SCANCODE_ESCAPE);
    resume_and_finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOWED(losing_focus_pauses_and_leaves_no_key_held),
        WINDOWED(an_eight_hour_jump_pauses_without_a_tick_of_play),
        WINDOWED(a_suspend_counts_as_paused_whichever_clock_shows_it),
        WINDOWED(fingers_play_a_match),
        WINDOWED(the_mouse_aims_at_the_ground_under_it_at_any_scale),
        WINDOWED(both_presenters_show_the_frame_at_every_scale_as_the_window_changes),
        WINDOWED(f11_fills_the_screen_and_gives_the_window_back),
        WINDOWED(the_loop_wakes_less_often_on_battery_and_when_nothing_moves),
        WINDOWED(sigterm_on_any_screen_saves_the_match_at_its_tick_and_the_resumed_run_verifies),
        WINDOWED(sigkill_in_play_loses_at_most_a_second),
        WINDOWED(a_saved_match_that_is_cut_or_zeroed_goes_on_from_its_sound_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
