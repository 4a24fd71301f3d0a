/* What the screens share, because it outlives any one of them: the saves, the devices and the
 * matches. Nothing here knows which screens are open. */
#pragma once

#include "app/showcase.h"
#include "app/speedrun/practice.h"
#include "app/speedrun/rival.h"
#include "app/speedrun/viewer.h"
#include "render/readout.h"
#include "ui/logo.h"

enum { FADE_TICKS = 8 };

typedef struct Shared {
    /* The menus start matches with `rules`, and show the bests of `ruleset`. A match that has
     * started keeps its own. */
    Rules rules;
    Ruleset ruleset;
    bool custom_rules;  /* `rules` came from a file, so the menus offer no other rule set. */
    bool hosted, clean; /* These four are copied from AppOptions. */
    Command (*pilot)(void *user, const Match *match);
    void *pilot_user;
    AppTime time;
    bool ticked; /* Until the first tick the window may fail to open, so nothing is saved. */

    Store *store;
    Settings *settings; /* The store owns the settings and the progress. */
    Progress *progress;
    Input *input;
    Audio *audio;
    Notices notices;

    /* The menus fill in the next match here. A seed that the player typed is `own_seed`, and stays
     * when the island changes. */
    MatchSetup chosen;
    bool own_seed;

    Session session;
    Showcase showcase;
    Viewer viewer;
    Practice practice;
    Rival rival;
    const Match *shown;      /* This is the session's, the showcase's or the viewer's match. */
    const MatchState *heard; /* A screen sets this when it runs a match that is to be heard. */
    int32_t fade;            /* The picture is fully lit after this many ticks. */

    Size size;
    const Scene *scene; /* It is NULL until a frame of this size is drawn and has a camera. */
    Readout readout;
    Font font;
    Logo logo;
} Shared;

/* Set the members above `store` first. It returns false if memory is short. Close it either way. */
bool shared_open(Shared *shared, StorePlace place, const char *folder);
void shared_close(Shared *shared);

/* Makes the menus use this rule set. */
void shared_choose_ruleset(Shared *shared, Ruleset ruleset);

/* Returns a seed that depends on this moment, and is short enough to tell a friend. */
uint32_t shared_fresh_seed(const Shared *shared);

/* Turns the store's warnings into notices. */
void shared_take_warnings(Shared *shared);

/* Fades in `match` behind the screens, and ends the sounds of the match before it. */
void shared_show(Shared *shared, const Match *match);

static inline bool shows_showcase(const Shared *shared) {
    return shared->shown == &shared->showcase.match;
}

/* Returns the speed of the replay that is being watched, or else that of practice. */
static inline PlaybackSpeed *shown_speed(Shared *shared) {
    return shared->viewer.indexed ? &shared->viewer.speed : &shared->practice.speed;
}

/* Returns the splits of the match on show, with the bests that they are compared with. */
Race shown_race(const Shared *shared);

static inline int32_t setting_of(const Shared *shared, Setting setting) {
    return shared->settings->values[setting];
}

/* True if a hosted app offers this SettingGroup. Its front end handles the other groups. */
static inline bool group_is_hosted(int32_t group) {
    return group == GROUP_SOUND || group == GROUP_ACCESS || group == GROUP_CONTROLS;
}

/* Returns a canvas for this frame size and these settings. It has no stage, so it only measures. */
UiCanvas shared_ui(const Shared *shared);

/* These name what to press on the device in use. The name is empty if nothing is bound. */
ControlName action_button(const Shared *shared, Action action);
ControlName menu_button(const Shared *shared, MenuPress press);
ControlName walking_keys(const Shared *shared);

/* Returns a name such as "Campaign", "Red Mesa" or "Endless Mistwood". */
ShortString setup_label(MatchSetup setup);
