/* This module writes LibreSplit's split file, which is JSON. Its times are real times. */
#pragma once

#include "cli/splits/history.h"

#include <stdio.h>

/* `category` may hold any bytes. The caller checks the stream for errors. */
void libresplit_file_write(FILE *stream, const History *history, const char *category);
