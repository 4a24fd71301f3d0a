/* The table of screens, and the stack of those that are open. To add one, name it in ScreenId,
 * declare it below, and put it in screen.c's table. */
#pragma once

#include "app/app.h"
#include "ui/menu.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_OFFER,
    SCREEN_MODES,
    SCREEN_ISLANDS,
    SCREEN_SEED,
    SCREEN_REPLACE,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_RESULTS,
    SCREEN_ENDING,
    SCREEN_HELP,
    SCREEN_OPTIONS,
    SCREEN_SETTINGS,
    SCREEN_BINDINGS,
    SCREEN_CAPTURE,
    SCREEN_WATCH,
    SCREEN_WATCH_MENU,
    SCREEN_TOOLS,
    SCREEN_SPLITS,
    SCREEN_REPLAYS,
    SCREEN_REPLAY,
    SCREEN_COUNT
} ScreenId;

typedef enum {
    BACKDROP_STILL,    /* whatever match was on show, stopped and veiled */
    BACKDROP_PLAIN,    /* the same with no veil, for a page that moves about in it */
    BACKDROP_SHOWCASE, /* the bot's match plays on */
    BACKDROP_MATCH,    /* the screen runs its own match, with the HUD */
} Backdrop;

/* Any function may be NULL. */
typedef struct {
    const char *name;
    Backdrop backdrop;
    InputContext context;
    int32_t deaf_ticks; /* its page ignores presses for this long after it opens */

    /* Called every tick while on top, before the page has its turn. Call app_touch when the
     * picture changes for any reason but the page's or the showcase's. */
    void (*tick)(App *app, const InputTick *input);

    /* Fills in a zeroed page. */
    void (*describe)(const App *app, Page *page);

    /* The row of this id was chosen; `step` is as in MenuEvent. */
    void (*choose)(App *app, int32_t id, int32_t step);

    /* The selection moved to the row of this id. */
    void (*select)(App *app, int32_t id);

    /* Without it, going back closes the screen. */
    void (*back)(App *app);

    /* With a page: paints its art, unless there was no room. Without: `box` is the whole frame, and
     * it names its own items, with app_overlay. */
    void (*draw)(const App *app, const UiCanvas *ui, Rect box);
} Screen;

extern const Screen TITLE_SCREEN, OFFER_SCREEN, MODES_SCREEN, ISLANDS_SCREEN, SEED_SCREEN,
    REPLACE_SCREEN, PLAY_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN, ENDING_SCREEN, HELP_SCREEN,
    OPTIONS_SCREEN, SETTINGS_SCREEN, BINDINGS_SCREEN, CAPTURE_SCREEN, WATCH_SCREEN,
    WATCH_MENU_SCREEN, TOOLS_SCREEN, SPLITS_SCREEN, REPLAYS_SCREEN, REPLAY_SCREEN;

/* These two screens have a page number for a subject. */
extern const int32_t HELP_PAGE_COUNT, ENDING_PAGE_COUNT;

const Screen *screen_get(ScreenId id);

enum { SCREEN_DEPTH_MAX = 8 };

typedef struct {
    ScreenId id;
    Menu menu;
    int32_t age;     /* ticks spent on top */
    int32_t subject; /* the screen's own: which group, page or action it shows */
} OpenScreen;

typedef struct {
    OpenScreen open[SCREEN_DEPTH_MAX];
    int32_t count;
} ScreenStack;

/* Closes every screen and opens this one, with `match` behind it and all that open over it. */
void screen_start(App *app, ScreenId id, const Match *match);

void screen_open(App *app, ScreenId id, int32_t subject);

/* The first screen stays. */
void screen_close(App *app);

bool screen_is_open(const App *app, ScreenId id);

/* Gives the top screen its tick. */
void screen_tick(App *app, const InputTick *input);
