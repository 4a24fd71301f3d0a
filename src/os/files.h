/* These functions read and write whole files safely. Paths are UTF-8 on every system, and "-" is
 * standard input or output. Each error names the file and the cause. */
#pragma once

#include "base/text.h"

#include <stdio.h>

/* Reads all of a file or pipe of up to `limit` bytes. The text borrows `path` for its name, and has
 * a zero byte after its end. On failure errno is ENOENT if, and only if, there is no such file. */
bool file_read(Text *text, const char *path, size_t limit, Error *error);
void file_release(Text *text);

/* An Output is a file being written. The bytes go to a temporary file, which replaces `path` only
 * when all are on the disk. After a failure or a power cut, `path` is either whole or unchanged.
 * Symbolic links are followed. Pipes, devices and standard output are written directly. */
typedef struct {
    FILE *stream;
    const char *name; /* The Output borrows this string. */
    char *target;     /* This is NULL if the stream is written directly. */
    char *temporary;
    int failure; /* This is the errno of the first failed output_write. */
} Output;

bool output_open(Output *output, const char *path, Error *error);

/* Returns false once any write has failed. output_commit then gives the cause. */
bool output_write(Output *output, const void *bytes, size_t size);

/* One of these two ends every output that was opened. */
bool output_commit(Output *output, Error *error);
void output_abandon(Output *output);

/* Opens, writes and commits a file in one call. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

/* True if `path` is "-" or another name for standard output. */
bool file_is_stdout(const char *path);

/* True if writing to `output` would destroy the file that `input` names, even through a link. */
bool file_overwrites(const char *output, const char *input);
