#include "sdl/windowed.h"

#include <string.h>

#if SDL_VERSION_ATLEAST(2, 24, 0) /* for virtual joysticks that rumble */

/* Numbered unlike SDL's own order, so that only the mapping can make them work. */
enum { RIGHT, LEFT, DOWN, UP, START, B, A, BUTTON_COUNT };
static const char MAPPING[] = "dpright:b0,dpleft:b1,dpdown:b2,dpup:b3,start:b4,b:b5,a:b6";

static SDL_Joystick *joystick;
static int rumbles;

static int SDLCALL rumble(void *user, Uint16 low, Uint16 high) {
    (void)user;
    rumbles += low > 0 && high > 0;
    return 0;
}

static int attach(int axes, int hats) {
    return SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .naxes = axes,
                                   .nhats = hats,
                                   .nbuttons = BUTTON_COUNT,
                                   .name = "Handheld",
                                   .Rumble = rumble});
}

/* As PortMaster does it, before the game starts. */
static void export_mapping(const char *more) {
    char guid[33];
    SDL_Init(SDL_INIT_JOYSTICK);
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(attach(0, 0)), guid, sizeof guid);
    SDL_Quit();
    memset(guid + 4, '0', 4); /* mappings leave out the checksum of the name */
    setenv("SDL_GAMECONTROLLERCONFIG", path_format("%s,Handheld,%s,%s", guid, MAPPING, more).text,
           1);
}

static void plug_in(int axes, int hats) {
    joystick = SDL_JoystickOpen(attach(axes, hats));
    assert_non_null(joystick);
    step(1);
}

static void hold(int button, bool down) {
    SDL_JoystickSetVirtualButton(joystick, button, down);
    step(1);
}

static void tap(int button) {
    hold(button, true);
    hold(button, false);
}

static void push(int axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(joystick, axis, value);
    step(1);
}

static void choose(const char *label) {
    for (int tries = 0; tries < PAGE_ROW_MAX; tries++) {
        Page page = driver_page(&(Driver){.app = game.app});
        if (strcmp(page.rows[app_top(game.app)->menu.row].label.text, label) == 0) {
            tap(A);
            return;
        }
        tap(DOWN);
    }
    fail_msg("the %s screen has no \"%s\"", app_top(game.app)->kind->name, label);
}

TEST(a_d_pad_and_buttons_get_from_the_title_through_the_options_and_a_match_to_quitting) {
    export_mapping("");
    open_game(APP_START_TITLE);
    plug_in(0, 0);
    choose("Options");
    choose("Controls");
    choose("Auto-aim");
    assert_true(app_settings(game.app)->values[SETTING_AUTO_AIM]);
    tap(B);
    tap(B);
    choose("Play");
    choose("Campaign");
    wait_for_play();
    hold(LEFT, true);
    assert_true(command().moving && command().move == 32);
    hold(LEFT, false);
    for (int i = 0; i < 200 && state()->tally.kills == 0; i++) {
        tap(A);
        run(30);
    }
    assert_true(state()->tally.kills > 0);
    assert_true(rumbles > 0);
    tap(START);
    choose("Save and quit");
    assert_true(game.quit);
}

TEST(unplugging_pauses_and_leaves_nothing_held) {
    export_mapping("");
    open_match();
    plug_in(0, 0);
    hold(UP, true);
    assert_true(command().moving);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    step(1);
    assert_screen("pause");
    plug_in(0, 0);
    tap(START);
    assert_screen("play");
    assert_false(command().moving);
}

TEST(twin_sticks_and_a_trigger_play) {
    export_mapping("leftx:a0,lefty:a1,rightx:a2,righty:a3,righttrigger:+a4");
    open_match();
    plug_in(5, 0);
    push(1, -30000);
    push(2, -30000);
    push(4, 30000);
    assert_true(command().move == 48 && command().aim == 32 && command().buttons == BUTTON_STRIKE);
    push(4, 0);
    assert_int_equal(command().buttons, 0);
}

TEST(a_joystick_with_no_mapping_plays) {
    open_match();
    plug_in(3, 1);
    assert_false(SDL_IsGameController(SDL_NumJoysticks() - 1));
    push(2, INT16_MIN); /* a pedal at rest */
    assert_false(command().moving || command().aiming);
    push(0, -30000);
    assert_int_equal(command().move, 32);
    SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_RIGHTDOWN);
    hold(0, true);
    assert_true(command().move == 8 && command().buttons == BUTTON_STRIKE);
    tap(3);
    assert_screen("pause");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOWED(
            a_d_pad_and_buttons_get_from_the_title_through_the_options_and_a_match_to_quitting),
        WINDOWED(unplugging_pauses_and_leaves_nothing_held),
        WINDOWED(twin_sticks_and_a_trigger_play),
        WINDOWED(a_joystick_with_no_mapping_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

int main(void) {
    puts("Skipped: these tests need SDL 2.24.");
    return 0;
}

#endif
