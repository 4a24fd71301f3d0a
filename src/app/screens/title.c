/* The title, and the questions about a match that was left unfinished. */
#include "app/app_state.h"

enum { CONTINUE, PLAY, REPLAYS, HELP, OPTIONS, QUIT, NOT_NOW, REPLACE };

static void describe_title(const App *app, Page *page) {
    UiCanvas ui = app_ui(app);
    page->style = PAGE_BARE;
    page->width = 102;
    page->art_height = logo_height(&app->logo, &ui);
    page->no_back = true;
    MatchSetup setup;
    if (app_unfinished(app, &setup)) {
        page_button(page, CONTINUE, "Continue");
    }
    page_button(page, PLAY, "Play");
    if (!app->hosted) {
        page_button(page, REPLAYS, "Replays");
    }
    page_button(page, HELP, "How to play");
    page_button(page, OPTIONS, "Options");
    if (!app->hosted) {
        page_button(page, QUIT, "Quit");
    }
}

static void draw_title(const App *app, const UiCanvas *ui, Rect box) {
    (void)box;
    logo_draw(&app->logo, ui, app_top(app)->age);
}

static void describe_offer(const App *app, Page *page) {
    page->style = PAGE_DOCKED;
    page->width = 200;
    page->heading = string_of("Welcome back");
    page_text(page, "Your match is as you left it: " ACCENT "%s",
              app_setup_name(app->saved.setup).text);
    page_button(page, CONTINUE, "Continue");
    page_button(page, NOT_NOW, "Not now")->beside = true;
}

static void describe_replace(const App *app, Page *page) {
    MatchSetup setup;
    app_unfinished(app, &setup);
    page->style = PAGE_DOCKED;
    page->width = 200;
    page->heading = string_of("Start afresh?");
    page_text(page, "A new match gives up the unfinished " ACCENT "%s" ACCENT ".",
              app_setup_name(setup).text);
    page_button(page, NOT_NOW, "Keep it");
    page_button(page, REPLACE, "Start new")->beside = true;
}

static void choose(App *app, int32_t id, int32_t step) {
    (void)step;
    switch (id) {
    case CONTINUE:
        app_go_continue(app);
        break;
    case PLAY:
        app_go_modes(app);
        break;
    case REPLAYS:
        browser_open(app, false);
        break;
    case HELP:
        screen_open(app, SCREEN_HELP, 0);
        break;
    case OPTIONS:
        screen_open(app, SCREEN_OPTIONS, 0);
        break;
    case QUIT:
        app->requests.quit = true;
        break;
    case REPLACE:
        app_go_play(app, app->chosen);
        break;
    default:
        screen_close(app);
    }
}

const Screen TITLE_SCREEN = {"title", BACKDROP_SHOWCASE, .describe = describe_title,
                             .choose = choose, .draw = draw_title};
const Screen OFFER_SCREEN = {"offer", BACKDROP_SHOWCASE, .describe = describe_offer,
                             .choose = choose};
const Screen REPLACE_SCREEN = {"replace", BACKDROP_SHOWCASE, .describe = describe_replace,
                               .choose = choose};
