/* This module reads INI text with inih. Its errors give the file, the line and the cause. */
#pragma once

#include "base/text.h"

/* `section` and `key` are trimmed but in the user's letter case: compare them with slice_is. */
typedef struct {
    Slice section, key, value;
    int32_t line;
} IniEntry;

/* A handler refuses an entry by returning false with an error. The reader adds file and line. */
typedef bool IniHandler(void *user, const IniEntry *entry, Error *error);

/* Calls `handler` for each entry, until an error. Comments start with ; or #. Indentation has no
 * meaning, so there are no continuation lines. */
bool ini_text_read(Text text, IniHandler *handler, void *user, Error *error);
