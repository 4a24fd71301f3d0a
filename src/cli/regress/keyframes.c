#include "cli/regress/keyframes.h"

#include "base/integer.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

/* A keyframe at 320x240 takes about 18 KB, which is as much as half a minute of checksums. */
enum { KEYFRAME_MAX = 4, KEYFRAME_GAP_MIN = 10 * TICKS_PER_SECOND };

int32_t keyframe_count(const Baseline *baseline) {
    int32_t most = int_min(KEYFRAME_MAX, PNG_SIDE_MAX / baseline->list.height);
    return int_clamp(baseline->list.count / KEYFRAME_GAP_MIN, 1, most);
}

int32_t keyframe_tick(const Baseline *baseline, int32_t index) {
    return (2 * index + 1) * baseline->list.count / (2 * keyframe_count(baseline));
}

bool keyframes_write(const char *path, const Baseline *baseline, const Replay *replay,
                     RenderOptions options, Error *error) {
    ReplayRenderer renderer;
    if (!renderer_open(&renderer, replay, 0, options, error)) {
        return false;
    }
    Image stack;
    bool drawn = image_create(&stack, options.width, options.height * keyframe_count(baseline));
    for (int32_t i = 0; drawn && i < keyframe_count(baseline); i++) {
        const Image *frame = renderer_image(&renderer, keyframe_tick(baseline, i));
        drawn = frame != NULL;
        if (drawn) {
            memcpy(stack.rgb + (size_t)i * image_bytes(frame), frame->rgb, image_bytes(frame));
        }
    }
    bool written = drawn ? png_write_image(path, &stack, error) : error_no_memory(error);
    free(stack.rgb);
    renderer_close(&renderer);
    return written;
}

bool keyframe_read(Image *image, const char *path, const Baseline *baseline, int32_t index) {
    Text file;
    Image stack = {0};
    Error ignored;
    bool read = file_read(&file, path, BASELINE_BYTES_MAX, &ignored) &&
                png_read(&stack, file, &ignored) && stack.width == image->width &&
                stack.height > index * image->height && stack.height % image->height == 0;
    if (read) {
        memcpy(image->rgb, stack.rgb + (size_t)index * image_bytes(image), image_bytes(image));
    }
    file_release(&file);
    free(stack.rgb);
    return read &&
           image_checksum(image) == baseline->list.frames[keyframe_tick(baseline, index)].checksum;
}
