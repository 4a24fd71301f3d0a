/* The files of data/, built into the binary by tools/embed.sh. */
#pragma once

#include "base/text.h"

/* For listing the names; ends with one that is NULL. The bytes come from data_file. */
extern const Text data_files[];

/* The file data/`name`. Asking for one that is not there is a bug, and aborts. */
Text data_file(const char *name);

/* Aborts with the cause unless `read`. Only someone who has just edited data/ can see that. */
void data_require(bool read, const Error *error);
