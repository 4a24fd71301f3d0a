/* The frame log lists the checksum of each frame that the window was given, with the frame's tick.
 * The pixels are read back from the window, so the log also shows a fault in scaling or copying. */
#pragma once

#include "os/files.h"
#include "sdl/display.h"

/* All zero is closed. */
typedef struct {
    Output output;
    Frame screen; /* This holds what was read back. */
    Frame frame;  /* This holds one pixel of `screen` for each pixel that the game drew. */
} FrameLog;

/* The options must have a `frame_log` and an exact size. */
bool frame_log_open(FrameLog *log, const DisplayOptions *options, Error *error);

/* Call this after display_present. */
bool frame_log_add(FrameLog *log, Display *display, int32_t tick, Error *error);

/* Makes the file appear. Without this, frame_log_close throws the log away. */
bool frame_log_commit(FrameLog *log, Error *error);
void frame_log_close(FrameLog *log);
