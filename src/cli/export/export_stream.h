/* These functions write a clip's frames or its audio as plain bytes. A failed write stops them
 * early, and the stream's owner reports it. */
#pragma once

#include "cli/clip.h"

#include <stdio.h>

typedef struct {
    const Clip *clip;
    RenderOptions options;
    Desync desync; /* Each function below sets this. */
} ExportStream;

/* Writes every `step`th frame as RGB24. The progress meter shows `label`. */
bool export_pictures(ExportStream *export, int32_t step, FILE *stream, const char *label,
                     Error *error);

/* Writes 48 kHz stereo as 16-bit little-endian samples: exactly 800 pairs for each tick. */
bool export_sound(ExportStream *export, FILE *stream, Error *error);

/* Writes a WAV header and then the same samples. It refuses a clip that is too long for WAV. */
bool export_wav(ExportStream *export, FILE *stream, Error *error);
