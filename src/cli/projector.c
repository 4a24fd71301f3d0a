#include "cli/projector.h"

#include "raster/checksum.h"

#include <stdlib.h>

bool projector_open(Projector *projector, const Replay *replay, unsigned flags, Lens lens,
                    Error *error) {
    *projector = (Projector){
        .playback = playback_create(replay, flags),
        .picture = picture_create(lens.width, lens.height, lens.depth),
        .view = {.redraw = lens.redraw},
    };
    if (projector->playback && projector->picture &&
        frame_create(&projector->frame, lens.width, lens.height, lens.depth)) {
        return true;
    }
    projector_close(projector);
    return error_no_memory(error);
}

void projector_close(Projector *projector) {
    playback_destroy(projector->playback);
    picture_destroy(projector->picture);
    frame_destroy(&projector->frame);
    free(projector->image.rgb);
    *projector = (Projector){0};
}

const Damage *projector_show(Projector *projector, int32_t tick) {
    playback_seek(projector->playback, tick + 1);
    return picture_draw(projector->picture, &projector->frame, playback_match(projector->playback),
                        &projector->view);
}

static void convert(const Frame *frame, Rect rect, Image *image) {
    Frame part = *frame;
    part.pixels = (uint8_t *)frame->pixels + rect.left * ((int32_t)frame->depth / 8);
    part.width = rect.right - rect.left;
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        frame_row_rgb24(&part, y, image->rgb + (y * image->width + rect.left) * 3);
    }
}

const Image *projector_image(Projector *projector, int32_t tick) {
    const Frame *frame = &projector->frame;
    Image *image = &projector->image;
    if (!image->rgb && !image_create(image, frame->width, frame->height)) {
        return NULL;
    }
    /* A picture's first damage is the whole frame. */
    const Damage *damage = projector_show(projector, tick);
    for (int32_t i = 0; i < damage->count; i++) {
        convert(frame, damage->rects[i], image);
    }
    return image;
}
