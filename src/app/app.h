/* The whole game behind one small interface. A front end passes in events and the time, calls
 * app_tick 60 times a second, and shows what app_draw paints. The app reads no clock or device. */
#pragma once

#include "input/event.h"
#include "match/match.h"
#include "raster/stage.h"
#include "save/settings.h"

typedef enum { APP_START_TITLE, APP_START_PLAY, APP_START_WATCH } AppStart;

/* The front end's clocks. They name the daily island and date recorded runs; no rule reads them. */
typedef struct {
    int64_t utc_seconds;  /* since 1970 */
    int64_t milliseconds; /* from any start; never goes back */
} AppTime;

/* Only `pilot_user` need outlive app_create. */
typedef struct {
    AppStart start;
    int32_t width, height;
    Depth depth;
    AppTime time;
    const Rules *rules; /* NULL for the built-in ones */

    /* Without `stored`, no file is read or written but those named below. With it, settings,
     * progress and runs live in `folder`, or in the user's usual folders when that is NULL. */
    bool stored;
    const char *folder;

    /* The front end owns time (it may rewind), buttons and quitting: no best times, daily island,
     * rebinding or Quit item. Without `stored`, nothing is recorded either. */
    bool hosted;

    MatchSetup setup;        /* APP_START_PLAY */
    bool practice;           /* APP_START_PLAY */
    const char *record_path; /* APP_START_PLAY: also write the replay here; may be NULL */

    /* A replay to show as a ghost; may be NULL. With APP_START_PLAY it also gives the setup. */
    const char *ghost_path;

    /* Plays in place of the devices, for scripted runs; may be NULL. */
    Command (*pilot)(void *user, const Match *match);
    void *pilot_user;

    const char *replay_path; /* APP_START_WATCH */
    bool paused;             /* APP_START_WATCH: start paused, showing frame `tick` */
    int32_t tick;
    bool clean; /* APP_START_WATCH: the standard view, with nothing over it */
} AppOptions;

/* What the front end must do, gathered since it last asked. */
typedef struct {
    bool quit;             /* call app_destroy and exit */
    bool settings_changed; /* apply app_settings again */
    int32_t rumble;        /* 0 for none, to 255 */
    int32_t rumble_ticks;
} AppRequests;

/* What a timer outside the game should show. Times are in ticks. */
typedef struct {
    bool wanted; /* the link is switched on, and this is neither a replay nor practice */
    int32_t
        attempt; /* differs from one run to the next; 0 unless the latest could set a best time */
    int32_t ticks;
    int32_t split_count;
    const int32_t *splits; /* until the next tick */
} AppTimer;

typedef struct App App;

/* NULL, with the cause, when a replay cannot be read or memory is short. */
App *app_create(const AppOptions *options, Error *error);

/* Saves settings, progress and any unfinished match, then frees the app. */
void app_destroy(App *app);

/* Takes effect at the next tick. Pointer positions are in the frame's pixels. */
void app_event(App *app, const InputEvent *event);

void app_tick(App *app, AppTime time);

/* Brings `frame` up to date; call it any number of times a tick, or not at all. `frame` has the
 * size and depth last given, and still holds what the last draw left in it. */
const Damage *app_draw(App *app, const Frame *frame);

/* The next AUDIO_TICK_SAMPLES of sound. Call it at the device's pace, or never. Another thread may
 * call it at any time but during app_tick and app_destroy. */
void app_sound(App *app, int16_t *samples);

/* Also call it, with the same size, when the frame's pixels were lost. False when memory is short,
 * and the old size then stands. */
bool app_resize(App *app, int32_t width, int32_t height, Depth depth);

/* Focus was lost, the machine slept or a controller was unplugged: pauses a match in play and lets
 * go of every key. */
void app_interrupt(App *app);

/* Shows a message for a few seconds, unless the same one was shown before. */
void app_warn(App *app, const char *message);

/* Shows a short remark, which is not worth a line on standard error. */
void app_remark(App *app, const char *message);

AppRequests app_requests(App *app);

AppTimer app_timer(const App *app);

/* The front end may change these (Alt+Enter, say); they are saved with the rest. */
Settings *app_settings(App *app);

/* Whether the last tick changed nothing, and app_draw would paint nothing. */
bool app_still(const App *app);

/* Whether a match is being played now, rather than a menu shown. */
bool app_playing(const App *app);

/* The match being played or watched, or the one behind the title. */
const Match *app_match(const App *app);
