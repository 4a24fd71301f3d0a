/* The list of recorded runs, and what can be done with one of them. */
#include "app/routes.h"

#include "save/replay_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { RUNS_A_PAGE = 7, WIDE = 200 };
enum { FILTER = -2, PAGE = -3 }; /* A run's row has its place in the list for an id. */
enum { WATCH, RACE, PRACTISE, KEEP, CONTINUE };

static const struct {
    const char *name, *when_empty;
    RunFolder folder; /* FOLDER_COUNT stands for every folder. */
} FILTERS[] = {
    {"All", "Every match is recorded, and shows up here.", FOLDER_COUNT},
    {ICON_MEDAL " Best", "Runs that set a best are here for good.", FOLDER_BEST},
    {ICON_LOCK " Kept", "Choose a run, then Keep, to have it here for good.", FOLDER_SAVED},
};

/* This is the list's state, which it lends to the screen of one run. */
typedef struct {
    RunList list; /* Only the runs that pass the filter are listed. */
    int32_t filter, page, picked;

} Browser;

typedef struct {
    ReplaySummary summary;
    char fault[160]; /* This says why the file cannot be used. It is empty if it can. */
} Picked;

_Static_assert(sizeof(Browser) <= SCREEN_STATE_SIZE && sizeof(Picked) <= SCREEN_STATE_SIZE,
               "a screen's state must fit");

static int32_t page_count(const Browser *browser) {
    return int_max((browser->list.count + RUNS_A_PAGE - 1) / RUNS_A_PAGE, 1);
}

static void list_runs(Browser *browser, Store *store) {
    run_list_free(&browser->list);
    browser->list = store_list_runs(store, FILTERS[browser->filter].folder);
    browser->page = int_min(browser->page, page_count(browser) - 1);
}

/* The subject is 0, or the place_of a list that is opened again. */
static void open_list(Screen *screen) {
    Browser *browser = (Browser *)screen->state;
    browser->filter = screen->subject % COUNT_OF(FILTERS);
    browser->picked = screen->subject / COUNT_OF(FILTERS);
    browser->page = browser->picked / RUNS_A_PAGE;
    list_runs(browser, screen->shared->store);
}

static int32_t place_of(const Browser *browser) {
    return browser->picked * COUNT_OF(FILTERS) + browser->filter;
}

static void close_list(Screen *screen) {
    run_list_free(&((Browser *)screen->state)->list);
}

static ShortString name_of(const Run *run) {
    if (run->number > 0) {
        return setup_label(run->setup);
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

/* A narrow page has room only for the mark of a run's folder. */
static ShortString outcome_of(const Run *run, bool wide) {
    static const char *const MARKS[FOLDER_COUNT] = {"", ICON_MEDAL, ICON_LOCK, ""};
    const char *mark = MARKS[run->folder];
    if (run->number == 0 || !wide) {
        return string_of(mark);
    }
    bool timed = run->result == RESULT_WON || (run->ended && mode_of(run->setup)->endless);
    return string_format("%s %s", mark,
                         timed ? format_time(run->ticks).text : result_of(run->ended, run->result));
}

static void describe_list(const Screen *screen, Page *page) {
    const Browser *browser = (const Browser *)screen->state;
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
        Run run = run_list_at(&browser->list, i);
        page_add(page, ROW_ENTRY, i, name_of(&run).text,
                 outcome_of(&run, shared_ui(screen->shared).width >= WIDE).text);
    }
    const Menu *menu = &screen->menu;
    int32_t row = int_min(menu->placed ? menu->row : page->first_row, page->row_count - 1);
    int32_t place = page->rows[row].id;
    Run run = place >= 0 ? run_list_at(&browser->list, place) : (Run){0};
    if (browser->list.count == 0) {
        page_text(page, "%s", FILTERS[browser->filter].when_empty);
    } else if (place < 0) {
        page_text(page, "%d %s", browser->list.count, browser->list.count == 1 ? "run" : "runs");
    } else if (run.number == 0) {
        page_text(page, "Copied in");
    } else {
        page_text(page, ACCENT "#%d" ACCENT "  %s", run.number, date_of(&run).text);
    }
}

static Route choose_in_list(Screen *screen, MenuEvent event) {
    Browser *browser = (Browser *)screen->state;
    if (event.id == FILTER) {
        browser->filter = cycle(browser->filter, event.step, COUNT_OF(FILTERS));
        browser->page = 0;
        list_runs(browser, screen->shared->store);
    } else if (event.id == PAGE) {
        browser->page = cycle(browser->page, event.step, page_count(browser));
    } else {
        browser->picked = event.id;
        return (Route){.opens = SCREEN_REPLAY, .loan = browser};
    }
    return STAY;
}

/* Left and right turn the pages from any run. */
static Route tick_list(Screen *screen, const InputTick *input) {
    Browser *browser = (Browser *)screen->state;
    bool on_run = !screen->menu.placed || screen->menu.row > 1;
    int32_t step = (input->menu == MENU_RIGHT) - (input->menu == MENU_LEFT);
    if (step != 0 && on_run && page_count(browser) > 1) {
        browser->page = cycle(browser->page, step, page_count(browser));
        audio_play_menu(screen->shared->audio, MENU_SOUND_MOVE);
    }
    return STAY;
}

const ScreenKind REPLAYS_SCREEN = {.name = "replays",
                                   .open = open_list,
                                   .close = close_list,
                                   .tick = tick_list,
                                   .describe = describe_list,
                                   .choose = choose_in_list};

static Run picked_run(const Screen *screen) {
    const Browser *browser = screen->loan;
    return run_list_at(&browser->list, browser->picked);
}

static Path picked_path(const Screen *screen) {
    Run run = picked_run(screen);
    return store_run_path(screen->shared->store, run.folder, &run.name);
}

/* The error starts with the file's path, for which the page has no room. */
static void note_fault(Picked *picked, const Path *path, const Error *error) {
    const char *named = strstr(error->message, path->text);
    const char *cause = named ? named + strlen(path->text) : error->message;
    cause += strspn(cause, ": ");
    snprintf(picked->fault, sizeof picked->fault, "%s%.150s",
             *cause >= '0' && *cause <= '9' ? "line " : "", cause);
    picked->fault[0] = (char)toupper((unsigned char)picked->fault[0]);
}

static void open_run(Screen *screen) {
    Picked *picked = (Picked *)screen->state;
    Path path = picked_path(screen);
    Error error;
    if (!replay_load_summary(&picked->summary, path.text, &error)) {
        note_fault(picked, &path, &error);
    }
}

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
    if (mode_of(setup)->seeds == SEED_OF_ISLAND) {
        page_fact(page, "From", level_name(setup.island));
    } else {
        page_fact(page, "Seed", string_format("%" PRIu32, setup.seed).text);
    }
}

