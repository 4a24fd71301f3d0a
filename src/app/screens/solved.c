/* How a puzzle came out. */
#include "app/puzzle_routes.h"
#include "app/routes.h"

#include "ui/puzzle_labels.h"

enum { NEXT, AGAIN, MENU };

static int32_t count_solved(const Progress *progress) {
    int32_t solved = 0;
    for (int32_t i = 0; i < PUZZLE_COUNT; i++) {
        solved += progress->puzzles[i] != MEDAL_NONE;
    }
    return solved;
}

static void describe(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    const Match *match = &shared->session.match;
    const MatchState *state = &match->state;
    int32_t number = puzzle_number(match->setup);
    int32_t par = match->rules.puzzle.solution.count;
    page->width = 200;
    page->no_back = true;
    page->title = string_of(puzzle_name(match));
    page_fact(page, state->result == RESULT_WON ? puzzle_medal_reason(state->medal) : "Out of time",
              string_format(ACCENT "%s", medal_stars(state->medal)).text);
    page_fact(page, "Strikes",
              par > 0 ? string_format("%d, par %d", (int)state->puzzle.made.count, (int)par).text
                      : string_format("%d", (int)state->puzzle.made.count).text);
    if (number > 0) {
        page_fact(
            page, "Solved",
            string_format("%d of %d", (int)count_solved(shared->progress), PUZZLE_COUNT).text);
    }
    bool next = number > 0 && number < PUZZLE_COUNT;
    if (next) {
        page_button(page, NEXT, "Next");
    }
    page_button(page, AGAIN, "Again")->beside = next;
    page_button(page, MENU, "Menu")->beside = true;
}

static Route choose(Screen *screen, MenuEvent event) {
    Shared *shared = screen->shared;
    if (event.id == NEXT) {
        return route_choose_puzzle(shared, puzzle_number(shared->session.match.setup) + 1);
    }
    return event.id == AGAIN ? route_restart(shared) : route_puzzle_menu(shared);
}

const ScreenKind SOLVED_SCREEN = {.name = "solved",
                                  .deaf_ticks = TICKS_PER_SECOND / 3,
                                  .tick = route_restart_if_asked,
                                  .describe = describe,
                                  .choose = choose,
                                  .saved_over = SAVED_OVER_SESSION};
