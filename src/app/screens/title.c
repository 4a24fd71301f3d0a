/* The title, and the questions about a match that was left unfinished. */
#include "app/routes.h"

enum { CONTINUE, PLAY, REPLAYS, HELP, OPTIONS, QUIT, NOT_NOW, REPLACE };

static void describe_title(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    UiCanvas ui = shared_ui(shared);
    page->style = PAGE_BARE;
    page->width = 102;
    page->art_height = logo_height(&shared->logo, &ui);
    page->no_back = true;
    MatchSetup setup;
    if (session_unfinished(&shared->session, &setup)) {
        page_button(page, CONTINUE, "Continue");
    }
    page_button(page, PLAY, "Play");
    if (!shared->hosted) {
        page_button(page, REPLAYS, "Replays");
    }
    page_button(page, HELP, "How to play");
    page_button(page, OPTIONS, "Options");
    if (!shared->hosted) {
        page_button(page, QUIT, "Quit");
    }
}

static void draw_title(const Screen *screen, const UiCanvas *ui, Rect box) {
    (void)box;
    logo_draw(&screen->shared->logo, ui, screen->age);
}

static void open_offer(Screen *screen) {
    MatchSetup saved = screen->shared->session.saved.setup;
    if (mode_of(saved)->seeds != SEED_OF_ISLAND) {
        showcase_start(&screen->shared->showcase, saved.island, saved.seed);
    }
}

static void describe_offer(const Screen *screen, Page *page) {
    page->style = PAGE_DOCKED;
    page->width = 200;
    page->heading = string_of("Welcome back");
    page_text(page, "Your match is as you left it: " ACCENT "%s",
              setup_label(screen->shared->session.saved.setup).text);
    page_button(page, CONTINUE, "Continue");
    page_button(page, NOT_NOW, "Not now")->beside = true;
}

static void describe_replace(const Screen *screen, Page *page) {
    MatchSetup setup;
    session_unfinished(&screen->shared->session, &setup);
    page->style = PAGE_DOCKED;
    page->width = 200;
    page->heading = string_of("Start afresh?");
    page_text(page, "A new match gives up the unfinished " ACCENT "%s" ACCENT ".",
              setup_label(setup).text);
    page_button(page, NOT_NOW, "Keep it");
    page_button(page, REPLACE, "Start new")->beside = true;
}

static Route choose(Screen *screen, MenuEvent event) {
    static const Route ROUTES[] = {
        [PLAY] = {.opens = SCREEN_MODES}, [REPLAYS] = {.opens = SCREEN_REPLAYS},
        [HELP] = {.opens = SCREEN_HELP},  [OPTIONS] = {.opens = SCREEN_OPTIONS},
        [QUIT] = {.quits = true},         [NOT_NOW] = {.closes = true},
    };
    if (event.id == REPLACE) {
        return route_play(screen->shared, screen->shared->chosen);
    }
    return event.id == CONTINUE ? route_continue(screen->shared) : ROUTES[event.id];
}

static void serialize_replace(Screen *screen, Serializer *io) {
    serialize_require(io, screen->shared->session.running);
}

const ScreenKind TITLE_SCREEN = {.name = "title",
                                 .backdrop = BACKDROP_SHOWCASE,
                                 .describe = describe_title,
                                 .choose = choose,
                                 .draw = draw_title,
                                 .saved_over = SAVED_OVER_SHOWCASE};
const ScreenKind OFFER_SCREEN = {"offer", BACKDROP_SHOWCASE, .open = open_offer,
                                 .describe = describe_offer, .choose = choose};
const ScreenKind REPLACE_SCREEN = {.name = "replace",
                                   .backdrop = BACKDROP_SHOWCASE,
                                   .describe = describe_replace,
                                   .choose = choose,
                                   .saved_over = SAVED_OVER_SHOWCASE,
                                   .shows_chosen = true,
                                   .serialize = serialize_replace};
