/* An Error says why something failed, in words for the user. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char message[512];
} Error;

/* The next three functions return false, so that a caller can `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts "name:line: " before the message already set, or "name: " when `line` is 0. */
bool error_locate(Error *error, const char *name, int32_t line);

bool error_no_memory(Error *error);

/* Prints a line on stderr. It may quote an untrusted file, so control codes are shown as "?". */
void error_print(const char *message);
