/* The puzzle menu: a chapter at a time, with the selected puzzle behind it. The subject is that
 * puzzle's number. No puzzle is locked, so nobody is ever stuck. */
#include "app/puzzle_routes.h"

/* A card has its puzzle's number for an id. */
enum { CHAPTER = PUZZLE_COUNT + 1 };

static int32_t first_of_chapter(int32_t number) {
    return number - (number - 1) % CHAPTER_PUZZLES;
}

/* Returns the first puzzle from `first` to `last` that is not solved, or `first` if all are. */
static int32_t first_unsolved(const Progress *progress, int32_t first, int32_t last) {
    for (int32_t number = first; number <= last; number++) {
        if (progress->puzzles[number - 1] == MEDAL_NONE) {
            return number;
        }
    }
    return first;
}

static void show_puzzle(Screen *screen, int32_t number) {
    Shared *shared = screen->shared;
    screen->subject = number;
    if (puzzle_number(shared->showcase.match.setup) != number) {
        showcase_start_puzzle(&shared->showcase, number);
        shared->fade = FADE_TICKS / 2;
    }
}

static void open_puzzles(Screen *screen) {
    int32_t next = first_unsolved(screen->shared->progress, 1, PUZZLE_COUNT);
    show_puzzle(screen, screen->subject != 0 ? screen->subject : next);
}

static void describe(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    const Chapter *chapter = puzzle_chapter(screen->subject);
    int32_t first = first_of_chapter(screen->subject);
    page->style = PAGE_DOCKED;
    page->width = 230;
    page->heading = string_of(shared->showcase.match.rules.puzzle.name);
    page->caption = string_of(chapter->idea);
    page->first_row = screen->subject - first;
    for (int32_t number = first; number < first + CHAPTER_PUZZLES; number++) {
        uint8_t medal = shared->progress->puzzles[number - 1];
        Row *card = page_add(page, ROW_CARD, number, string_format("%d", (int)number).text,
                             medal == MEDAL_GOLD   ? "Par"
                             : medal != MEDAL_NONE ? ICON_TICK
                                                   : "");
        card->level = medal;
        card->beside = number > first;
        card->marked = number == screen->subject;
    }
    page_add(page, ROW_CHOICE, CHAPTER,
             string_format("Chapter %d", (int)first / CHAPTER_PUZZLES + 1).text, chapter->name);
}

static void select_puzzle(Screen *screen, int32_t id) {
    if (id != CHAPTER) {
        show_puzzle(screen, id);
    }
}

static Route choose(Screen *screen, MenuEvent event) {
    if (event.id != CHAPTER) {
        return route_choose_puzzle(screen->shared, event.id);
    }
    int32_t chapter = cycle((screen->subject - 1) / CHAPTER_PUZZLES, event.step, CHAPTER_COUNT);
    int32_t first = chapter * CHAPTER_PUZZLES + 1;
    show_puzzle(screen,
                first_unsolved(screen->shared->progress, first, first + CHAPTER_PUZZLES - 1));
    return STAY;
}

static void serialize(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject >= 1 && screen->subject <= PUZZLE_COUNT);
}

const ScreenKind PUZZLES_SCREEN = {.name = "puzzles",
                                   .backdrop = BACKDROP_SHOWCASE,
                                   .open = open_puzzles,
                                   .describe = describe,
                                   .select = select_puzzle,
                                   .choose = choose,
                                   .saved_over = SAVED_OVER_SHOWCASE,
                                   .serialize = serialize};
