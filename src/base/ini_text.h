/* This module reads INI text with inih. Its errors give the file, the line and the cause. */
#pragma once

#include "base/text.h"

/* `section` and `key` are trimmed but in the user's letter case: compare them with slice_is. They
 * last only for the call. `value` is part of the text itself, and may be of any length. */
typedef struct {
    Slice section, key, value;
    int32_t line;
} IniEntry;

/* A handler refuses an entry by returning false with an error. The reader adds file and line. */
typedef bool IniHandler(void *user, const IniEntry *entry, Error *error);

/* Calls `handler` for each entry, until an error. Comments start with ; or #. Indentation has no
 * meaning, so there are no continuation lines. */
bool ini_text_read(Text text, IniHandler *handler, void *user, Error *error);

/* `cause` has no file or line in it. */
typedef void IniBadLine(void *user, int32_t line, const Error *cause);

/* Works as ini_text_read does, but tells `bad_line` of each error and reads on. It fails only if
 * lines_open does. */
bool ini_text_read_all(Text text, IniHandler *handler, IniBadLine *bad_line, void *user,
                       Error *error);
