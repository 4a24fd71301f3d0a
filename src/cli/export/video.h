/* Video files, made by the user's ffmpeg. Each fills the temporary file of `output`, which must
 * have one; the caller then commits it. */
#pragma once

#include "cli/export/export_stream.h"
#include "os/files.h"

/* ZMBV and FLAC: every checksum survives. */
bool video_write_mkv(ExportStream *export, const Output *output, Error *error);

/* H.264 and AAC. An odd width or height gains a pixel. */
bool video_write_mp4(ExportStream *export, const Output *output, Error *error);

/* Every other frame, since viewers slow down a GIF of 60 a second. */
bool video_write_gif(ExportStream *export, const Output *output, Error *error);
