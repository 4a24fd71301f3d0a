/* The text of settings and progress: INI with a version, described in docs/saves.md. */
#pragma once

#include "base/buffer.h"
#include "base/ini_text.h"

typedef struct {
    const char *name;
    const char *comment; /* the file's first lines */
    int32_t version;     /* raise it with any new key or value, which older games would refuse */
    bool sealed;         /* ends with a checksum of its entries, and so is not for editing */
    void (*reset)(void *data);
    IniHandler *read;
    void (*write)(const void *data, Buffer *out);
} Format;

extern const Format SETTINGS_FORMAT; /* of a Settings */
extern const Format PROGRESS_FORMAT; /* of a Progress */

enum { FORMAT_SIZE_MAX = 1 << 20 };

typedef enum { READ_VALID, READ_DAMAGED, READ_NEWER } ReadResult;

/* Unless the text is sound, `data` is left as its `reset` makes it and `error` has the cause. */
ReadResult format_read(const Format *format, void *data, Text text, Error *error);

/* The caller frees it. */
Buffer format_write(const Format *format, const void *data);
