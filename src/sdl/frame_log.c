#include "sdl/frame_log.h"

#include "cli/checksums/checksum_list.h"
#include "raster/checksum.h"

static ChecksumList list_of(const FrameLog *log, FrameChecksum *frames) {
    return (ChecksumList){log->frame.width, log->frame.height, frames, .is_log = true};
}

bool frame_log_open(FrameLog *log, const DisplayOptions *options, Error *error) {
    if (!options->frame_log[0]) {
        return error_set(error, "--frame-log needs a file name");
    }
    if (!frame_create(&log->frame, options->size.width, options->size.height, DEPTH_32)) {
        return error_no_memory(error);
    }
    if (!output_open(&log->output, options->frame_log, error)) {
        return false;
    }
    ChecksumList list = list_of(log, NULL);
    checksum_list_print_head(&list, log->output.stream);
    return true;
}

/* Any part of the frame that lies outside a small window counts as black. */
static void undo_fit(FrameLog *log, const Fit *fit) {
    for (int32_t y = 0; y < log->frame.height; y++) {
        uint32_t *to = frame_row(&log->frame, y);
        int32_t row = fit->top + y * fit->scale;
        const uint32_t *from = row < log->screen.height ? frame_row(&log->screen, row) : NULL;
        for (int32_t x = 0; x < log->frame.width; x++) {
            int32_t column = fit->left + x * fit->scale;
            to[x] = from && column < log->screen.width ? from[column] : 0;
        }
    }
}

bool frame_log_add(FrameLog *log, Display *display, int32_t tick, Error *error) {
    Size size = display->pane.screen;
    if (log->screen.width != size.width || log->screen.height != size.height) {
        frame_destroy(&log->screen);
        if (!frame_create(&log->screen, size.width, size.height, DEPTH_32)) {
            return error_no_memory(error);
        }
    }
    if (!display->presenter->read_back(&display->pane, &log->screen)) {
        return error_set(error, "cannot read the window's pixels: %s", SDL_GetError());
    }
    undo_fit(log, &display->pane.fit);
    FrameChecksum frame = {tick, frame_checksum(&log->frame)};
    ChecksumList list = list_of(log, &frame);
    checksum_list_print_frames(&list, 0, 1, log->output.stream);
    return true;
}

bool frame_log_commit(FrameLog *log, Error *error) {
    return output_commit(&log->output, error);
}

void frame_log_close(FrameLog *log) {
    output_abandon(&log->output);
    frame_destroy(&log->screen);
    frame_destroy(&log->frame);
}
