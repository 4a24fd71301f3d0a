/* The app in a window: the main loop. */
#pragma once

#include "sdl/display.h"
#include "sdl/livesplit.h"
#include "sdl/pacer.h"
#include "sdl/pads.h"
#include "sdl/speaker.h"

typedef struct {
    App *app;
    Display display;
    Pads pads;
    Speaker speaker;
    LiveSplit livesplit;
    Pacer pacer;
    int32_t quiet_ticks; /* since the last event or change of picture */
    bool quit;
} Game;

/* Opens, loops until the player quits or SIGTERM comes, and closes. */
bool game_run(AppOptions options, DisplayOptions display, Error *error);

/* Its parts, for a test with a clock of its own. Close a game even if opening it failed. */
bool game_open(Game *game, AppOptions options, DisplayOptions display, Error *error);
void game_close(Game *game);

/* Reads input, runs the ticks that are due and draws. False when the window has failed. */
bool game_step(Game *game, Clock now, Error *error);

/* How many ticks to sleep for before the next step. */
int32_t game_stride(Game *game);
