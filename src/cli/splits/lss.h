/* LiveSplit's splits file. Every time in it is game time. */
#pragma once

#include "save/progress.h"

#include <stdio.h>

/* A segment for each wave of the record's course, with its best run and its best segments.
 * `category` may hold any bytes. The caller checks the stream for errors. */
void lss_write(FILE *stream, const Rules *rules, const Record *record, const char *category);
