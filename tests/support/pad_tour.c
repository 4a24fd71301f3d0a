#include "support/pad_tour.h"

#include "support/driver.h"
#include "support/test.h"

typedef struct {
    HostedGame *game;
    PadTourTick *visit;
    void *user;
    uint32_t seen;
} Tour;

static void push(int32_t *axes, Direction direction) {
    Vec2 way = vec2_polar(direction_angle(direction), INT16_MAX);
    axes[0] = way.x;
    axes[1] = way.z;
}

HostedPad pad_of_command(Command command) {
    HostedPad pad = {.buttons = (command.buttons & BUTTON_STRIKE ? pad_bit(PAD_A) : 0) |
                                (command.buttons & BUTTON_RAISE ? pad_bit(PAD_B) : 0) |
                                (command.buttons & BUTTON_DASH ? pad_bit(PAD_X) : 0) |
                                (command.buttons & BUTTON_LURE ? pad_bit(PAD_Y) : 0)};
    if (command.moving) {
        push(&pad.axes[AXIS_LEFT_X], command.move);
    }
    if (command.aiming) {
        push(&pad.axes[AXIS_RIGHT_X], command.aim);
    }
    return pad;
}

static void tick(Tour *tour, HostedPad pad, const char *stop) {
    hosted_tick(tour->game, &pad);
    tour->seen |= stop ? 1U << app_top(tour->game->app)->id : 0;
    tour->visit(tour->game, &pad, stop, tour->user);
}

static void hold(Tour *tour, uint32_t buttons, int ticks, const char *stop) {
    for (int i = 1; i <= ticks; i++) {
        tick(tour, (HostedPad){.buttons = buttons}, i == ticks ? stop : NULL);
    }
}

static void press(Tour *tour, Control control, const char *stop) {
    hold(tour, pad_bit(control), 1, NULL);
    hold(tour, 0, 2, stop);
}

static void choose(Tour *tour, const char *label, const char *stop) {
    Driver driver = {.app = tour->game->app};
    int32_t wanted = driver_row(&driver, label).id;
    for (int tries = 0; tries < PAGE_ROW_MAX; tries++) {
        Page page = driver_page(&driver);
        Menu menu = app_top(driver.app)->menu;
        UiCanvas ui = shared_ui(app_shared(driver.app));
        Layout layout;
        menu_lay_out(&menu, &page, &ui, &layout);
        bool on_line = false;
        for (int i = 0; i < page.row_count; i++) {
            on_line |= page.rows[i].id == wanted && layout.lines[i] == layout.lines[menu.row];
        }
        if (page.rows[menu.row].id == wanted) {
            press(tour, PAD_A, stop);
            return;
        }
        press(tour, on_line ? PAD_RIGHT : PAD_DOWN, NULL);
    }
    fail_msg("\"%s\" cannot be reached", label);
}

/* Stops at the first chunk to fall, and ends at the results. */
static void play(Tour *tour, Skill skill, const char *falling, const char *results) {
    const Match *match = app_match(tour->game->app);
    Bot bot;
    bot_start(&bot, skill, match->state.seed);
    while (app_playing(tour->game->app)) {
        const char *stop = plates_any(match->state.ground.falling) ? falling : NULL;
        tick(tour, pad_of_command(bot_command(&bot, match)), stop);
        falling = stop ? NULL : falling;
    }
    hold(tour, 0, TICKS_PER_SECOND / 2, results);
}

static void see_menus(Tour *tour) {
    hold(tour, 0, 40, "logo");
    hold(tour, 0, 500, "title");
    choose(tour, "How to play", "help");
    hold(tour, pad_bit(PAD_RIGHT), 38, "help-repeating");
    /* A menu takes one press a tick, so the rest wait. */
    hold(tour, pad_bit(PAD_A) | pad_bit(PAD_LEFT) | pad_bit(PAD_UP), 1, "help-waiting");
    hold(tour, 0, 5, NULL);
    press(tour, PAD_B, NULL);
    choose(tour, "Options", "options");
    choose(tour, "Sound", NULL);
    choose(tour, "Music", "settings");
    press(tour, PAD_B, NULL);
    press(tour, PAD_B, NULL);
    choose(tour, "Play", "modes");
    choose(tour, "Endless", "islands");
    choose(tour, "Seed", NULL);
    choose(tour, "Random", "seed");
    for (int i = 0; i < 10; i++) {
        choose(tour, "9", i == 9 ? "notice" : NULL);
    }
    choose(tour, "Done", NULL);
    hold(tour, 0, 2 * TICKS_PER_SECOND, NULL);
}

/* A loaded state must still know how to undo, so the tour strikes wrongly first. */
static void see_puzzle(Tour *tour) {
    choose(tour, "Play", NULL);
    choose(tour, "Puzzles", "puzzles");
    choose(tour, "5", NULL);
    hold(tour, 0, 2 * TICKS_PER_SECOND, NULL);
    press(tour, PAD_A, NULL);
    hold(tour, 0, TICKS_PER_SECOND, "puzzle-struck");
    press(tour, PAD_B, NULL);
    press(tour, PAD_X, "puzzle-hint");
    play(tour, SKILL_CAREFUL, "puzzle-falling", "solved");
    choose(tour, "Menu", "puzzles-solved");
    press(tour, PAD_B, NULL);
}

static void see_matches(Tour *tour) {
    choose(tour, "2", "arrival");
    play(tour, SKILL_BLIND, "endless", "results-lost");
    choose(tour, "Title", NULL);
    see_puzzle(tour);
    choose(tour, "Play", NULL);
    choose(tour, "One island", NULL);
    choose(tour, "3", NULL);
    hold(tour, 0, FADE_TICKS, "mistwood");
    hold(tour, 0, 200, NULL);
    press(tour, PAD_START, "pause");
    choose(tour, "Options", "pause-options");
    press(tour, PAD_B, NULL);
    choose(tour, "To the title", "title-continue");
    choose(tour, "Play", NULL);
    choose(tour, "Onward", "replace");
    choose(tour, "Start new", NULL);
    play(tour, SKILL_CAREFUL, "falling", "results-won");
    choose(tour, "Continue", "ending");
    choose(tour, "Next", "ending-2");
    hold(tour, 0, 20, NULL);
}

uint32_t pad_tour_run(PadTourTick *visit, void *user) {
    Tour tour = {hosted_create(320, 240), visit, user, 0};
    assert_non_null(tour.game);
    app_shared(tour.game->app)->progress->islands_won = ISLAND_COUNT - 1;
    see_menus(&tour);
    see_matches(&tour);
    hosted_destroy(tour.game);
    return tour.seen;
}
