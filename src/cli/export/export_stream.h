/* A clip's pictures and its sound as plain streams of bytes. A failed write stops either early, and
 * is left for the stream's owner to report. */
#pragma once

#include "cli/clip.h"

#include <stdio.h>

typedef struct {
    const Clip *clip;
    RenderOptions options;
    Desync desync; /* set by either function */
} ExportStream;

/* Every `step`th frame, as RGB24. `label` goes beside the progress. */
bool export_pictures(ExportStream *export, int32_t step, FILE *stream, const char *label,
                     Error *error);

/* 48 kHz stereo, as 16-bit little-endian samples: exactly 800 pairs for each tick. */
bool export_sound(ExportStream *export, FILE *stream, Error *error);

/* The same after a WAV header. Refuses a clip that is too long for one. */
bool export_wav(ExportStream *export, FILE *stream, Error *error);
