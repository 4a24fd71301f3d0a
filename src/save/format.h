/* Settings and progress are INI text with a version. docs/saves.md describes them. */
#pragma once

#include "base/buffer.h"
#include "base/ini_text.h"

typedef struct {
    const char *name;
    const char *comment; /* The file begins with these lines. */
    int32_t version;     /* Raise this for any new key or value, which older games refuse. */
    bool sealed;         /* The file ends with a checksum, so the player cannot edit it. */
    void (*reset)(void *data);
    IniHandler *read;
    void (*write)(const void *data, Buffer *out);
} Format;

extern const Format PROGRESS_FORMAT; /* Its data is a Progress. */

enum { FORMAT_SIZE_MAX = 1 << 20 };

typedef enum { READ_VALID, READ_DAMAGED, READ_NEWER } ReadResult;

/* If the text is not valid, `data` is reset and `error` has the cause. */
ReadResult format_read(const Format *format, void *data, Text text, Error *error);

/* The caller frees the buffer. */
Buffer format_write(const Format *format, const void *data);
