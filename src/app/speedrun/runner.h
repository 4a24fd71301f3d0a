/* The tools of speedrunners and testers: their state inside an App, and the calls that the rest of
 * the app makes into them. None writes to a match but through its session. */
#pragma once

#include "app/app.h"
#include "app/speedrun/control_bar.h"
#include "app/speedrun/ghost.h"
#include "app/speedrun/playback_speed.h"
#include "app/speedrun/split_comparison.h"
#include "render/readout.h"
#include "replay/summary.h"
#include "save/runs.h"

enum { SAVE_STATE_COUNT = 3 };

typedef struct {
    IndexedReplay *indexed; /* NULL unless a replay is being watched */
    PlaybackSpeed tempo;
    bool from_browser; /* leaving goes back there, and does not quit */
    bool dragging;     /* along the timeline */
} Watch;

typedef struct {
    Replay replay; /* with no ticks while the slot is empty */
    int32_t time;
    int32_t splits[SPLIT_MAX];
} SaveState;

typedef struct {
    bool wanted; /* the next match is practice */
    PlaybackSpeed tempo;
    uint8_t pending; /* buttons pressed since the last tick that ran */
    Replay undone;   /* the run before it went back, until it goes on another way */
    int32_t slot;
    SaveState states[SAVE_STATE_COUNT];
} Practice;

typedef struct {
    RunList list; /* of those that pass the filter */
    int32_t filter, page;
    int32_t saved_number; /* of the saved match, or 0 */
    int32_t picked;       /* its place in `list` */
    bool readable;
    ReplaySummary summary; /* of the one picked, if it is readable */
} Browser;

/* Starts as all zero. */
typedef struct {
    Watch watch;
    Practice practice;
    Browser browser;
    Ghost ghost;
    bool best_sought; /* as this match's ghost */
    Record against;   /* the bests when the match on show began; a picked ghost gives the splits */
    Readout readout;
    int32_t bar_ticks; /* left until the controls are hidden */
} Runner;

/* runner.c */

void runner_close(Runner *runner);

/* The menus are choosing a new match, for practice or not. Drops a ghost that was picked. */
void runner_choose(App *app, bool practice);

/* Picks the ghost for matches on its course, and gives that course. */
bool runner_pick_ghost(App *app, const char *path, const Rules *rules, MatchSetup *setup,
                       Error *error);

/* The match on show has been started, taken up again or opened for watching. */
void runner_enter_match(App *app);

/* After the top screen's tick. */
void runner_tick(App *app);

/* Whether a tool holds the match still, so that its sound should stop too. */
bool runner_holds_still(const App *app);

/* Shows the controls for a few seconds. */
void runner_show_bar(App *app);

/* The splits of the match on show. */
Race runner_race(const App *app);

/* overlays.c */

/* Before the picture is drawn: adds the ghost, and takes the standard view's checksum. */
void overlays_prepare(App *app, PictureView *view);

/* Splits, inputs, the checksum and the state of the tools, over a match and its HUD. */
void overlays_draw(const App *app, const UiCanvas *ui);

/* watch.c */

/* Loads a replay and shows its first frame; runner_enter_match follows. False, with the cause, when
 * it cannot be read. */
bool watch_open(App *app, const char *path, Error *error);

/* Once its match is no longer on show. */
void watch_close(Watch *watch);

/* Shows the state after `ticks` ticks, or the nearest that there is. */
void watch_seek(App *app, int32_t ticks);

void watch_take_over(App *app);

/* Back to the browser, or out of the game if that is not where it came from. */
void watch_leave(App *app);

ControlBar watch_bar(const App *app);

/* watch_menu.c */

void watch_menu_open(App *app, bool at_take_over);

/* practice.c */

/* A new match: at normal speed, and with only the save states that are of its course. */
void practice_begin(App *app);
void practice_close(Practice *practice);

/* Acts on the keys for speed, states and going back. Returns whether the match went elsewhere. */
bool practice_take_keys(App *app, const InputTick *input);

/* Those and the rest. Returns whether the match is to run a tick, with *command. */
bool practice_tick(App *app, const InputTick *input, Command *command);

/* The keys to show; none for a finger, whose pause button leads to the tools. */
ControlBar practice_bar(const App *app);

/* The tools. Each is noted in the replay. */
void practice_freeze(App *app, bool frozen);
void practice_shift_speed(App *app, int32_t steps);
void practice_go_back(App *app, int32_t ticks);
void practice_go_forward(App *app, int32_t ticks); /* as before going back; then with hands off */
void practice_save(App *app);
void practice_load(App *app);

/* browser.c */

/* Lists the runs afresh, and opens the browser at the newest or where it was left. */
void browser_open(App *app, bool where_left);

/* splits.c */

/* Opens the table of splits at the leg that the match on show has reached. */
void splits_open(App *app);
