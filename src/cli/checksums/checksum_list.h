/* Lists of frame checksums, in the text of FFmpeg's framehash muxer with CRC-32 and RGB24. */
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
    int32_t width, height; /* 0 when the list does not say */
    FrameChecksum *frames; /* by rising tick; the owner frees it */
    int32_t count;
} ChecksumList;

void checksum_list_print_head(const ChecksumList *list, FILE *stream);
void checksum_list_print_frames(const ChecksumList *list, int32_t first, int32_t count,
                                FILE *stream);

/* Takes what `frames` or ffmpeg printed; any other stream, such as sound, is passed over. Errors
 * give the file, the line and the cause, and leave nothing to free. */
bool checksum_list_parse(ChecksumList *list, Text text, Error *error);
