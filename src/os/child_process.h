/* A child is another program that reads what we write. No shell reads its arguments. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    const char *name;
    FILE *input; /* This is the child's standard input. A write fails if the child has quit. */
    intptr_t process;
} Child;

/* argv ends with NULL. The program argv[0] is searched for on the PATH. */
bool child_start(Child *child, const char *const *argv, Error *error);

/* Closes the child's input and waits for it. Returns true only if it exited with status 0. */
bool child_finish(Child *child, Error *error);
