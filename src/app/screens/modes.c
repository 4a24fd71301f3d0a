/* Choosing what to play: the mode, and then the island. */
#include "app/app_state.h"

enum { CARD_TIMES_WIDTH_MIN = 230 }; /* on a narrower page, a card has no room for its time */

/* Rows of the modes' page have a Mode for an id, and the islands' cards their number. */
enum { CAMPAIGN_ONWARD = MODE_COUNT, PRACTICE, SEED = ISLAND_COUNT + 1, WAVE };

static MatchSetup usual_setup(const App *app, Mode mode, int32_t island) {
    return (MatchSetup){(uint8_t)mode, island, app->rules.islands[island - 1].campaign_seed, 0};
}

static bool is_midway(const App *app) {
    return app->progress->islands_won > 0 && app->progress->islands_won < ISLAND_COUNT;
}

static MatchSetup setup_of_mode(const App *app, int32_t id) {
    if (id == MODE_DAILY) {
        return setup_daily(app->time.utc_seconds);
    }
    if (id == CAMPAIGN_ONWARD) {
        return usual_setup(app, MODE_CAMPAIGN, progress_furthest(app->progress));
    }
    Mode mode = id == PRACTICE ? MODE_ISLAND : (Mode)id;
    return usual_setup(app, mode, id == MODE_CAMPAIGN ? 1 : progress_furthest(app->progress));
}

static void show_island(App *app, MatchSetup setup) {
    MatchSetup shown = app->showcase.match.setup;
    if (shown.island != setup.island || shown.seed != setup.seed) {
        showcase_start(&app->showcase, &app->rules, setup.island, setup.seed);
        app->fade = FADE_TICKS / 2;
    }
}

/* The best time, or in endless the best score; empty when there is none. */
static ShortString best_of(const App *app, MatchSetup setup) {
    const Record *record = progress_find(app->progress, setup);
    if (record && setup.mode == MODE_ENDLESS && record->best_score > 0) {
        return format_number(record->best_score);
    }
    return record && record->best_ticks > 0 ? format_time(record->best_ticks) : string_of("");
}

/* A hosted app has no clock to name the day, and its front end has the tools of practice. */
static bool is_offered(const App *app, int32_t id) {
    if (id == MODE_DAILY || id == PRACTICE) {
        return !app->hosted;
    }
    return id != CAMPAIGN_ONWARD || is_midway(app);
}

/* The sky tells of the selected mode, whose id is the screen's subject. */
static void describe_modes(const App *app, Page *page) {
    static const struct {
        const char *label, *caption;
    } ROWS[] = {
        [MODE_CAMPAIGN] = {"Campaign", "All five islands in one run"},
        [CAMPAIGN_ONWARD] = {"Onward", "The rest of the campaign"},
        [MODE_ISLAND] = {"One island", "Any island, on any seed"},
        [MODE_DAILY] = {"Daily", "The same for everyone today"},
        [MODE_ENDLESS] = {"Endless", "Waves without end, for a score"},
        [PRACTICE] = {"Practice", "Any wave, with rewind"},
    };
    static const int32_t ORDER[] = {MODE_CAMPAIGN, CAMPAIGN_ONWARD, MODE_ISLAND,
                                    MODE_DAILY,    MODE_ENDLESS,    PRACTICE};
    int32_t selected = app_top(app)->subject;
    page->style = PAGE_BARE;
    page->width = 102;
    page->heading = string_of(ROWS[selected].label);
    page->caption = string_of(ROWS[selected].caption);
    ShortString best = best_of(app, setup_of_mode(app, selected));
    if (best.text[0] != '\0' && (selected == MODE_CAMPAIGN || selected == MODE_DAILY)) {
        page->caption = string_format("Your best: " ACCENT "%s", best.text);
    }
    for (int32_t i = 0; i < COUNT_OF(ORDER); i++) {
        page->first_row = ORDER[i] == selected ? page->row_count : page->first_row;
        if (is_offered(app, ORDER[i])) {
            page_button(page, ORDER[i], ROWS[ORDER[i]].label);
        }
    }
}

