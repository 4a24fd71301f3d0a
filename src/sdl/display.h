/* The window: which presenter it gets, how large it is, and the frame that fits it. */
#pragma once

#include "save/settings.h"
#include "sdl/presenter.h"

typedef struct {
    Size size;  /* of the window, whatever the settings say; 0 by 0 lets the game choose */
    bool exact; /* the frame keeps that size too, and its colours */
} DisplayOptions;

typedef struct {
    DisplayOptions options;
    Pane pane;
    const PresenterKind *presenter;
    int32_t wanted_presenter, wanted_full_screen; /* the settings last applied */
    bool full_screen;
    bool misfit;  /* the frame is not valid until display_fit */
    bool exposed; /* the window needs all its pixels again */
} Display;

/* Starts SDL's video. Fails when there is no screen. */
bool display_start(Error *error);

/* Opens the window of a Display that is zero but for its options, or follows changed settings. */
bool display_apply(Display *display, const Settings *settings, Error *error);
void display_close(Display *display);

/* Makes a new frame, with no picture in it. */
bool display_fit(Display *display, const Settings *settings, Error *error);

void display_event(Display *display, const SDL_Event *event);
void display_present(Display *display, const Damage *damage);

/* The frame's pixel under a point of the window, given as parts of `whole`. */
Point display_to_frame(const Display *display, int32_t x, int32_t y, Size whole);
