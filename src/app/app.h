/* The whole game behind one small interface. A front end passes in events and the time, calls
 * app_tick 60 times a second, and shows what app_draw paints. The app reads no clock or device. */
#pragma once

#include "app/app_time.h"
#include "input/event.h"
#include "match/match.h"
#include "puzzle/puzzle_file.h"
#include "raster/stage.h"
#include "save/settings.h"

typedef enum { APP_START_TITLE, APP_START_PLAY, APP_START_WATCH } AppStart;

/* Only `pilot_user` has to outlive app_create. Any pointer may be NULL unless it is needed. */
typedef struct {
    AppStart start;
    int32_t width, height;
    Depth depth;
    AppTime time;
    const Rules *rules; /* NULL gives the newest rule set, or with APP_START_PLAY the ghost's. */

    /* With `stored`, settings, progress and runs live in `folder`, or in the user's usual folders
     * if that is NULL. Without it, the app touches only the files that are named below. */
    bool stored;
    const char *folder;

    /* A hosted app leaves time, buttons and quitting to its front end, which may rewind. It has no
     * best times, daily island, rebinding or Quit item. Without `stored`, it records nothing. */
    bool hosted;

    /* These three are for APP_START_PLAY. A copy of the replay is written to `record_path`. */
    MatchSetup setup;
    bool practice;
    const char *record_path;
    const Puzzle *puzzle; /* With APP_START_PLAY, this is played in place of `setup`. */
    /* This replay is shown as a ghost. With APP_START_PLAY it also gives the setup. */
    const char *ghost_path;
    /* A pilot plays in place of the devices, for scripted runs. */
    Command (*pilot)(void *user, const Match *match);
    void *pilot_user;

    /* The rest are for APP_START_WATCH. */
    const char *replay_path;
    bool paused; /* The replay starts paused, on the frame of `tick`. */
    int32_t tick;
    bool clean; /* Only the standard view is drawn, with nothing over it. */
} AppOptions;

/* What the front end must do, gathered since it last asked. */
typedef struct {
    bool quit;             /* Call app_destroy and exit. */
    bool settings_changed; /* Apply app_settings again. */
    int32_t rumble;        /* 0..255 */
    int32_t rumble_ticks;
} AppRequests;

/* What a timer outside the game should show. Times are in ticks. */
typedef struct {
    bool wanted;     /* This is neither a replay nor practice. */
    int32_t attempt; /* Each run has its own number. It is 0 if the run can set no best time. */
    int32_t ticks;
    int32_t split_count;
    const int32_t *splits; /* The array is valid until the next tick. */
} AppTimer;

typedef struct App App;

/* Returns NULL, with the cause, if a replay cannot be read or memory is short. */
App *app_create(const AppOptions *options, Error *error);

/* Saves settings, progress and any unfinished match, then frees the app. */
void app_destroy(App *app);

/* The event takes effect at the next tick. Pointer positions are in the frame's pixels. */
void app_event(App *app, const InputEvent *event);

void app_tick(App *app, AppTime time);

/* Brings `frame` up to date. Call it any number of times a tick, or not at all. `frame` must have
 * the size and depth last given, and still hold what the last call left in it. */
const Damage *app_draw(App *app, const Frame *frame);

/* Gives the next AUDIO_TICK_SAMPLES of sound. Call it at the device's pace, or never. Another
 * thread may call it at any time, except during app_tick and app_destroy. */
void app_sound(App *app, int16_t *samples);

/* Also call this, with the same size, when the frame's pixels were lost. It returns false if memory
 * is short, and the old size then stays. */
bool app_resize(App *app, int32_t width, int32_t height, Depth depth);

/* Pauses a match in play and releases every key. Call it when focus is lost, the machine has slept
 * or a controller is unplugged. */
void app_interrupt(App *app);

/* Shows a message for a few seconds and prints it on standard error. A repeat is ignored. */
void app_warn(App *app, const char *message);
/* Shows a short remark, and does not print it. */
void app_remark(App *app, const char *message);

AppRequests app_requests(App *app);
AppTimer app_timer(const App *app);

/* The front end may change the settings, as it does for Alt+Enter. The next tick saves them. */
Settings *app_settings(App *app);

/* True if the last tick changed nothing, and app_draw would paint nothing. */
bool app_still(const App *app);

/* True if a match is being played now, and no menu is open. */
bool app_playing(const App *app);

/* Returns the match being played or watched, or the one behind the title. */
const Match *app_match(const App *app);

/* Writes or reads all that a hosted app's next frames and sound depend on, between ticks. After a
 * read that failed, the app must not tick or draw until another read succeeds. */
void app_serialize(App *app, Serializer *io);

/* These give the app's parts to tests, and to a front end that keeps progress for the app. */
struct Shared *app_shared(App *app);
struct ScreenStack *app_screens(App *app);
