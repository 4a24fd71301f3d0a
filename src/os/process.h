/* This program's own process: its arguments, standard streams, signals and clock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Returns main's arguments in UTF-8, or NULL when memory is short. It may change *argc. */
char **process_utf8_arguments(int *argc, char **argv);

/* Makes standard input and output binary, so that they carry the same bytes on every system. A
 * write past the file size limit then fails like any other, and does not end the program. */
void process_prepare_streams(void);

/* Turns a hangup into SIGTERM and ignores SIGPIPE, so that the game can save before it ends. */
void process_route_signals(void);

bool process_is_terminal(FILE *stream);

/* Reads a monotonic clock, in nanoseconds. */
int64_t process_now_ns(void);
