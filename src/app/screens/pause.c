/* The pause menu. */
#include "app/puzzle_routes.h"
#include "app/routes.h"

#include "ui/puzzle_labels.h"

enum { RESUME, RESTART, SPLITS, HELP, OPTIONS, TITLE, QUIT, PUZZLES, MODIFIERS };

/* A puzzle's pause menu spells its goal out, so its buttons share lines. */
static void describe_puzzle(const Shared *shared, Page *page) {
    page->width = 230;
    page->title = string_of(puzzle_name(&shared->session.match));
    puzzle_goal_text(&shared->session.match.rules.puzzle, page);
    page_button(page, RESUME, "Resume");
    page_button(page, RESTART, "Restart")->beside = true;
    page_button(page, PUZZLES, "Puzzles");
    page_button(page, OPTIONS, "Options")->beside = true;
    page_button(page, TITLE, "Title");
    if (!shared->hosted) {
        page_button(page, QUIT, "Quit")->beside = true;
    }
}

static void describe(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    const MatchState *state = &shared->session.match.state;
    if (mode_of(shared->session.match.setup)->puzzle) {
        describe_puzzle(shared, page);
        return;
    }
    page->width = 150;
    page->title = string_of("Paused");
    page_text(page, "%s  " ICON_CLOCK " %s", level_name(state->island),
              format_time(state->tally.ticks).text);
    page_button(page, RESUME, "Resume");
    if (state->journey.twist > 0 || state->journey.upgrades != 0) {
        page_button(page, MODIFIERS, state->journey.upgrades != 0 ? "Upgrades" : "Twist");
    }
    page_button(page, RESTART, "Restart");
    if (setting_of(shared, SETTING_SPLITS)) {
        page_button(page, SPLITS, "Splits");
    }
    page_button(page, HELP, "How to play");
    page_button(page, OPTIONS, "Options");
    page_button(page, TITLE, "To the title");
    if (!shared->hosted) {
        page_button(page, QUIT, "Save and quit");
    }
}

static Route choose(Screen *screen, MenuEvent event) {
    static const Route ROUTES[] = {
        [RESUME] = {.closes = true},     [SPLITS] = {.opens = SCREEN_SPLITS},
        [HELP] = {.opens = SCREEN_HELP}, [OPTIONS] = {.opens = SCREEN_OPTIONS},
        [QUIT] = {.quits = true},        [MODIFIERS] = {.opens = SCREEN_MODIFIERS},
    };
    if (event.id == PUZZLES) {
        return route_puzzle_menu(screen->shared);
    }
    if (event.id == RESTART) {
        return route_restart(screen->shared);
    }
    return event.id == TITLE ? route_title(screen->shared) : ROUTES[event.id];
}

static Route tick(Screen *screen, const InputTick *input) {
    uint32_t pressed = input->menu == MENU_NONE ? input->pressed : 0;
    if (input_has(pressed, ACTION_PAUSE)) {
        return CLOSE;
    }
    return input_has(pressed, ACTION_RESTART) ? route_restart(screen->shared) : STAY;
}

const ScreenKind PAUSE_SCREEN = {"pause", .tick = tick, .describe = describe, .choose = choose,
                                 .saved_over = SAVED_OVER_SESSION};
