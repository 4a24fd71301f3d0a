/* A driver works an App as a player would, through its events alone, on a fixed clock. The tour of
 * the screens and the tests both use it. */
#pragma once

#include "app/app.h"
#include "app/screen_stack.h"

typedef struct {
    App *app;
    Frame frame;
    AppTime time;
    Device device; /* driver_choose, driver_back and driver_pause use this device. */
    int draws;     /* The app is drawn this many times after each tick. */

    bool piloted; /* A bot of this skill plays every match. */
    Skill skill;
    bool retries; /* The bot tries a lost island again, if the mode allows that. */
    Bot bot;

    /* After the first failure, time stands still. So a script needs to check only at its end. */
    bool failed;
    Error error;
    void (*on_failure)(const char *message); /* This may be NULL. */
} Driver;

static inline Screen *app_top(App *app) {
    ScreenStack *screens = app_screens(app);
    return &screens->open[screens->count - 1];
}

/* Creates the app, at 320x240 unless `options` has a size. Close the driver only after success. */
bool driver_start(Driver *driver, AppOptions options);
void driver_close(Driver *driver);

void driver_fail(Driver *driver, const char *format, ...) __attribute__((format(printf, 2, 3)));

void driver_tick(Driver *driver, int ticks);
void driver_press(Driver *driver, Control control);
void driver_resize(Driver *driver, int width, int height);

/* Ticks until `is_done` returns true. It fails after an hour of the app's time. */
void driver_wait(Driver *driver, bool (*is_done)(App *app));

/* Draws, and returns the frame's checksum. */
uint32_t driver_checksum(Driver *driver);

const char *driver_screen(const Driver *driver);
Page driver_page(const Driver *driver);

/* Fails unless this screen is on top. */
void driver_expect(Driver *driver, ScreenId screen);

/* Returns the row with this label, and fails if the page has none. */
Row driver_row(Driver *driver, const char *label);

/* Goes to the row with this label, and presses, clicks or taps it. */
void driver_choose(Driver *driver, const char *label);
void driver_back(Driver *driver);
void driver_pause(Driver *driver);

/* Ticks until the results are shown. */
void driver_finish(Driver *driver);
