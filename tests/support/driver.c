#include "support/driver.h"

#include "raster/checksum.h"
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { START_SECONDS = 1800000000 };

static Command fly(void *user, const Match *match) {
    Driver *driver = user;
    if (match->state.phase == PHASE_ARRIVAL) {
        bot_start(&driver->bot, driver->skill, match->state.seed);
    }
    return bot_command(&driver->bot, match);
}

void driver_open(Driver *driver, AppOptions options) {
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
    if (!driver->app) {
        fail_msg("%s", error.message);
    }
    assert_true(frame_create(&driver->frame, options.width, options.height, DEPTH_16));
}

void driver_close(Driver *driver) {
    app_destroy(driver->app);
    frame_destroy(&driver->frame);
}

void driver_tick(Driver *driver, int ticks) {
    for (int i = 0; i < ticks; i++) {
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

void driver_resize(Driver *driver, int width, int height) {
    frame_destroy(&driver->frame);
    assert_true(frame_create(&driver->frame, width, height, DEPTH_16));
    assert_true(app_resize(driver->app, width, height, DEPTH_16));
}

uint32_t driver_checksum(Driver *driver) {
    app_draw(driver->app, &driver->frame);
    return frame_checksum(&driver->frame);
}

const char *driver_screen(const Driver *driver) {
    return app_top(driver->app)->kind->name;
}

Page driver_page(const Driver *driver) {
    Page page = {0};
    if (app_top(driver->app)->kind->describe) {
        app_top(driver->app)->kind->describe(app_top(driver->app), &page);
    }
    return page;
}

static int index_of(const Driver *driver, const Page *page, const char *label) {
    for (int i = 0; i < page->row_count; i++) {
        if (strcmp(page->rows[i].label.text, label) == 0) {
            return i;
        }
    }
    fail_msg("the %s screen has no \"%s\"", driver_screen(driver), label);
    return 0;
}

Row driver_row(const Driver *driver, const char *label) {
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
    fail_msg("\"%s\" cannot be reached on the %s screen", label, driver_screen(driver));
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
    assert_string_equal(driver_screen(driver),
                        session_is_practice(&app_shared(driver->app)->session) ? "tools" : "pause");
}

void driver_finish(Driver *driver) {
    for (int i = 0; i < MATCH_TICKS_MAX && app_playing(driver->app); i++) {
        driver_tick(driver, 1);
    }
    assert_string_equal(driver_screen(driver), "results");
    driver_tick(driver, app_top(driver->app)->kind->deaf_ticks);
}

Path driver_make_folder(void) {
    Path folder = {"/tmp/faultwarden-app-XXXXXX"};
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void driver_remove_folder(const Path *folder) {
    assert_int_equal(nftw(folder->text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}
