/* This module writes LiveSplit's splits file. Every time in the file is game time. */
#pragma once

#include "save/progress.h"

#include <stdio.h>

/* Writes a segment for each wave, with the record's best run and best segments. `category` may hold
 * any bytes. The caller checks the stream for errors. */
void lss_write(FILE *stream, const Rules *rules, const Record *record, const char *category);
