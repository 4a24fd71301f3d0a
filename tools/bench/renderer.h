/* Ours and its peers behind one interface. Each has one frame open at a time. */
#pragma once

#include "polygons.h"

enum { RENDERER_CORNER_MAX = 1 << 16 }; /* in one list */

typedef struct {
    const char *name;
    /* A peer's picture is the same as ours when no more than `strays_max` pixels in 10,000 have a
     * colour that ours lacks within `reach` pixels. */
    int32_t reach, strays_max;
    int32_t rounds; /* how often each frame is timed against it */
    Frame (*open)(int32_t width, int32_t height, Depth depth);
    void (*close)(void);
    /* Turns the list into the renderer's own form, which also brings it into the cache. Untimed. */
    void (*prepare)(const PolygonList *list);
    void (*draw)(const PolygonList *list);
} Renderer;

extern const Renderer RENDERER_OURS, RENDERER_ALLEGRO, RENDERER_SDL;
