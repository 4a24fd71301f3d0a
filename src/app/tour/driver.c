#include "app/tour/driver.h"

#include "raster/checksum.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { START_SECONDS = 1800000000 };

/* No scripted wait is longer than this, so a script cannot hang. */
enum { WAIT_TICKS_MAX = 3600 * TICKS_PER_SECOND };

void driver_fail(Driver *driver, const char *format, ...) {
    if (driver->failed) {
        return;
    }
    driver->failed = true;
    va_list values;
    va_start(values, format);
    vsnprintf(driver->error.message, sizeof driver->error.message, format, values);
    va_end(values);
    if (driver->on_failure) {
        driver->on_failure(driver->error.message);
    }
}

/* Each retry has a new seed, or the bot would lose in the same way again. */
static Command fly(void *user, const Match *match) {
    Driver *driver = user;
    const MatchState *state = &match->state;
    if (state->phase == PHASE_ARRIVAL) {
        bot_start(&driver->bot, driver->skill, state->seed + (uint32_t)state->tally.retries);
    }
    return driver->retries && match_offers_retry(match) ? (Command){.buttons = BUTTON_STRIKE}
                                                        : bot_command(&driver->bot, match);
}

bool driver_start(Driver *driver, AppOptions options) {
    options.width = options.width ? options.width : 320;
    options.height = options.height ? options.height : 240;
    options.depth = DEPTH_16;
    options.time = driver->time = (AppTime){START_SECONDS, 0};
    options.stored = options.folder != NULL;
    if (driver->piloted) {
        bot_start(&driver->bot, driver->skill, options.setup.seed);
        options.pilot = fly;
        options.pilot_user = driver;
    }
    Error error;
    driver->app = app_create(&options, &error);
    if (driver->app && !frame_create(&driver->frame, options.width, options.height, DEPTH_16)) {
        error_no_memory(&error);
        driver_close(driver);
    }
    if (!driver->app) {
        driver_fail(driver, "%s", error.message);
    }
    return driver->app != NULL;
}

void driver_close(Driver *driver) {
    app_destroy(driver->app);
    driver->app = NULL;
    frame_destroy(&driver->frame);
}

void driver_tick(Driver *driver, int ticks) {
    for (int i = 0; i < ticks && !driver->failed; i++) {
        driver->time.milliseconds += 17;
        driver->time.utc_seconds += driver->time.milliseconds % 1000 < 17;
        app_tick(driver->app, driver->time);
        for (int draw = 0; draw < driver->draws; draw++) {
            app_draw(driver->app, &driver->frame);
        }
    }
}

static void send(Driver *driver, InputEvent event) {
    app_event(driver->app, &event);
    driver_tick(driver, 1);
}

void driver_press(Driver *driver, Control control) {
    send(driver, (InputEvent){.kind = INPUT_PRESS, .id = control});
    send(driver, (InputEvent){.kind = INPUT_RELEASE, .id = control});
}

void driver_wait(Driver *driver, bool (*is_done)(App *app)) {
    for (int ticks = 0; !driver->failed && !is_done(driver->app); ticks++) {
        if (ticks == WAIT_TICKS_MAX) {
            driver_fail(driver, "the %s screen did not move on in an hour", driver_screen(driver));
        }
        driver_tick(driver, 1);
    }
}

void driver_resize(Driver *driver, int width, int height) {
    Frame frame;
    if (frame_create(&frame, width, height, DEPTH_16) &&
        app_resize(driver->app, width, height, DEPTH_16)) {
        frame_destroy(&driver->frame);
        driver->frame = frame;
    } else {
        frame_destroy(&frame);
        driver_fail(driver, "out of memory");
    }
}

uint32_t driver_checksum(Driver *driver) {
    app_draw(driver->app, &driver->frame);
    return frame_checksum(&driver->frame);
}

const char *driver_screen(const Driver *driver) {
    return app_top(driver->app)->kind->name;
}

