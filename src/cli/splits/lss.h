/* This module writes LiveSplit's splits file. */
#pragma once

#include "cli/splits/history.h"

#include <stdio.h>

/* Writes a segment for each wave, with the best run, the best segments and each attempt. `category`
 * may hold any bytes. The caller checks the stream for errors. */
void lss_write(FILE *stream, const History *history, const char *category);