void app_go_modes(App *app) {
    screen_open(app, SCREEN_MODES, is_midway(app) ? CAMPAIGN_ONWARD : MODE_CAMPAIGN);
}

static void select_mode(App *app, int32_t id) {
    app_top_to_change(app)->subject = id;
    show_island(app, setup_of_mode(app, id));
}

static void choose_mode(App *app, int32_t id, int32_t step) {
    (void)step;
    app->chosen = setup_of_mode(app, id);
    app->own_seed = false;
    runner_choose(app, id == PRACTICE);
    if (id == MODE_ISLAND || id == MODE_ENDLESS || id == PRACTICE) {
        screen_open(app, SCREEN_ISLANDS, 0);
    } else {
        app_go_chosen(app);
    }
}

const Screen MODES_SCREEN = {"modes", BACKDROP_SHOWCASE, .describe = describe_modes,
                             .choose = choose_mode, .select = select_mode};

static MatchSetup setup_of_island(const App *app, int32_t island) {
    MatchSetup setup = usual_setup(app, app->chosen.mode, island);
    setup.seed = app->own_seed ? app->chosen.seed : setup.seed;
    setup.skipped_waves =
        int_min(app->chosen.skipped_waves, rules_wave_count(&app->rules.islands[island - 1]) - 1);
    return setup;
}

static void describe_islands(const App *app, Page *page) {
    MatchSetup chosen = app->chosen;
    page->style = PAGE_DOCKED;
    page->width = 280;
    page->heading = app_setup_name(chosen);
    page->caption = chosen.island > progress_furthest(app->progress)
                        ? string_format(ICON_LOCK " Hold %s first", level_name(chosen.island - 1))
                        : string_of(level_motto(chosen.island));
    ShortString chosen_best = best_of(app, chosen);
    if (app_ui(app).width < CARD_TIMES_WIDTH_MIN && chosen_best.text[0] != '\0') {
        page->caption = string_format("Your best: " ACCENT "%s", chosen_best.text);
    }
    page->first_row = chosen.island - 1;
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        ShortString best = best_of(app, setup_of_island(app, island));
        bool unplayed = best.text[0] == '\0' && island <= progress_furthest(app->progress);
        Row *card = page_add(page, ROW_CARD, island, string_format("%d", island).text,
                             unplayed ? "-" : best.text);
        card->level = app->progress->medals[island - 1];
        card->beside = island > 1;
        card->disabled = island > progress_furthest(app->progress);
        card->marked = island == chosen.island;
    }
    page_add(page, ROW_ENTRY, SEED, "Seed",
             app->own_seed ? string_format("%u", chosen.seed).text : "Standard");
    if (app->runner.practice.wanted) {
        page_add(page, ROW_CHOICE, WAVE, "Start at wave",
                 string_format("%d", chosen.skipped_waves + 1).text);
    }
}

static void select_island(App *app, int32_t id) {
    if (id <= ISLAND_COUNT) {
        app->chosen = setup_of_island(app, id);
    }
}

static void tick_islands(App *app, const InputTick *input) {
    (void)input;
    app->chosen = setup_of_island(app, app->chosen.island);
    show_island(app, app->chosen);
}

static void choose_island(App *app, int32_t id, int32_t step) {
    if (id == WAVE) {
        int32_t count = rules_wave_count(&app->rules.islands[app->chosen.island - 1]);
        app->chosen.skipped_waves = (app->chosen.skipped_waves + count + step) % count;
    } else if (id == SEED) {
        app->seed_text[0] = '\0';
        screen_open(app, SCREEN_SEED, 0);
    } else {
        app_go_chosen(app);
    }
}

const Screen ISLANDS_SCREEN = {"islands",
                               BACKDROP_SHOWCASE,
                               .tick = tick_islands,
                               .describe = describe_islands,
                               .choose = choose_island,
                               .select = select_island};
