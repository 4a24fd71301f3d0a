#include "render/replay_renderer.h"

#include "raster/checksum.h"

#include <stdlib.h>

bool renderer_open(ReplayRenderer *renderer, const Replay *replay, unsigned flags,
                   RenderOptions options, Error *error) {
    *renderer = (ReplayRenderer){
        .playback = playback_create(replay, flags),
        .picture = picture_create(options.width, options.height, options.depth),
        .view = {.redraw = options.redraw},
    };
    if (renderer->playback && renderer->picture &&
        frame_create(&renderer->frame, options.width, options.height, options.depth)) {
        return true;
    }
    renderer_close(renderer);
    return error_no_memory(error);
}

void renderer_close(ReplayRenderer *renderer) {
    playback_destroy(renderer->playback);
    picture_destroy(renderer->picture);
    frame_destroy(&renderer->frame);
    free(renderer->image.rgb);
    *renderer = (ReplayRenderer){0};
}

const Damage *renderer_show(ReplayRenderer *renderer, int32_t tick) {
    playback_seek(renderer->playback, tick + 1);
    return picture_draw(renderer->picture, &renderer->frame, playback_match(renderer->playback),
                        &renderer->view);
}

static void convert(const Frame *frame, Rect rect, Image *image) {
    Frame part = *frame;
    part.pixels = (uint8_t *)frame->pixels + rect.left * ((int32_t)frame->depth / 8);
    part.width = rect.right - rect.left;
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        frame_row_rgb24(&part, y, image->rgb + (y * image->width + rect.left) * 3);
    }
}

const Image *renderer_image(ReplayRenderer *renderer, int32_t tick) {
    const Frame *frame = &renderer->frame;
    Image *image = &renderer->image;
    if (!image->rgb && !image_create(image, frame->width, frame->height)) {
        return NULL;
    }
    /* A picture's first damage is the whole frame. */
    const Damage *damage = renderer_show(renderer, tick);
    for (int32_t i = 0; i < damage->count; i++) {
        convert(frame, damage->rects[i], image);
    }
    return image;
}
