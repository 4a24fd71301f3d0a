#include "sdl/presenter.h"

#include "raster/rect.h"

/* False when the window has no surface, or one in a format that we do not draw. */
static bool window_pixels(SDL_Window *window, Frame *pixels) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface) {
        return false;
    }
    Uint32 format = surface->format->format;
    if (format != SDL_PIXELFORMAT_RGB888 && format != SDL_PIXELFORMAT_RGB565) {
        SDL_SetError("the window's pixels are %s", SDL_GetPixelFormatName(format));
        return false;
    }
    *pixels = (Frame){surface->pixels, surface->w, surface->h, surface->pitch,
                      format == SDL_PIXELFORMAT_RGB565 ? DEPTH_16 : DEPTH_32};
    return true;
}

/* Scaling here is the processor's work too, so it saves little until the screen is very large. */
static bool measure(Pane *pane, Size *largest) {
    Frame pixels;
    if (!window_pixels(pane->window, &pixels)) {
        return false;
    }
    pane->screen = (Size){pixels.width, pixels.height};
    *largest = (Size){1920, 1200};
    return true;
}

static bool prepare(Pane *pane, bool exact) {
    (void)exact;
    Frame pixels;
    if (!window_pixels(pane->window, &pixels)) {
        return false;
    }
    SDL_FillRect(SDL_GetWindowSurface(pane->window), NULL, 0);
    Size size = pane->fit.frame;
    if (size.width == pixels.width && size.height == pixels.height) {
        pane->frame = pixels;
        return true;
    }
    if (!frame_create(&pane->buffer, size.width, size.height, pixels.depth)) {
        SDL_OutOfMemory();
        return false;
    }
    pane->frame = pane->buffer;
    return true;
}

static void present(Pane *pane, const Damage *damage) {
    Frame pixels;
    bool copies = pane->buffer.pixels && window_pixels(pane->window, &pixels);
    if (!damage) {
        if (copies) {
            fit_copy(&pane->fit, &pane->frame, frame_rect(&pane->frame), &pixels);
        }
        SDL_UpdateWindowSurface(pane->window);
        return;
    }
    SDL_Rect rects[STAGE_DAMAGE_MAX];
    for (int32_t i = 0; i < damage->count; i++) {
        Rect rect = damage->rects[i];
        rect = copies ? fit_copy(&pane->fit, &pane->frame, rect, &pixels) : rect;
        rects[i] = (SDL_Rect){rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top};
    }
    SDL_UpdateWindowSurfaceRects(pane->window, rects, damage->count);
}

/* SDL widens RGB565 otherwise than the game's checksums do, so this does it by itself. */
static bool read_back(Pane *pane, const Frame *screen) {
    Frame pixels;
    if (!window_pixels(pane->window, &pixels)) {
        return false;
    }
    for (int32_t y = 0; y < int_min(screen->height, pixels.height); y++) {
        uint32_t *to = frame_row(screen, y);
        const void *from = frame_row(&pixels, y);
        for (int32_t x = 0; x < int_min(screen->width, pixels.width); x++) {
            to[x] = pixels.depth == DEPTH_16 ? colour_widen(((const Colour *)from)[x])
                                             : ((const uint32_t *)from)[x];
        }
    }
    return true;
}

const PresenterKind SURFACE_PRESENTER = {measure, prepare, present, read_back};
