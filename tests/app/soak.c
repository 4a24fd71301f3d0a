/* Hours of game time through the real app loop: a bot plays, and random presses roam the menus.
 * Fails if the heap in use at the title grows after the first tenth of the time, or if a run of
 * ten hours misses a screen. Linked with a leak checker, it fails on a leak instead of on growth.
 *
 *     soak MINUTES
 */
#include "support/driver.h"

#include "support/test.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LAP_COUNT = 10,
    GROWTH_MAX = 64 << 10,
    DRAW_EVERY = 7,
    FULL_MINUTES = 600
};

typedef struct {
    Driver driver;
    Random random;
    uint32_t screens; /* a set of 1 << ScreenId */
    int results;
} Soak;

/* One app lasts throughout, so Quit is ignored. What a fresh start would offer is opened instead.
 */
static void return_from_quit(App *app) {
    if (app_requests(app).quit && app_top(app)->id == SCREEN_TITLE &&
        app_shared(app)->session.running) {
        app_shared(app)->session.saved.setup = app_shared(app)->session.match.setup;
        app_follow(app, (Route){.opens = SCREEN_OFFER});
    }
}

/* While `restless` it leaves a match within a second or so, and otherwise after minutes. */
static void roam(Soak *soak, bool restless) {
    static const Control PRESSES[] = {PAD_A,    PAD_A,  PAD_A,    PAD_B,     PAD_DOWN,
                                      PAD_DOWN, PAD_UP, PAD_LEFT, PAD_RIGHT, PAD_START};
    Driver *driver = &soak->driver;
    int32_t roll = random_between(&soak->random, 0, 9999);
    if (!app_playing(driver->app)) {
        soak->results +=
            app_top(driver->app)->id == SCREEN_RESULTS && app_top(driver->app)->age == 0;
        driver->skill = roll % 5 == 0 ? SKILL_NOVICE : SKILL_CAREFUL;
        if (app_top(driver->app)->kind->describe) { /* or the first rows get most of the presses */
            int32_t rows = int_max(driver_page(driver).row_count, 1);
            Menu *menu = &app_top(driver->app)->menu;
            *menu = (Menu){.placed = true, .row = random_between(&soak->random, 0, rows - 1)};
        }
        driver_press(driver, PRESSES[roll % COUNT_OF(PRESSES)]);
    } else if (roll == 0 || (restless && roll % 20 == 0)) {
        driver_press(driver, PAD_START);
    } else if (roll == 1) {
        const int size = random_between(&soak->random, 0, 99);
        driver_resize(driver, 240 + 4 * size, 160 + 3 * size);
    }
    return_from_quit(driver->app);
    /* Rebinding at random would soon leave no way to pause. */
    bindings_default(&app_settings(driver->app)->bindings);
}

/* Ends in the same place each time, so that the heap can be compared. */
static size_t run_lap(Soak *soak, int ticks) {
    Driver *driver = &soak->driver;
    int16_t samples[AUDIO_TICK_SAMPLES];
    for (int tick = 0; tick < ticks; tick++) {
        roam(soak, tick < ticks / 8);
        soak->screens |= 1U << app_top(driver->app)->id;
        driver_tick(driver, 1);
        app_sound(driver->app, samples);
        if (tick % DRAW_EVERY == 0) {
            app_draw(driver->app, &driver->frame);
        }
    }
    Shared *shared = app_shared(driver->app);
    shared->practice.wanted = false;
    app_follow(driver->app,
               route_play(app_shared(driver->app), (MatchSetup){MODE_ISLAND, 1, 1, 0}));
    app_follow(driver->app, route_title(app_shared(driver->app)));
    /* A ghost and save states stay loaded, and may have any size. */
    practice_close(&shared->practice);
    ghost_close(&shared->rival.ghost);
    readout_close(&shared->readout);
    driver_resize(driver, 320, 240);
    store_flush(app_shared(driver->app)->store);
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

int main(int argc, char **argv) {
    int minutes = argc > 1 ? (int)strtol(argv[1], NULL, 10) : LAP_COUNT;
    Path folder = driver_make_folder();
    Soak soak = {.driver = {.piloted = true}, .random = {1}};
    driver_open(&soak.driver, (AppOptions){.folder = folder.text});
    size_t first = 0;
    size_t most = 0;
    for (int lap = 1; lap <= LAP_COUNT; lap++) {
        app_follow(
            soak.driver.app,
            (Route){.starts =
                        SCREEN_ENDING}); /* random presses seldom leave a campaign to be won */
        if (lap == 2) {                  /* They seldom leave a puzzle to be solved, either. */
            MatchSetup puzzle = {MODE_PUZZLE, 1, 1, 0};
            app_follow(soak.driver.app, route_play(app_shared(soak.driver.app), puzzle));
            driver_tick(&soak.driver, 10 * TICKS_PER_SECOND);
            soak.screens |= 1U << app_top(soak.driver.app)->id;
        }
        size_t heap = run_lap(&soak, minutes * MINUTE / LAP_COUNT);
        first = lap == 1 ? heap : first;
        most = heap > most ? heap : most;
        printf("%4d minutes: %zu KB of heap, %d matches finished, %d kinds of screen\n",
               lap * minutes / LAP_COUNT, heap >> 10, soak.results,
               __builtin_popcount(soak.screens));
        fflush(stdout);
    }
    driver_close(&soak.driver);
    driver_remove_folder(&folder);
    bool missed = false;
    for (ScreenId id = SCREEN_TITLE; id < SCREEN_COUNT && minutes >= FULL_MINUTES; id++) {
        if (!(soak.screens >> id & 1)) {
            printf("never opened: %s\n", screen_kind(id)->name);
            missed = true;
        }
    }
    return most > first + GROWTH_MAX || soak.results == 0 || missed;
}
