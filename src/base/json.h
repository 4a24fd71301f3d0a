/* Printing values as JSON. */
#pragma once

#include <stdbool.h>

/* To stdout, with its quotes. A byte that is not UTF-8 becomes U+FFFD, so any file name is safe. */
void json_print_string(const char *string);

static inline const char *json_bool(bool value) {
    return value ? "true" : "false";
}
