/* Choosing what to play: the mode, and then the island. */
#include "app/routes.h"

enum { CARD_TIMES_WIDTH_MIN = 230 }; /* On a narrower page, a card has no room for its time. */

/* The islands' cards have their number for an id, and these rows follow. */
enum { SEED = ISLAND_COUNT + 1, WAVE };

/* Libretro states store these ids, so add a new one at the end. */
enum { ONE_ISLAND, CAMPAIGN, DAILY, ENDLESS, ONWARD, PRACTICE, PUZZLES, EXPEDITION, WAY_COUNT };

enum { RULES = WAY_COUNT }; /* This row changes the rule set, for every way to play. */

static const int32_t WAY_ORDER[WAY_COUNT] = {CAMPAIGN, ONWARD, ONE_ISLAND, EXPEDITION,
                                             PUZZLES,  DAILY,  ENDLESS,    PRACTICE};

/* A hosted app has no clock to name the day, and its front end has the tools of practice. */
static const struct {
    const char *label, *caption;
    Mode mode;
    bool hosted, shows_best;
} WAYS[WAY_COUNT] = {
    [CAMPAIGN] = {"Campaign", "All five islands in one run", MODE_CAMPAIGN, true, true},
    [ONWARD] = {"Onward", "The rest of the campaign", MODE_CAMPAIGN, true, false},
    [EXPEDITION] = {"Expedition", "New islands and upgrades each run", MODE_EXPEDITION, true,
                    false},
    [ONE_ISLAND] = {"One island", "Any island, on any seed", MODE_ISLAND, true, false},
    [DAILY] = {"Daily", "The same for everyone today", MODE_DAILY, false, true},
    [ENDLESS] = {"Endless", "Waves without end, for a score", MODE_ENDLESS, true, false},
    [PUZZLES] = {"Puzzles", "Time stands still. Find the cut.", MODE_PUZZLE, true, false},
    [PRACTICE] = {"Practice", "Any wave, with rewind", MODE_ISLAND, false, false},
};

static MatchSetup usual_setup(const Shared *shared, Mode mode, int32_t island) {
    return (MatchSetup){(uint8_t)mode, island, shared->rules.islands[island - 1].campaign_seed, 0};
}

static bool is_midway(const Shared *shared) {
    return shared->progress->islands_won > 0 && shared->progress->islands_won < ISLAND_COUNT;
}

static MatchSetup setup_of_way(const Shared *shared, int32_t way) {
    if (MODES[WAYS[way].mode].seeds == SEED_OF_DAY) {
        return setup_daily(shared->time.utc_seconds);
    }
    return usual_setup(shared, WAYS[way].mode,
                       way == CAMPAIGN || way == EXPEDITION ? 1
                                                            : progress_furthest(shared->progress));
}

static void show_island(Shared *shared, MatchSetup setup) {
    MatchSetup shown = shared->showcase.match.setup;
    if (shown.island != setup.island || shown.seed != setup.seed || mode_of(shown)->puzzle) {
        showcase_start(&shared->showcase, setup.island, setup.seed);
        shared->fade = FADE_TICKS / 2;
    }
}

/* Returns the best time, or the best score where that ranks runs. It is empty if there is none. */
static ShortString best_of(const Shared *shared, MatchSetup setup) {
    const Record *record = progress_find(shared->progress, shared->ruleset, setup);
    if (record && mode_of(setup)->ranked_by == RANK_BY_SCORE && record->best_score > 0) {
        return format_number(record->best_score);
    }
    return record && record->best_ticks > 0 ? format_time(record->best_ticks) : string_of("");
}

/* The subject is the selected way to play. */
static void open_modes(Screen *screen) {
    screen->subject = is_midway(screen->shared) ? ONWARD : CAMPAIGN;
}

static Ruleset other_ruleset(const Shared *shared) {
    return (Ruleset)cycle((int32_t)shared->ruleset, 1, RULESET_COUNT);
}

/* A heading names the rule set unless it is the usual one. */
static ShortString heading_of(const Shared *shared, const char *label) {
    return shared->ruleset == RULESET_NEWEST
               ? string_of(label)
               : string_format("%s " ICON_DOT " %s", label, RULESETS[shared->ruleset].label);
}

static void describe_way(const Shared *shared, int32_t way, Page *page) {
    page->heading = heading_of(shared, WAYS[way].label);
    page->caption = string_of(WAYS[way].caption);
    ShortString best = best_of(shared, setup_of_way(shared, way));
    if (best.text[0] != '\0' && WAYS[way].shows_best) {
        page->caption = string_format("Your best: " ACCENT "%s", best.text);
    }
}

static bool is_offered(const Shared *shared, int32_t way) {
    return (WAYS[way].hosted || !shared->hosted) && (way != ONWARD || is_midway(shared)) &&
           (way != EXPEDITION || shared->rules.expedition.stops > 0);
}

static void describe_modes(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    int32_t selected = screen->subject;
    page->style = PAGE_BARE;
    page->width = 102;
    if (selected == RULES) {
        page->heading = string_format("%s rules", RULESETS[shared->ruleset].label);
        page->caption = string_format("Switch to %s", RULESETS[other_ruleset(shared)].label);
    } else {
        describe_way(shared, selected, page);
    }
    for (int32_t i = 0; i < WAY_COUNT; i++) {
        int32_t way = WAY_ORDER[i];
        page->first_row = way == selected ? page->row_count : page->first_row;
        if (is_offered(shared, way)) {
            page_button(page, way, WAYS[way].label);
        }
    }
    if (!shared->custom_rules) {
        page_button(page, RULES, RULESETS[other_ruleset(shared)].label);
    }
}

