/* A renderer draws a replay's ticks in the standard view. */
#pragma once

#include "raster/checksum.h"
#include "render/picture.h"
#include "render/png.h"
#include "replay/playback.h"

typedef struct {
    int32_t width, height;
    Depth depth;
    bool redraw;    /* Each frame is drawn from nothing. */
    bool checksums; /* renderer_checksum needs this. */
} RenderOptions;

typedef struct {
    Playback *playback;
    Picture *picture;
    Checksummer *checksummer;
    PictureView view;
    Frame frame;
    Image image; /* The first renderer_image allocates this. */
} ReplayRenderer;

/* True if the game can draw frames of this size. */
bool renderer_accepts(RenderOptions options);

/* The renderer borrows `replay`. `flags` are PlaybackFlags. */
bool renderer_open(ReplayRenderer *renderer, const Replay *replay, unsigned flags,
                   RenderOptions options, Error *error);

/* This is safe on a zeroed ReplayRenderer, and after a failed open. */
void renderer_close(ReplayRenderer *renderer);

/* Draws that tick into `frame`. Going forward is cheap. */
const Damage *renderer_show(ReplayRenderer *renderer, int32_t tick);

/* These also draw the tick. Use only one of the three on a renderer, because each of these reads
 * only the pixels that changed. renderer_image returns NULL when memory is short. */
const Image *renderer_image(ReplayRenderer *renderer, int32_t tick);
uint32_t renderer_checksum(ReplayRenderer *renderer, int32_t tick);
