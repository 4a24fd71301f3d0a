/* A checksum list is the text that FFmpeg's framehash muxer writes for CRC-32 and RGB24. */
#pragma once

#include "base/text.h"
#include "replay/replay.h"

#include <stdio.h>

enum { CHECKSUM_LIST_MAX = REPLAY_TICKS_MAX };

typedef struct {
    int32_t tick;
    uint32_t checksum;
} FrameChecksum;

typedef struct {
    int32_t width, height; /* These are 0 if the list does not give them. */
    FrameChecksum *frames; /* The owner frees the frames. */
    int32_t count;
    /* The window logged these frames in the order in which it showed them, so a tick may come again
     * or go back. The frames of any other list are sorted by tick. */
    bool is_log;
} ChecksumList;

void checksum_list_print_head(const ChecksumList *list, FILE *stream);
void checksum_list_print_frames(const ChecksumList *list, int32_t first, int32_t count,
                                FILE *stream);

/* Reads what `frames` or ffmpeg printed, and skips other streams, such as audio. An error gives the
 * file, the line and the cause, and leaves nothing to free. */
bool checksum_list_parse(ChecksumList *list, Text text, Error *error);
