/* Setting out on an expedition: its level of difficulty, and its seed. */
#include "app/routes.h"

#include "ui/modifier_guide.h"

enum { SEED = DIFFICULTY_MAX + 1 }; /* The cards have their level for an id. */

/* Custom rules open no level, so with them none is locked. */
static int32_t hardest_open(const Shared *shared) {
    return shared->custom_rules ? DIFFICULTY_MAX
                                : int_min(shared->progress->expeditions_won + 1, DIFFICULTY_MAX);
}

static void select_level(Screen *screen, int32_t level) {
    if (level != SEED) {
        screen->shared->chosen.mode = (uint8_t)expedition_mode(level);
    }
}

static void open_levels(Screen *screen) {
    select_level(screen, hardest_open(screen->shared));
}

static void describe(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    int32_t chosen = int_max(mode_of(shared->chosen)->difficulty, 1);
    ModifierGuide guide = modifier_guide(&shared->rules.expedition.difficulties[chosen - 1]);
    page->style = PAGE_DOCKED;
    page->width = 280;
    page->heading = guide.title;
    page->caption = chosen > hardest_open(shared)
                        ? string_format(ICON_LOCK " Win level %d first", chosen - 1)
                        : string_of(guide.text);
    page->first_row = chosen - 1;
    for (int32_t level = 1; level <= DIFFICULTY_MAX; level++) {
        Row *card = page_add(page, ROW_CARD, level, string_format("%d", level).text, "");
        card->level = level <= shared->progress->expeditions_won ? MEDAL_GOLD : MEDAL_NONE;
        card->beside = level > 1;
        card->disabled = level > hardest_open(shared);
        card->marked = level == chosen;
    }
    page_add(page, ROW_ENTRY, SEED, "Seed",
             shared->own_seed ? string_format("%u", shared->chosen.seed).text : "Random");
}

static Route choose(Screen *screen, MenuEvent event) {
    Shared *shared = screen->shared;
    if (event.id == SEED) {
        return (Route){.opens = SCREEN_SEED};
    }
    shared->chosen.seed = shared->own_seed ? shared->chosen.seed : shared_fresh_seed(shared);
    return route_play_chosen(shared);
}

const ScreenKind EXPEDITION_SCREEN = {.name = "expedition",
                                      .backdrop = BACKDROP_SHOWCASE,
                                      .open = open_levels,
                                      .describe = describe,
                                      .select = select_level,
                                      .choose = choose,
                                      .saved_over = SAVED_OVER_SHOWCASE,
                                      .shows_chosen = true};
