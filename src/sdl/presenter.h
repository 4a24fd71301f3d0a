/* A presenter puts a frame on a window. There are two kinds. */
#pragma once

#include "raster/stage.h"
#include "sdl/fit.h"

#include <SDL.h>

/* A pane is a window with the frame that the game draws for it. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* This is NULL with the surface presenter. */
    SDL_Texture *texture;
    Size screen; /* in real pixels */
    Fit fit;
    Frame frame;
    Frame buffer; /* This owns the frame's pixels, unless the window does. */
} Pane;

typedef struct {
    /* This sets `screen`, and gives the largest useful frame. A failure leaves an SDL error. */
    bool (*measure)(Pane *pane, Size *largest);

    /* This makes `frame` for `fit`. With `exact`, its colours are not converted on the way. */
    bool (*prepare)(Pane *pane, bool exact);

    /* If `damage` is NULL, this shows the whole window. */
    void (*present)(Pane *pane, const Damage *damage);

    /* This copies what the window was given into `screen`, which has 32 bits and the pane's screen
     * size. A failure leaves an SDL error. */
    bool (*read_back)(Pane *pane, const Frame *screen);
} PresenterKind;

/* This uses the window's surface, and sends only the changed rectangles. It needs no GPU. */
extern const PresenterKind SURFACE_PRESENTER;

/* This uses one streaming texture, for video drivers that have no window surface. */
extern const PresenterKind TEXTURE_PRESENTER;

/* True if the pane's renderer is OpenGL running in software. */
bool texture_is_emulated(const Pane *pane);
