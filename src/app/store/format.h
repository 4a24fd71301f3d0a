/* The text of settings and progress: INI with a version, described in docs/saves.md. */
#pragma once

#include "base/ini_text.h"

/* Text being written. Start from all zero, and free `bytes`. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed; /* memory was short */
} Sheet;

void sheet_print(Sheet *sheet, const char *format, ...) __attribute__((format(printf, 2, 3)));

typedef struct {
    const char *name;
    const char *comment; /* the file's first lines */
    int32_t version;     /* raise it with any new key or value, which older games would refuse */
    bool sealed;         /* ends with a checksum of its entries, and so is not for editing */
    void (*reset)(void *data);
    IniHandler *read;
    void (*write)(const void *data, Sheet *sheet);
} Format;

extern const Format SETTINGS_FORMAT; /* of a Settings */
extern const Format PROGRESS_FORMAT; /* of a Progress */

enum { FORMAT_SIZE_MAX = 1 << 20 };

typedef enum { READ_SOUND, READ_DAMAGED, READ_NEWER } ReadResult;

/* Unless the text is sound, `data` is left as its `reset` makes it and `error` has the cause. */
ReadResult format_read(const Format *format, void *data, Text text, Error *error);

Sheet format_write(const Format *format, const void *data);

/* The index of `word` in `words`. The error names `what` and lists them. */
bool format_word(Slice word, const char *what, const char *const *words, int32_t count,
                 int32_t *index, Error *error);
