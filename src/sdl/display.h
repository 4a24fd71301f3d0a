/* The display is the window. It chooses the presenter, the window's size and the frame's size. */
#pragma once

#include "save/settings.h"
#include "sdl/presenter.h"

typedef struct {
    Size size;             /* This is the window's size. With 0 by 0, the game chooses. */
    bool exact;            /* The frame keeps that size too, and its exact colours. */
    const char *frame_log; /* Each presented frame of a replay is logged here. It may be NULL. */
} DisplayOptions;

typedef struct {
    DisplayOptions options;
    Pane pane;
    const PresenterKind *presenter;
    int32_t wanted_presenter, wanted_full_screen; /* These settings were applied last. */
    bool full_screen;
    bool needs_fit; /* The frame is not valid until display_fit. */
    bool exposed;   /* The window needs all its pixels again. */
} Display;

/* Starts SDL's video. It fails if there is no screen. */
bool display_start(Error *error);

/* Applies changed settings, or opens the window if only `options` is set in the Display. */
bool display_apply(Display *display, const Settings *settings, Error *error);
void display_close(Display *display);

/* Makes a new frame, with no picture in it. */
bool display_fit(Display *display, const Settings *settings, Error *error);

void display_event(Display *display, const SDL_Event *event);
void display_present(Display *display, const Damage *damage);

/* Returns the frame's pixel under (x, y), where `whole` is the window's size in the same units. */
Point display_to_frame(const Display *display, int32_t x, int32_t y, Size whole);
