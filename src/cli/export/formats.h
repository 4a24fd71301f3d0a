/* The file formats that `export` writes. The user's ffmpeg makes those that are videos. */
#pragma once

#include "cli/export/export_stream.h"
#include "os/files.h"

typedef struct ExportFormat ExportFormat;

struct ExportFormat {
    const char *name; /* This is also the file's extension. */
    /* This fills `output`, which the caller then commits. */
    bool (*write)(ExportStream *export, const ExportFormat *format, const Output *output,
                  Error *error);
    /* If this is not NULL, ffmpeg writes the output, which must then have a temporary file. */
    const char *const *ffmpeg_options;
};

/* Ignores letter case. Returns NULL if no format has this name. */
const ExportFormat *export_format_named(const char *name);
