/* This is the main loop, which runs the app in a window. */
#pragma once

#include "sdl/display.h"
#include "sdl/frame_log.h"
#include "sdl/libresplit.h"
#include "sdl/livesplit.h"
#include "sdl/pacer.h"
#include "sdl/pads.h"
#include "sdl/speaker.h"

typedef struct {
    App *app;
    Display display;
    FrameLog frame_log;
    Pads pads;
    Speaker speaker;
    LiveSplit livesplit;
    LibreSplit libresplit;
    Pacer pacer;
    int32_t quiet_ticks; /* This counts from the last event or change of picture. */
    bool quit;
} Game;

/* Opens the window, runs until the player quits or SIGTERM comes, and closes it. */
bool game_run(AppOptions options, DisplayOptions display, Error *error);

/* A test with its own clock calls these steps of game_run. Close a game even if opening failed. */
bool game_open(Game *game, AppOptions options, DisplayOptions display, Error *error);
void game_close(Game *game);

/* Reads input, runs the ticks that are due, and draws. Returns false if the window has failed. */
bool game_step(Game *game, Clock now, Error *error);

/* Returns how many ticks to sleep before the next step. */
int32_t game_stride(Game *game);
