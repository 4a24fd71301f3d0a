/* This is the text of progress.ini, which docs/saves.md describes. */
#pragma once

#include "base/buffer.h"
#include "save/progress.h"

enum { PROGRESS_VERSION = 2 }; /* Raise this for any new key or value, which older games refuse. */

/* Fills a zeroed Progress, and leaves it zeroed after an error. It gives the text's version even
 * then, or 0 if that was not reached. */
bool progress_read(Progress *progress, Text text, int32_t *version, Error *error);

/* The caller frees the buffer. */
Buffer progress_write(const Progress *progress);
