/* INI text through inih, with errors that give the file, the line and the cause. */
#pragma once

#include "base/text.h"

/* `section` and `key` are trimmed but in the user's letter case: compare them with slice_is. */
typedef struct {
    Slice section, key, value;
    int32_t line;
} IniEntry;

/* Returns false, with the cause in `error`, to refuse the entry. The reader adds file and line. */
typedef bool IniHandler(void *user, const IniEntry *entry, Error *error);

/* Comments start with ; or #. Indentation means nothing. Stops at the first error. */
bool ini_text_read(Text text, IniHandler *handler, void *user, Error *error);
