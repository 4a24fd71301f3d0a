#include "raster/frame.h"

#include <stdlib.h>

bool frame_create(Frame *frame, int32_t width, int32_t height, Depth depth) {
    int32_t pitch = width * depth_bytes(depth);
    *frame = (Frame){calloc((size_t)height, (size_t)pitch), width, height, pitch, depth};
    return frame->pixels != NULL;
}

void frame_destroy(Frame *frame) {
    free(frame->pixels);
    frame->pixels = NULL;
}
