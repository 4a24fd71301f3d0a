/* The two ways to get a frame onto a window. */
#pragma once

#include "raster/stage.h"
#include "sdl/fit.h"

#include <SDL.h>

/* A window, and the frame that the game draws for it. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL with the surface presenter */
    SDL_Texture *texture;
    Size screen; /* in real pixels */
    Fit fit;
    Frame frame;
    Frame buffer; /* the frame's memory, unless that is the window's own */
} Pane;

typedef struct {
    /* Sets `screen`, and gives the largest frame worth drawing. A failure leaves an SDL error. */
    bool (*measure)(Pane *pane, Size *largest);

    /* Makes `frame`, for `fit`. `exact` asks for no conversion of its colours on the way. */
    bool (*prepare)(Pane *pane, bool exact);

    /* With NULL, shows the whole window. */
    void (*present)(Pane *pane, const Damage *damage);
} PresenterKind;

/* The window's own pixels, of which only the changed rectangles are sent. Needs no GPU. */
extern const PresenterKind SURFACE_PRESENTER;

/* One streaming texture, for screens that have no pixels of their own to offer. */
extern const PresenterKind TEXTURE_PRESENTER;

/* Whether the pane's renderer is OpenGL done by the processor. */
bool texture_is_emulated(const Pane *pane);
