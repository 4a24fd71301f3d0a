/* What a screen is. A screen owns its state, works on the Shared parts, and returns a Route that
 * says where to go next. It never calls another screen, and it never asks for a redraw.
 *
 * To add a screen, define its ScreenKind in a file of screens/, name it in ScreenId, declare it
 * below, and add it to the table in screen_stack.c. */
#pragma once

#include "app/shared.h"
#include "ui/menu.h"

/* Libretro states store these numbers, so add a new screen at the end. */
typedef enum {
    SCREEN_NONE,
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
    SCREEN_PUZZLES,
    SCREEN_SOLVED,
    SCREEN_EXPEDITION,
    SCREEN_DESTINATION,
    SCREEN_UPGRADE,
    SCREEN_MODIFIERS,
    SCREEN_COUNT
} ScreenId;

/* Where to go next. The order of the steps is: start, close, open. All zero stays on the screen. */
typedef struct {
    ScreenId starts; /* Every screen closes, and this one opens. */
    ScreenId opens;  /* This screen opens over the others. */
    void *loan;      /* The screen that opens last gets the loan and the subject. */
    int32_t subject;
    bool closes; /* The top screen closes, unless it is the only one. */
    bool quits;
} Route;

#define STAY ((Route){0})
#define CLOSE ((Route){.closes = true})

typedef enum {
    BACKDROP_STILL,    /* The match on show is stopped and dimmed. */
    BACKDROP_PLAIN,    /* The match is not dimmed, because the screen moves about in it. */
    BACKDROP_SHOWCASE, /* A bot's match plays on. */
    BACKDROP_MATCH,    /* The screen runs the match itself, and the HUD is drawn. */
} Backdrop;

/* A libretro state may hold a screen only over the matches that it names here. */
typedef enum { SAVED_OVER_SHOWCASE = 1, SAVED_OVER_SESSION = 2, SAVED_OVER_BOTH = 3 } SavedOver;

enum { SCREEN_STATE_SIZE = 256 };

typedef struct ScreenKind ScreenKind;

/* A screen that is open. */
typedef struct {
    ScreenId id;
    const ScreenKind *kind;
    Shared *shared;
    void *loan;      /* The screen under this one may lend it a part of its state. */
    int32_t subject; /* The screen keeps here which page, group or action it shows. */
    Menu menu;
    _Alignas(int64_t) char state[SCREEN_STATE_SIZE]; /* The screen's own struct starts as zero. */
    int32_t age;                                     /* Ticks spent on top. */
} Screen;

/* Any of the functions may be NULL. */
struct ScreenKind {
    const char *name;
    Backdrop backdrop;
    InputContext context;
    int32_t deaf_ticks; /* The page ignores presses for this long after it opens. */

    void (*open)(Screen *screen);
    void (*close)(Screen *screen);
    /* Runs in every tick on top. If it returns STAY, the page then gets the input. */
    Route (*tick)(Screen *screen, const InputTick *input);
    /* Fills in a page that is all zero. */
    void (*describe)(const Screen *screen, Page *page);
    /* Runs when the selection is on the row `id` after any input. */
    void (*select)(Screen *screen, int32_t id);
    Route (*choose)(Screen *screen, MenuEvent event);
    /* Without this function, going back closes the screen. */
    Route (*back)(Screen *screen);
    /* Paints the page's art in `box`. A screen with no page names its own items with overlay_item,
     * and gets the whole frame. */
    void (*draw)(const Screen *screen, const UiCanvas *ui, Rect box);

    SavedOver saved_over;
    bool shows_chosen; /* A libretro state that holds the screen must hold Shared.chosen too. */
    /* Writes or reads the screen's state, and refuses a subject that the screen cannot show. */
    void (*serialize)(Screen *screen, Serializer *io);
};

extern const ScreenKind TITLE_SCREEN, OFFER_SCREEN, MODES_SCREEN, ISLANDS_SCREEN, SEED_SCREEN,
    REPLACE_SCREEN, PLAY_SCREEN, PAUSE_SCREEN, RESULTS_SCREEN, ENDING_SCREEN, HELP_SCREEN,
    OPTIONS_SCREEN, SETTINGS_SCREEN, BINDINGS_SCREEN, CAPTURE_SCREEN, WATCH_SCREEN,
    WATCH_MENU_SCREEN, TOOLS_SCREEN, SPLITS_SCREEN, REPLAYS_SCREEN, REPLAY_SCREEN;
extern const ScreenKind PUZZLES_SCREEN, SOLVED_SCREEN;
extern const ScreenKind EXPEDITION_SCREEN, DESTINATION_SCREEN, UPGRADE_SCREEN, MODIFIERS_SCREEN;

/* Steps through the numbers 0 to count - 1, and goes round at the ends. `step` is -1 or 1. */
static inline int32_t cycle(int32_t value, int32_t step, int32_t count) {
    return (value + step + count) % count;
}
