/* The replay browser: the recorded runs, and what can be done with one. */
#include "app/app_state.h"

#include "save/replay_file.h"

#include <inttypes.h>
#include <string.h>

enum { RUNS_A_PAGE = 7, WIDE = 200 };
enum { FILTER = -2, PAGE = -3 }; /* a run's row has its place in the list for an id */
enum { WATCH, RACE, PRACTISE, KEEP, CONTINUE };

static const struct {
    const char *name, *when_empty;
    RunFolder shelf; /* FOLDER_COUNT for any */
} FILTERS[] = {
    {"All", "Every match is recorded, and shows up here.", FOLDER_COUNT},
    {ICON_MEDAL " Best", "Runs that set a best are here for good.", FOLDER_BEST},
    {ICON_LOCK " Kept", "Choose a run, then Keep, to have it here for good.", FOLDER_SAVED},
};

static int32_t page_count(const Browser *browser) {
    return int_max((browser->list.count + RUNS_A_PAGE - 1) / RUNS_A_PAGE, 1);
}

static void list_runs(App *app) {
    Browser *browser = &app->runner.browser;
    run_list_free(&browser->list);
    RunList all = store_list_runs(app->store);
    RunFolder shelf = FILTERS[browser->filter].shelf;
    Run saved;
    browser->saved_number = store_saved_match(app->store, &saved) ? saved.number : 0;
    browser->list.runs = all.runs;
    for (int32_t i = 0; i < all.count; i++) {
        if (shelf == FOLDER_COUNT || all.runs[i].shelf == shelf) {
            all.runs[browser->list.count++] = all.runs[i];
        }
    }
    browser->page = int_min(browser->page, page_count(browser) - 1);
}

void browser_open(App *app, bool where_left) {
    Browser *browser = &app->runner.browser;
    if (!where_left) {
        browser->filter = browser->page = browser->picked = 0;
    }
    list_runs(app);
    screen_open(app, SCREEN_REPLAYS, 0);
}

static ShortString name_of(const Run *run) {
    if (run->number > 0) {
        return app_setup_name(run->setup);
    }
    int length = (int)(strlen(run->name.text) - strlen(REPLAY_EXTENSION));
    return string_format("%.*s", length, run->name.text);
}

static const char *result_of(bool ended, Result result) {
    static const char *const RESULTS[] = {
        [RESULT_NONE] = "Given up", [RESULT_WON] = "Won", [RESULT_LOST] = "Lost"};
    return ended ? RESULTS[result] : "Unfinished";
}

static ShortString date_of(const Run *run) {
    return string_format("%04d-%02d-%02d %02d:%02d", run->date / 10000, run->date / 100 % 100,
                         run->date % 100, run->clock / 10000, run->clock / 100 % 100);
}

/* A narrow page has room for a run's mark alone. */
static ShortString outcome_of(const Run *run, bool wide) {
    static const char *const MARKS[FOLDER_COUNT] = {"", ICON_MEDAL, ICON_LOCK};
    const char *mark = MARKS[run->shelf];
    if (run->number == 0 || !wide) {
        return string_of(mark);
    }
    bool timed = run->result == RESULT_WON || (run->ended && run->setup.mode == MODE_ENDLESS);
    return string_format("%s %s", mark,
                         timed ? format_time(run->ticks).text : result_of(run->ended, run->result));
}

static void describe_list(const App *app, Page *page) {
    const Browser *browser = &app->runner.browser;
    int32_t first = browser->page * RUNS_A_PAGE;
    int32_t end = int_min(first + RUNS_A_PAGE, browser->list.count);
    page->width = 230;
    page->title = string_of("Replays");
    page_add(page, ROW_CHOICE, FILTER, "Show", FILTERS[browser->filter].name);
    if (page_count(browser) > 1) {
        page_add(page, ROW_CHOICE, PAGE, "Page",
                 string_format("%d/%d", browser->page + 1, page_count(browser)).text);
    }
    page->first_row = page->row_count + browser->picked % RUNS_A_PAGE;
    for (int32_t i = first; i < end; i++) {
        const Run *run = &browser->list.runs[i];
        page_add(page, ROW_ENTRY, i, name_of(run).text,
                 outcome_of(run, app_ui(app).width >= WIDE).text);
    }
    const Menu *menu = &app_top(app)->menu;
    int32_t row = int_min(menu->placed ? menu->row : page->first_row, page->row_count - 1);
    const Run *run = page->rows[row].id >= 0 ? &browser->list.runs[page->rows[row].id] : NULL;
    if (browser->list.count == 0) {
        page_text(page, "%s", FILTERS[browser->filter].when_empty);
    } else if (!run) {
        page_text(page, "%d %s", browser->list.count, browser->list.count == 1 ? "run" : "runs");
    } else if (run->number == 0) {
        page_text(page, "Copied in");
    } else {
        page_text(page, ACCENT "#%d" ACCENT "  %s", run->number, date_of(run).text);
    }
}

