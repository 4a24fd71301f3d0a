/* Draws a replay's ticks in the standard view. */
#pragma once

#include "raster/checksum.h"
#include "render/picture.h"
#include "render/png.h"
#include "replay/playback.h"

/* How to draw. */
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
    Image image; /* made by the first renderer_image */
} ReplayRenderer;

/* True if the game can draw frames of this size. */
bool renderer_accepts(RenderOptions options);

/* Borrows `replay`. `flags` are PlaybackFlags. */
bool renderer_open(ReplayRenderer *renderer, const Replay *replay, unsigned flags,
                   RenderOptions options, Error *error);

/* Safe on a zeroed ReplayRenderer, and after a failed open. */
void renderer_close(ReplayRenderer *renderer);

/* Brings `frame` to that tick. Going forward is cheap. */
const Damage *renderer_show(ReplayRenderer *renderer, int32_t tick);

/* In place of renderer_show: the same as RGB24. NULL when memory is short. */
const Image *renderer_image(ReplayRenderer *renderer, int32_t tick);
uint32_t renderer_checksum(ReplayRenderer *renderer, int32_t tick);
