/* The pause menu of practice: every tool, for a d-pad and two buttons. */
#include "app/routes.h"

enum { RESUME, FREEZE, MORE, SPEED, SECONDS, TICKS, SLOT, SAVE, LOAD, RESULTS };

/* Each row has its help, and the key that does the same in play. */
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

static ShortString caption_of(const Shared *shared, int32_t id) {
    ControlName key = {""};
    if (TOOLS[id].key != ACTION_COUNT && input_device(shared->input) != DEVICE_TOUCH) {
        key = action_button(shared, TOOLS[id].key);
    }
    return key.text[0] != '\0' ? string_format("%s: " ACCENT "%s", TOOLS[id].help, key.text)
                               : string_of(TOOLS[id].help);
}

static void describe(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    const Practice *practice = &shared->practice;
    const SaveState *saved = &practice->states[practice->slot];
    const Match *match = &shared->session.match;
    bool over = match_over(match);
    bool empty = saved->replay.tick_count == 0;
    page->style = PAGE_DOCKED;
    page->width = 190;
    page->heading = string_of("Practice");
    page_button(page, over ? RESULTS : RESUME, over ? "Finish" : "Resume");
    Row *freeze = page_button(page, FREEZE, "Freeze");
    freeze->beside = true;
    freeze->disabled = over || input_device(shared->input) == DEVICE_TOUCH; /* Touch cannot step. */
    page_button(page, MORE, "More")->beside = true;
    page_add(page, ROW_CHOICE, SPEED, "Speed", speed_label(&practice->speed).text);
    page_add(page, ROW_CHOICE, SECONDS, "Time", format_time(match->state.tally.ticks).text);
    page_add(page, ROW_CHOICE, TICKS, "Tick",
             string_format("%d", int_max(match->state.now - 1, 0)).text);
    page_add(page, ROW_CHOICE, SLOT, string_format("Slot %d", practice->slot + 1).text,
             empty ? "Empty" : format_time(saved->time).text);
    page_button(page, SAVE, "Save");
    Row *load = page_button(page, LOAD, "Load");
    load->beside = true;
    load->disabled = empty;
    page->caption = caption_of(shared, page->rows[screen->menu.row].id);
}

static Route go_on(Screen *screen) {
    return match_over(screen->shared->shown) ? route_results(screen->shared) : CLOSE;
}

static Route choose(Screen *screen, MenuEvent event) {
    Practice *practice = &screen->shared->practice;
    switch (event.id) {
    case MORE:
        return (Route){.closes = true, .opens = SCREEN_PAUSE};
    case SPEED:
        practice_shift_speed(practice, event.step);
        return STAY;
    case SECONDS:
    case TICKS:
        (event.step < 0 ? practice_go_back
                        : practice_go_forward)(practice, event.id == TICKS ? 1 : TICKS_PER_SECOND);
        return STAY;
    case SLOT:
        practice->slot = cycle(practice->slot, event.step, SAVE_STATE_COUNT);
        return STAY;
    case SAVE:
        practice_save(practice);
        return STAY;
    case LOAD:
        practice_load(practice);
        screen->menu = (Menu){0};
        return STAY;
    default:
        practice_freeze(practice, event.id == FREEZE);
        return go_on(screen);
    }
}

static Route tick(Screen *screen, const InputTick *input) {
    if (input->menu != MENU_NONE && input->menu != MENU_ERASE) {
        return STAY;
    }
    if (input_has(input->pressed, ACTION_PAUSE)) {
        return go_on(screen);
    }
    if (input_has(input->pressed, ACTION_RESTART)) {
        return route_restart(screen->shared);
    }
    if (input_has(input->pressed, ACTION_FREEZE) && !match_over(screen->shared->shown)) {
        return choose(screen, (MenuEvent){.id = FREEZE});
    }
    practice_take_keys(&screen->shared->practice, input);
    return STAY;
}

const ScreenKind TOOLS_SCREEN = {.name = "tools",
                                 .backdrop = BACKDROP_PLAIN,
                                 .tick = tick,
                                 .describe = describe,
                                 .choose = choose,
                                 .back = go_on};
