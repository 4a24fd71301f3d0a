#include "app/app_state.h"

enum { RESUME, RESTART, SPLITS, HELP, OPTIONS, TITLE, QUIT };

static void describe(const App *app, Page *page) {
    const MatchState *state = &app->session.match.state;
    page->width = 150;
    page->title = string_of("Paused");
    page_text(page, "%s  " ICON_CLOCK " %s", level_name(state->island),
              format_time(state->tally.ticks).text);
    page_button(page, RESUME, "Resume");
    page_button(page, RESTART, "Restart");
    if (app_setting(app, SETTING_SPLITS)) {
        page_button(page, SPLITS, "Splits");
    }
    page_button(page, HELP, "How to play");
    page_button(page, OPTIONS, "Options");
    page_button(page, TITLE, "To the title");
    if (!app->hosted) {
        page_button(page, QUIT, "Save and quit");
    }
}

static void choose(App *app, int32_t id, int32_t step) {
    (void)step;
    switch (id) {
    case RESTART:
        app_go_restart(app);
        break;
    case SPLITS:
        splits_open(app);
        break;
    case HELP:
        screen_open(app, SCREEN_HELP, 0);
        break;
    case OPTIONS:
        screen_open(app, SCREEN_OPTIONS, 0);
        break;
    case TITLE:
        app_go_title(app);
        break;
    case QUIT:
        app->requests.quit = true;
        break;
    default:
        screen_close(app);
    }
}

static void tick(App *app, const InputTick *input) {
    if (input->menu != MENU_NONE) {
        return;
    }
    if (input_has(input->pressed, ACTION_PAUSE)) {
        screen_close(app);
    } else if (input_has(input->pressed, ACTION_RESTART)) {
        app_go_restart(app);
    }
}

const Screen PAUSE_SCREEN = {"pause", .tick = tick, .describe = describe, .choose = choose};