void driver_expect(Driver *driver, ScreenId screen) {
    if (app_top(driver->app)->id != screen) {
        driver_fail(driver, "expected the %s screen, not the %s screen", screen_kind(screen)->name,
                    driver_screen(driver));
    }
}

Page driver_page(const Driver *driver) {
    Page page = {0};
    if (app_top(driver->app)->kind->describe) {
        app_top(driver->app)->kind->describe(app_top(driver->app), &page);
    }
    return page;
}

static int index_of(Driver *driver, const Page *page, const char *label) {
    for (int i = 0; i < page->row_count; i++) {
        if (strcmp(page->rows[i].label.text, label) == 0) {
            return i;
        }
    }
    driver_fail(driver, "the %s screen has no \"%s\"", driver_screen(driver), label);
    return 0;
}

Row driver_row(Driver *driver, const char *label) {
    Page page = driver_page(driver);
    return page.rows[index_of(driver, &page, label)];
}

static bool points(const Driver *driver) {
    return driver->device == DEVICE_MOUSE || driver->device == DEVICE_TOUCH;
}

static void tap(Driver *driver, int x, int y) {
    if (driver->device == DEVICE_TOUCH) {
        send(driver, (InputEvent){INPUT_TOUCH, 1, x, y});
        send(driver, (InputEvent){INPUT_LIFT, 1, x, y});
    } else {
        send(driver, (InputEvent){INPUT_MOUSE, 0, x, y});
        driver_press(driver, MOUSE_LEFT);
    }
}

static void press_either(Driver *driver, Control key, Control button) {
    driver_press(driver, driver->device == DEVICE_PAD ? button : key);
}

void driver_choose(Driver *driver, const char *label) {
    for (int tries = 0; tries < 4 * PAGE_ROW_MAX; tries++) {
        Page page = driver_page(driver);
        int wanted = index_of(driver, &page, label);
        if (driver->failed) {
            return;
        }
        Menu menu = app_top(driver->app)->menu;
        UiCanvas ui = shared_ui(app_shared(driver->app));
        Layout layout;
        menu_lay_out(&menu, &page, &ui, &layout);
        if (points(driver)) {
            bool shown = !rect_is_empty(layout.rows[wanted]);
            Rect arrow = wanted < menu.row ? layout.earlier : layout.later;
            Rect box = shown ? layout.rows[wanted] : arrow;
            tap(driver, (box.right - 6) * ui.scale, (box.top + 3) * ui.scale);
            if (shown) {
                return;
            }
        } else if (menu.row == wanted) {
            press_either(driver, KEY_ENTER, PAD_A);
            return;
        } else if (layout.lines[menu.row] == layout.lines[wanted]) {
            press_either(driver, KEY_RIGHT, PAD_RIGHT);
        } else {
            press_either(driver, KEY_DOWN, PAD_DOWN);
        }
    }
    driver_fail(driver, "\"%s\" cannot be reached on the %s screen", label, driver_screen(driver));
}

void driver_back(Driver *driver) {
    if (points(driver)) {
        tap(driver, 12, driver->frame.height - 6);
    } else {
        press_either(driver, KEY_ESCAPE, PAD_B);
    }
}

void driver_pause(Driver *driver) {
    if (driver->device == DEVICE_TOUCH) {
        TouchCircle button = input_touch_circle(app_shared(driver->app)->input, TOUCH_PAUSE);
        tap(driver, button.x, button.y);
    } else {
        press_either(driver, KEY_ESCAPE, PAD_START);
    }
    bool practice = session_is_practice(&app_shared(driver->app)->session);
    driver_expect(driver, practice ? SCREEN_TOOLS : SCREEN_PAUSE);
}

static bool has_left_match(App *app) {
    return !app_playing(app);
}

void driver_finish(Driver *driver) {
    driver_wait(driver, has_left_match);
    driver_expect(driver, SCREEN_RESULTS);
    driver_tick(driver, app_top(driver->app)->kind->deaf_ticks);
}
