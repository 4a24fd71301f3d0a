#include "app/puzzle_routes.h"

#include "app/routes.h"

Route route_puzzle_menu(Shared *shared) {
    int32_t number = puzzle_number(shared->session.match.setup);
    session_end(&shared->session);
    return (Route){route_title(shared).starts, .opens = SCREEN_PUZZLES, .subject = number};
}

Route route_choose_puzzle(Shared *shared, int32_t number) {
    shared->chosen = (MatchSetup){.mode = MODE_PUZZLE, .island = 1, .seed = (uint32_t)number};
    shared->practice.wanted = false;
    return route_play_chosen(shared);
}