static void select_mode(Screen *screen, int32_t way) {
    screen->subject = way;
    if (way != RULES) {
        show_island(screen->shared, setup_of_way(screen->shared, way));
    }
}

/* The selection goes back to the top, because the player will now choose what to play. */
static void switch_ruleset(Screen *screen) {
    Shared *shared = screen->shared;
    shared_choose_ruleset(shared, other_ruleset(shared));
    open_modes(screen);
    screen->menu = (Menu){0};
    MatchSetup setup = setup_of_way(shared, screen->subject);
    showcase_start(&shared->showcase, setup.island, setup.seed);
    shared->fade = FADE_TICKS / 2;
}

static Route choose_mode(Screen *screen, MenuEvent event) {
    Shared *shared = screen->shared;
    if (event.id == RULES) {
        switch_ruleset(screen);
        return STAY;
    }
    if (event.id == PUZZLES) {
        return (Route){.opens = SCREEN_PUZZLES};
    }
    shared->chosen = setup_of_way(shared, event.id);
    shared->own_seed = false;
    shared->practice.wanted = event.id == PRACTICE;
    rival_drop_picked(&shared->rival);
    if (event.id == EXPEDITION) {
        return (Route){.opens = SCREEN_EXPEDITION};
    }
    return mode_of(shared->chosen)->seeds == SEED_CHOSEN ? (Route){.opens = SCREEN_ISLANDS}
                                                         : route_play_chosen(shared);
}

static void serialize_modes(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject <= RULES);
}

const ScreenKind MODES_SCREEN = {.name = "modes",
                                 .backdrop = BACKDROP_SHOWCASE,
                                 .open = open_modes,
                                 .describe = describe_modes,
                                 .select = select_mode,
                                 .choose = choose_mode,
                                 .saved_over = SAVED_OVER_SHOWCASE,
                                 .serialize = serialize_modes};

static MatchSetup setup_of_island(const Shared *shared, int32_t island) {
    MatchSetup setup = usual_setup(shared, shared->chosen.mode, island);
    setup.seed = shared->own_seed ? shared->chosen.seed : setup.seed;
    setup.skipped_waves = int_min(shared->chosen.skipped_waves,
                                  rules_wave_count(&shared->rules.islands[island - 1]) - 1);
    return setup;
}

static void describe_islands(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    MatchSetup chosen = shared->chosen;
    page->style = PAGE_DOCKED;
    page->width = 280;
    page->heading = setup_label(chosen);
    page->caption = chosen.island > progress_furthest(shared->progress)
                        ? string_format(ICON_LOCK " Hold %s first", level_name(chosen.island - 1))
                        : string_of(level_motto(&shared->rules, chosen.island));
    ShortString chosen_best = best_of(shared, chosen);
    if (shared_ui(shared).width < CARD_TIMES_WIDTH_MIN && chosen_best.text[0] != '\0') {
        page->caption = string_format("Your best: " ACCENT "%s", chosen_best.text);
    }
    page->first_row = chosen.island - 1;
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        ShortString best = best_of(shared, setup_of_island(shared, island));
        bool unplayed = best.text[0] == '\0' && island <= progress_furthest(shared->progress);
        Row *card = page_add(page, ROW_CARD, island, string_format("%d", island).text,
                             unplayed ? "-" : best.text);
        card->level = shared->progress->medals[island - 1];
        card->beside = island > 1;
        card->disabled = island > progress_furthest(shared->progress);
        card->marked = island == chosen.island;
    }
    page_add(page, ROW_ENTRY, SEED, "Seed",
             shared->own_seed ? string_format("%u", chosen.seed).text : "Standard");
    if (shared->practice.wanted) {
        page_add(page, ROW_CHOICE, WAVE, "Start at wave",
                 string_format("%d", chosen.skipped_waves + 1).text);
    }
}

static void select_island(Screen *screen, int32_t id) {
    if (id <= ISLAND_COUNT) {
        screen->shared->chosen = setup_of_island(screen->shared, id);
    }
}

static Route tick_islands(Screen *screen, const InputTick *input) {
    (void)input;
    select_island(screen, screen->shared->chosen.island);
    show_island(screen->shared, screen->shared->chosen);
    return STAY;
}

static Route choose_island(Screen *screen, MenuEvent event) {
    MatchSetup *chosen = &screen->shared->chosen;
    if (event.id == WAVE) {
        int32_t count = rules_wave_count(&screen->shared->rules.islands[chosen->island - 1]);
        chosen->skipped_waves = cycle(chosen->skipped_waves, event.step, count);
        return STAY;
    }
    return event.id == SEED ? (Route){.opens = SCREEN_SEED} : route_play_chosen(screen->shared);
}

const ScreenKind ISLANDS_SCREEN = {.name = "islands",
                                   .backdrop = BACKDROP_SHOWCASE,
                                   .tick = tick_islands,
                                   .describe = describe_islands,
                                   .select = select_island,
                                   .choose = choose_island,
                                   .saved_over = SAVED_OVER_SHOWCASE,
                                   .shows_chosen = true};
