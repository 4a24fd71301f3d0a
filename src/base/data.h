/* tools/embed.sh builds the files of data/ into the binary. This module finds them by name. */
#pragma once

#include "base/text.h"

/* The list ends with a file whose name is NULL. */
extern const Text data_files[];

/* Returns the file data/`name`. Asking for a file that is not there is a bug, and aborts. */
Text data_file(const char *name);

/* Aborts with the cause unless `read` is true. Only a mistake in data/ can cause that. */
void data_require(bool read, const Error *error);
