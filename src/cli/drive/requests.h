/* A Drive is a match that a script plays, one request at a time: see docs/scripting.md. */
#pragma once

#include "cli/opening.h"

#include <stdio.h>

enum { REQUEST_BYTES_MAX = 4096 };

typedef struct Drive Drive;

/* Borrows all three. `arguments` gives the size of a shot, and the files that must not be written
 * over. Returns NULL when memory is short. */
Drive *drive_create(const Opening *opening, const Arguments *arguments, FILE *answers);
void drive_destroy(Drive *drive);

/* Writes one line in answer to `line`, or nothing if that is blank or only a comment. A request
 * that is refused changes nothing. */
void drive_request(Drive *drive, Slice line);
