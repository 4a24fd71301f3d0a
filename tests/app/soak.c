/* Hours of game time through the real app loop: a bot plays, and random presses roam the menus.
 * Fails if the heap in use at the title grows after the first tenth of the time.
 *
 *     soak MINUTES
 */
#include "support/driver.h"

#include "support/test.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum { MINUTE = 60 * TICKS_PER_SECOND, LAP_COUNT = 10, GROWTH_MAX = 64 << 10, DRAW_EVERY = 7 };

typedef struct {
    Driver driver;
    Random random;
    uint32_t screens; /* a set of 1 << ScreenId */
    int results;
} Soak;

static void roam(Soak *soak) {
    static const Control PRESSES[] = {PAD_A,    PAD_A,  PAD_A,    PAD_B,     PAD_DOWN,
                                      PAD_DOWN, PAD_UP, PAD_LEFT, PAD_RIGHT, PAD_START};
    Driver *driver = &soak->driver;
    int32_t roll = random_between(&soak->random, 0, 9999);
    if (!app_playing(driver->app)) {
        soak->results +=
            app_top(driver->app)->id == SCREEN_RESULTS && app_top(driver->app)->age == 0;
        driver->skill = roll % 5 == 0 ? SKILL_NOVICE : SKILL_CAREFUL;
        driver_press(driver, PRESSES[roll % COUNT_OF(PRESSES)]);
    } else if (roll == 0) {
        driver_press(driver, PAD_START);
    } else if (roll == 1) {
        const int size = random_between(&soak->random, 0, 99);
        driver_resize(driver, 240 + 4 * size, 160 + 3 * size);
    }
    /* Rebinding at random would soon leave no way to pause. */
    bindings_default(&app_settings(driver->app)->bindings);
}

/* Ends in the same place each time, so that the heap can be compared. */
static size_t run_lap(Soak *soak, int ticks) {
    Driver *driver = &soak->driver;
    int16_t samples[AUDIO_TICK_SAMPLES];
    for (int tick = 0; tick < ticks; tick++) {
        roam(soak);
        soak->screens |= 1U << app_top(driver->app)->id;
        driver_tick(driver, 1);
        app_sound(driver->app, samples);
        if (tick % DRAW_EVERY == 0) {
            app_draw(driver->app, &driver->frame);
        }
    }
    app_go_play(driver->app, (MatchSetup){MODE_ISLAND, 1, 1, 0});
    app_go_title(driver->app);
    driver_resize(driver, 320, 240);
    store_flush(driver->app->store);
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

int main(int argc, char **argv) {
    int minutes = argc > 1 ? (int)strtol(argv[1], NULL, 10) : LAP_COUNT;
    Path folder = driver_make_folder();
    Soak soak = {.driver = {.piloted = true}, .random = {1}};
    /* Hosted, it has no Quit to stumble on, and no switch that would reach for a real LiveSplit. */
    driver_open(&soak.driver, (AppOptions){.folder = folder.text, .hosted = true});
    size_t first = 0;
    size_t most = 0;
    for (int lap = 1; lap <= LAP_COUNT; lap++) {
        size_t heap = run_lap(&soak, minutes * MINUTE / LAP_COUNT);
        first = lap == 1 ? heap : first;
        most = heap > most ? heap : most;
        printf("%4d minutes: %zu KB of heap, %d matches finished, %d kinds of screen\n",
               lap * minutes / LAP_COUNT, heap >> 10, soak.results,
               __builtin_popcount(soak.screens));
    }
    driver_close(&soak.driver);
    driver_remove_folder(&folder);
    return most > first + GROWTH_MAX || soak.results == 0;
}
