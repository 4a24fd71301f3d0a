/* Draws a replay's ticks in the standard view. */
#pragma once

#include "app/picture.h"
#include "app/png.h"
#include "cli/arguments.h"
#include "replay/playback.h"

/* How to draw. */
typedef struct {
    int32_t width, height;
    Depth depth;
    bool redraw;
} Lens;

/* What --size, --depth and --redraw ask for. */
static inline Lens lens_of(const Arguments *arguments) {
    return (Lens){arguments->width, arguments->height, arguments->depth, arguments->redraw};
}

typedef struct {
    Playback *playback;
    Picture *picture;
    PictureView view;
    Frame frame;
    Image image; /* made by the first projector_image */
} Projector;

/* Borrows `replay`. `flags` are PlaybackFlags. */
bool projector_open(Projector *projector, const Replay *replay, unsigned flags, Lens lens,
                    Error *error);

/* Safe on a zeroed Projector, and after a failed open. */
void projector_close(Projector *projector);

/* Brings `frame` to that tick. Going forward is cheap. */
const Damage *projector_show(Projector *projector, int32_t tick);

/* In place of projector_show: the same as RGB24. NULL when memory is short. */
const Image *projector_image(Projector *projector, int32_t tick);