static void describe_run(const Screen *screen, Page *page) {
    const Picked *picked = (const Picked *)screen->state;
    Run run = picked_run(screen);
    page->width = 190;
    if (picked->fault[0]) {
        page->title = string_of("Cannot open it");
        page->width = 230;
        page_text(page, "%s", picked->fault);
        return;
    }
    page->title = setup_label(picked->summary.setup);
    add_facts(&picked->summary, page);
    page_button(page, WATCH, "Watch");
    if (!mode_of(picked->summary.setup)->puzzle) {
        page_button(page, RACE, "Race")->beside = true;
    }
    page_button(page, PRACTISE, "Practise");
    bool kept = run.folder == FOLDER_BEST || run.folder == FOLDER_SAVED;
    Row *keep = page_button(page, KEEP, kept ? "Kept" : "Keep");
    keep->beside = true;
    /* Continue would not find a saved match among the kept runs. */
    keep->disabled = kept || (run.number > 0 && !run.ended && run.folder == FOLDER_RECENT);
    if (run.number > 0 && run.result == RESULT_NONE) {
        page_button(page, CONTINUE, "Continue");
    }
}

static Route choose_for_run(Screen *screen, MenuEvent event) {
    Shared *shared = screen->shared;
    Browser *browser = screen->loan;
    Run run = picked_run(screen);
    Path path = picked_path(screen);
    if (event.id == KEEP) {
        store_move_run(shared->store, &run, FOLDER_SAVED);
        browser->list.entries[browser->picked].folder = FOLDER_SAVED;
        notices_say(&shared->notices, "Kept for good");
        return STAY;
    }
    shared->practice.wanted = event.id == PRACTISE;
    rival_drop_picked(&shared->rival);
    if (event.id == CONTINUE) {
        return route_resume(shared, run);
    }
    Error error;
    if (event.id == WATCH && viewer_open(&shared->viewer, path.text, &shared->notices, &error)) {
        shared->viewer.from_list = true;
        shared->viewer.list_place = place_of(screen->loan);
        return route_watch(shared);
    }
    if (event.id != WATCH &&
        rival_pick(&shared->rival, path.text, &shared->rules, shared->custom_rules, &error)) {
        shared->chosen = shared->rival.ghost.indexed->replay.setup;
        return route_play_chosen(shared);
    }
    note_fault((Picked *)screen->state, &path, &error);
    return STAY;
}

const ScreenKind REPLAY_SCREEN = {"replay", .open = open_run, .describe = describe_run,
                                  .choose = choose_for_run};
