/* Another program, started from an argument list with no shell, that reads what we write. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    const char *name;
    FILE *input; /* its standard input; a write fails if it has quit */
    intptr_t process;
} Child;

/* argv ends with NULL; argv[0] is looked for on the PATH. */
bool child_start(Child *child, const char *const *argv, Error *error);

/* Closes its input and waits for it. False unless it exited with 0. */
bool child_finish(Child *child, Error *error);