static Path path_of(App *app, const Run *run) {
    return store_run_path(app->store, run->shelf, &run->name);
}

static void choose_in_list(App *app, int32_t id, int32_t step) {
    Browser *browser = &app->runner.browser;
    if (id == FILTER) {
        browser->filter = (browser->filter + COUNT_OF(FILTERS) + step) % COUNT_OF(FILTERS);
        browser->page = 0;
        list_runs(app);
    } else if (id == PAGE) {
        browser->page = (browser->page + page_count(browser) + step) % page_count(browser);
    } else {
        browser->picked = id;
        browser->readable =
            replay_load_summary(&browser->summary, path_of(app, &browser->list.runs[id]).text);
        screen_open(app, SCREEN_REPLAY, 0);
    }
}

/* Left and right turn the pages from any run. */
static void tick_list(App *app, const InputTick *input) {
    const Menu *menu = &app_top(app)->menu;
    bool on_run = !menu->placed || menu->row > 1;
    int32_t step = (input->menu == MENU_RIGHT) - (input->menu == MENU_LEFT);
    if (step != 0 && on_run && page_count(&app->runner.browser) > 1) {
        choose_in_list(app, PAGE, step);
        audio_play_menu(app->audio, MENU_SOUND_MOVE);
        app_touch(app);
    }
}

const Screen REPLAYS_SCREEN = {"replays", .tick = tick_list, .describe = describe_list,
                               .choose = choose_in_list};

/* These are the file's own claims; `verify` is what checks them. */
static void add_facts(const ReplaySummary *summary, Page *page) {
    const Outcome *claimed = &summary->claimed;
    MatchSetup setup = summary->setup;
    const char *remark = claimed->assisted ? ", assisted" : claimed->resumed ? ", resumed" : "";
    page_fact(page, "Result",
              string_format("%s%s", result_of(summary->ended, claimed->result), remark).text);
    if (summary->ended) {
        page_fact(page, "Time", format_time(claimed->time).text);
        page_fact(page, "Score", format_number(claimed->score).text);
    }
    if (setup.mode == MODE_CAMPAIGN) {
        page_fact(page, "From", level_name(setup.island));
    } else {
        page_fact(page, "Seed", string_format("%" PRIu32, setup.seed).text);
    }
}

static void describe_run(const App *app, Page *page) {
    const Browser *browser = &app->runner.browser;
    const Run *run = &browser->list.runs[browser->picked];
    page->width = 190;
    if (!browser->readable) {
        page->title = string_of("No replay");
        page_text(page, "This file cannot be read as a replay.");
        return;
    }
    page->title = app_setup_name(browser->summary.setup);
    add_facts(&browser->summary, page);
    page_button(page, WATCH, "Watch");
    page_button(page, RACE, "Race")->beside = true;
    page_button(page, PRACTISE, "Practise");
    Row *keep = page_button(page, KEEP, run->shelf == FOLDER_RECENT ? "Keep" : "Kept");
    keep->beside = true;
    /* Continue would not find the saved match among the kept runs. */
    keep->disabled =
        run->shelf != FOLDER_RECENT || (run->number > 0 && run->number == browser->saved_number);
    if (run->number > 0 && run->result == RESULT_NONE) {
        page_button(page, CONTINUE, "Continue");
    }
}

static void choose_for_run(App *app, int32_t id, int32_t step) {
    (void)step;
    Browser *browser = &app->runner.browser;
    Run *run = &browser->list.runs[browser->picked];
    Path path = path_of(app, run);
    Error error;
    if (id == KEEP) {
        store_move_run(app->store, run, FOLDER_SAVED);
        run->shelf = FOLDER_SAVED;
        app_remark(app, "Kept for good");
        return;
    }
    runner_choose(app, id == PRACTISE);
    if (id == CONTINUE) {
        app_go_resume(app, *run);
    } else if (id == WATCH && watch_open(app, path.text, &error)) {
        app->runner.watch.from_browser = true;
        runner_enter_match(app);
    } else if (id != WATCH &&
               runner_pick_ghost(app, path.text, &app->rules, &app->chosen, &error)) {
        app_go_chosen(app);
    } else {
        notices_say(&app->notices, error.message);
    }
}

const Screen REPLAY_SCREEN = {"replay", .describe = describe_run, .choose = choose_for_run};
