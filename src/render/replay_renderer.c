#include "render/replay_renderer.h"

#include <stdlib.h>

bool renderer_accepts(RenderOptions options) {
    return options.width >= FRAME_WIDTH_MIN && options.width <= FRAME_WIDTH_MAX &&
           options.height >= FRAME_HEIGHT_MIN && options.height <= FRAME_HEIGHT_MAX;
}

bool renderer_open(ReplayRenderer *renderer, const Replay *replay, unsigned flags,
                   RenderOptions options, Error *error) {
    *renderer = (ReplayRenderer){
        .playback = playback_create(replay, flags),
        .picture = picture_create(options.width, options.height, options.depth),
        .checksummer = options.checksums ? checksummer_create(options.width, options.height) : NULL,
        .view = {.redraw = options.redraw},
    };
    if (renderer->playback && renderer->picture && (renderer->checksummer || !options.checksums) &&
        frame_create(&renderer->frame, options.width, options.height, options.depth)) {
        return true;
    }
    renderer_close(renderer);
    return error_no_memory(error);
}

void renderer_close(ReplayRenderer *renderer) {
    playback_destroy(renderer->playback);
    picture_destroy(renderer->picture);
    checksummer_destroy(renderer->checksummer);
    frame_destroy(&renderer->frame);
    free(renderer->image.rgb);
    *renderer = (ReplayRenderer){0};
}

const Damage *renderer_show(ReplayRenderer *renderer, int32_t tick) {
    playback_seek(renderer->playback, tick + 1);
    return picture_draw(renderer->picture, &renderer->frame, playback_match(renderer->playback),
                        &renderer->view);
}

uint32_t renderer_checksum(ReplayRenderer *renderer, int32_t tick) {
    return checksummer_update(renderer->checksummer, &renderer->frame,
                              renderer_show(renderer, tick));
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
