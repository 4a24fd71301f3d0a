/* SDL2's software renderer at its best: straight onto a surface, with no blending, each run of
 * polygons as one batch of indexed triangles, and rectangles as fills. */
#include "renderer.h"

#include <SDL.h>

static SDL_Surface *surface;
static SDL_Renderer *renderer;
static SDL_Vertex vertices[RENDERER_CORNER_MAX];
static int indices[3 * RENDERER_CORNER_MAX];

static Frame open_frame(int32_t width, int32_t height, Depth depth) {
    uint32_t format = depth == DEPTH_16 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888;
    surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, (int)depth, format);
    renderer = SDL_CreateSoftwareRenderer(surface);
    require(renderer != NULL, "SDL: %s", SDL_GetError());
    return (Frame){surface->pixels, width, height, surface->pitch, depth};
}

static void close_frame(void) {
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

/* SDL cuts corners down to whole pixels and takes those as pixel centres. */
static float coordinate_of(int32_t subpixels) {
    return (float)subpixels / SUBPIXEL + 0.5F;
}

static void prepare(const PolygonList *list) {
    int *index = indices;
    for (const Polygon *polygon = list->polygons; polygon < list->polygons + list->count;
         polygon++) {
        uint32_t rgb = colour_widen(polygon->colour);
        SDL_Color colour = {(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, SDL_ALPHA_OPAQUE};
        int first = (int)(polygon->corners - list->corners);
        for (int i = 0; i < polygon->count; i++) {
            SDL_FPoint at = {coordinate_of(polygon->corners[i].x),
                             coordinate_of(polygon->corners[i].y)};
            vertices[first + i] = (SDL_Vertex){.position = at, .color = colour};
            if (i >= 2 && !polygon->is_rect) {
                *index++ = first;
                *index++ = first + i - 1;
                *index++ = first + i;
            }
        }
    }
}

static void draw_triangles(const PolygonList *list, const int *first, int count) {
    if (count > 0) {
        SDL_RenderGeometry(renderer, NULL, vertices, list->corner_count, first, count);
    }
}

static void draw(const PolygonList *list) {
    const int *batch = indices;
    int count = 0;
    for (const Polygon *polygon = list->polygons; polygon < list->polygons + list->count;
         polygon++) {
        if (!polygon->is_rect) {
            count += 3 * (polygon->count - 2);
            continue;
        }
        draw_triangles(list, batch, count);
        batch += count;
        count = 0;
        Rect rect = polygon_rect(polygon);
        SDL_Color colour = vertices[polygon->corners - list->corners].color;
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer, &(SDL_Rect){rect.left, rect.top, rect.right - rect.left,
                                                 rect.bottom - rect.top});
    }
    draw_triangles(list, batch, count);
    SDL_RenderFlush(renderer);
}

const Renderer RENDERER_SDL = {"SDL2", 1, 200, 2, open_frame, close_frame, prepare, draw};
