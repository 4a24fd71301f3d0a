/* The pause menu of practice: every tool, for a d-pad and two buttons. */
#include "app/app_state.h"

enum { RESUME, FREEZE, MORE, SPEED, SECONDS, TICKS, SLOT, SAVE, LOAD, RESULTS };

/* What each row does, and the key that does it in play. */
static const struct {
    const char *help;
    Action key;
} TOOLS[] = {
    [RESUME] = {"Play on from here", ACTION_COUNT},
    [FREEZE] = {"Play tick by tick", ACTION_FREEZE},
    [MORE] = {"Restart, options and title", ACTION_COUNT},
    [SPEED] = {"Slow motion", ACTION_SLOWER},
    [SECONDS] = {"Rewind", ACTION_REWIND},
    [TICKS] = {"Step back", ACTION_STEP_BACK},
    [SLOT] = {"Which state to save or load", ACTION_COUNT},
    [SAVE] = {"Save a state", ACTION_SAVE_STATE},
    [LOAD] = {"Load the state", ACTION_LOAD_STATE},
    [RESULTS] = {"End this run", ACTION_COUNT},
};

static ShortString caption_of(const App *app, int32_t id) {
    ControlName key = {""};
    if (TOOLS[id].key != ACTION_COUNT && input_device(app->input) != DEVICE_TOUCH) {
        key = app_button(app, TOOLS[id].key);
    }
    return key.text[0] != '\0' ? string_format("%s: " ACCENT "%s", TOOLS[id].help, key.text)
                               : string_of(TOOLS[id].help);
}

static void describe(const App *app, Page *page) {
    const Practice *practice = &app->runner.practice;
    const SaveState *saved = &practice->states[practice->slot];
    const Match *match = &app->session.match;
    bool over = match_over(match);
    bool empty = saved->replay.tick_count == 0;
    page->style = PAGE_DOCKED;
    page->width = 190;
    page->heading = string_of("Practice");
    page_button(page, over ? RESULTS : RESUME, over ? "Finish" : "Resume");
    Row *freeze = page_button(page, FREEZE, "Freeze");
    freeze->beside = true;
    freeze->disabled = over || input_device(app->input) == DEVICE_TOUCH; /* it has no step key */
    page_button(page, MORE, "More")->beside = true;
    page_add(page, ROW_CHOICE, SPEED, "Speed", speed_label(&practice->tempo).text);
    page_add(page, ROW_CHOICE, SECONDS, "Time", format_time(match->state.tally.ticks).text);
    page_add(page, ROW_CHOICE, TICKS, "Tick",
             string_format("%d", int_max(match->state.now - 1, 0)).text);
    page_add(page, ROW_CHOICE, SLOT, string_format("Slot %d", practice->slot + 1).text,
             empty ? "Empty" : format_time(saved->time).text);
    page_button(page, SAVE, "Save");
    Row *load = page_button(page, LOAD, "Load");
    load->beside = true;
    load->disabled = empty;
    page->caption = caption_of(app, page->rows[app_top(app)->menu.row].id);
}

static void go_on(App *app) {
    screen_close(app);
    if (match_over(&app->session.match)) {
        session_end(&app->session);
        screen_open(app, SCREEN_RESULTS, 0);
    }
}

static void choose(App *app, int32_t id, int32_t step) {
    Practice *practice = &app->runner.practice;
    switch (id) {
    case MORE:
        screen_close(app);
        screen_open(app, SCREEN_PAUSE, 0);
        break;
    case SPEED:
        practice_shift_speed(app, step);
        break;
    case SECONDS:
    case TICKS:
        (step < 0 ? practice_go_back : practice_go_forward)(app,
                                                            id == TICKS ? 1 : TICKS_PER_SECOND);
        break;
    case SLOT:
        practice->slot = (practice->slot + SAVE_STATE_COUNT + step) % SAVE_STATE_COUNT;
        break;
    case SAVE:
        practice_save(app);
        break;
    case LOAD:
        practice_load(app);
        app_top_to_change(app)->menu = (Menu){0};
        break;
    default:
        practice_freeze(app, id == FREEZE);
        go_on(app);
    }
}

static void tick(App *app, const InputTick *input) {
    if (input->menu != MENU_NONE && input->menu != MENU_ERASE) {
        return;
    }
    if (input_has(input->pressed, ACTION_PAUSE)) {
        go_on(app);
    } else if (input_has(input->pressed, ACTION_RESTART)) {
        app_go_restart(app);
    } else if (input_has(input->pressed, ACTION_FREEZE) && !match_over(&app->session.match)) {
        choose(app, FREEZE, 1);
    } else {
        practice_take_keys(app, input);
    }
}

const Screen TOOLS_SCREEN = {"tools",          BACKDROP_PLAIN, .tick = tick, .describe = describe,
                             .choose = choose, .back = go_on};
