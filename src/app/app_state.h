/* The inside of an App, for its screens. Front ends see only app.h. */
#pragma once

#include "app/notices.h"
#include "app/screen.h"
#include "app/session.h"
#include "app/showcase.h"
#include "app/speedrun/runner.h"
#include "audio/audio.h"
#include "render/picture.h"
#include "ui/hud.h"
#include "ui/logo.h"

enum { FADE_TICKS = 8 };

/* Stage items drawn over the standard view. */
typedef enum {
    OVERLAY_PAGE,
    OVERLAY_KEYS,
    OVERLAY_GHOST,
    OVERLAY_STATUS,
    OVERLAY_READOUT,
    OVERLAY_SPLITS,
    OVERLAY_INPUTS,
    OVERLAY_CONTROL_BAR,
    OVERLAY_NOTICE,
    OVERLAY_TOUCH,
    OVERLAY_END = OVERLAY_TOUCH + TOUCH_PART_COUNT,
} Overlay;
_Static_assert(HUD_ITEM_END + OVERLAY_END <= STAGE_ITEM_MAX, "overlays follow the HUD's ids");

struct App {
    Rules rules;
    bool hosted, clean; /* as in AppOptions */
    Command (*pilot)(void *user, const Match *match);
    void *pilot_user;
    AppTime time;
    AppRequests requests;

    Store *store;
    Settings *settings; /* the store's */
    Progress *progress;
    Input *input;
    Audio *audio;
    const MatchState *heard; /* the match that ran in this tick, if one is to be heard */

    ScreenStack screens;
    Notices notices;
    MatchSetup chosen;  /* what the menus have picked so far */
    bool own_seed;      /* `chosen.seed` was entered, and stays when the island changes */
    char seed_text[11]; /* on the seed screen */
    bool has_saved;     /* `saved` waits on the disk to be taken up */
    Run saved;

    Session session;
    Showcase showcase;
    Runner runner;
    const Match *shown; /* the session's, the showcase's or a watched replay's */

    int32_t width, height;
    Picture *picture;
    Font font;
    Logo logo;
    bool changed; /* in the last tick */
    bool stale;   /* since the last draw */
    bool drawn;   /* the picture has a camera */
    bool wants_screenshot;
    int32_t fade; /* ticks until a new first screen is fully lit */
    Damage no_damage;
};

/* The picture has changed. */
static inline void app_touch(App *app) {
    app->changed = app->stale = true;
}

static inline const OpenScreen *app_top(const App *app) {
    return &app->screens.open[app->screens.count - 1];
}

static inline OpenScreen *app_top_to_change(App *app) {
    return &app->screens.open[app->screens.count - 1];
}

static inline const Screen *app_screen(const App *app) {
    return screen_get(app_top(app)->id);
}

static inline int32_t app_setting(const App *app, Setting setting) {
    return app->settings->values[setting];
}

/* For this size and these settings, with no stage. */
UiCanvas app_ui(const App *app);

/* stage_item for an Overlay. With a look, the pen's scale and theme count as part of it. */
bool app_overlay(const UiCanvas *ui, int32_t overlay, const int32_t *cache_key, int32_t count);

/* What to press on the device in use; empty when nothing does it. */
ControlName app_button(const App *app, Action action);
ControlName app_walking_keys(const App *app);

/* Saves the settings and has the front end apply them. */
void app_settings_changed(App *app);

/* The ways between screens that several of them share. */

/* To the title. A match in progress waits there to be continued. */
void app_go_title(App *app);

/* Starts a match, and gives up any that was in progress or saved. */
void app_go_play(App *app, MatchSetup setup);

/* The same setup again, with no wait. */
void app_go_restart(App *app);

/* For a new match that nobody was asked about: any unfinished one moves to FOLDER_SAVED, where it
 * is never pruned, and app_go_resume can take it up. */
void app_set_aside(App *app);

/* Practice that goes on from the first `ticks` ticks of `replay`. It too gives up any match. */
void app_go_take_over(App *app, const Replay *replay, int32_t ticks);

/* Starts `chosen`, but first asks if that would give up a match. */
void app_go_chosen(App *app);

/* From a match in play: the pause menu, or in practice the tools. */
void app_go_pause(App *app);

void app_go_modes(App *app);
void app_go_ending(App *app);

/* The match that app_go_continue would take up; false when there is none. */
bool app_unfinished(const App *app, MatchSetup *setup);
void app_go_continue(App *app);

/* Goes on from the last tick of an undecided run, and sets any other match aside. */
void app_go_resume(App *app, Run run);

/* "Campaign", "Red Mesa", "Endless Mistwood". */
ShortString app_setup_name(MatchSetup setup);
