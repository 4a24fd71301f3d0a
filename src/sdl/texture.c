#include "sdl/presenter.h"

#include "raster/rect.h"

#include <string.h>

/* The largest handheld screen. Above it, the GPU scales for less than uploading costs. */
enum { TEXTURE_WIDTH_MAX = 1280, TEXTURE_HEIGHT_MAX = 800 };

static bool measure(Pane *pane, Size *largest) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(pane->renderer, &info) != 0 ||
        SDL_GetRendererOutputSize(pane->renderer, &pane->screen.width, &pane->screen.height) != 0) {
        return false;
    }
    *largest = (Size){TEXTURE_WIDTH_MAX, TEXTURE_HEIGHT_MAX};
    if (info.max_texture_width > 0 && info.max_texture_height > 0) {
        *largest = (Size){int_min(largest->width, info.max_texture_width),
                          int_min(largest->height, info.max_texture_height)};
    }
    return true;
}

/* RGB565 halves the upload. But SDL converts each frame for a renderer that lacks the format, as
 * its OpenGL ES one does, and drawing at 32 bits is cheaper than that. */
static Depth best_depth(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    bool has_16 = false;
    bool has_32 = false;
    for (Uint32 i = 0; i < info.num_texture_formats; i++) {
        has_16 |= info.texture_formats[i] == SDL_PIXELFORMAT_RGB565;
        has_32 |= info.texture_formats[i] == SDL_PIXELFORMAT_RGB888;
    }
    return has_32 && !has_16 ? DEPTH_32 : DEPTH_16;
}

static bool prepare(Pane *pane, bool exact) {
    Depth depth = exact ? DEPTH_32 : best_depth(pane->renderer);
    Size size = pane->fit.frame;
    if (!frame_create(&pane->buffer, size.width, size.height, depth)) {
        SDL_OutOfMemory();
        return false;
    }
    pane->frame = pane->buffer;
    Uint32 format = depth == DEPTH_16 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888;
    pane->texture = SDL_CreateTexture(pane->renderer, format, SDL_TEXTUREACCESS_STREAMING,
                                      size.width, size.height);
    return pane->texture != NULL;
}

static void render_texture(Pane *pane) {
    const Fit *fit = &pane->fit;
    SDL_Rect place = {fit->left, fit->top, fit->frame.width * fit->scale,
                      fit->frame.height * fit->scale};
    SDL_SetRenderDrawColor(pane->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(pane->renderer);
    SDL_RenderCopy(pane->renderer, pane->texture, NULL, &place);
}

/* One band of whole rows: OpenGL ES cannot upload part of a row without repacking it. */
static void present(Pane *pane, const Damage *damage) {
    const Frame *frame = &pane->frame;
    Rect changed = damage ? RECT_NONE : frame_rect(frame);
    for (int32_t i = 0; damage && i < damage->count; i++) {
        changed = rect_union(changed, damage->rects[i]);
    }
    SDL_Rect band = {0, changed.top, frame->width, changed.bottom - changed.top};
    SDL_UpdateTexture(pane->texture, &band, (char *)frame->pixels + band.y * frame->pitch,
                      frame->pitch);
    render_texture(pane);
    SDL_RenderPresent(pane->renderer);
}

/* What a renderer has presented cannot be read, so the same texture is rendered once more. */
static bool read_back(Pane *pane, const Frame *screen) {
    render_texture(pane);
    return SDL_RenderReadPixels(pane->renderer, &(SDL_Rect){0, 0, screen->width, screen->height},
                                SDL_PIXELFORMAT_RGB888, screen->pixels, screen->pitch) == 0;
}

const PresenterKind TEXTURE_PRESENTER = {measure, prepare, present, read_back};

bool texture_is_emulated(const Pane *pane) {
    enum { GL_RENDERER_NAME = 0x1F01 };
    /* The names below are Mesa's, and on Windows glGetString has another calling convention. */
    if (!pane->renderer || !SDL_GL_GetCurrentContext() ||
        strcmp(SDL_GetPlatform(), "Windows") == 0) {
        return false;
    }
    const char *(*get_string)(unsigned) =
        (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}
