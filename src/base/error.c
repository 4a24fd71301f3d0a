#include "base/error.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_locate(Error *error, const char *name, int32_t line) {
    Error cause = *error;
    if (line == 0) {
        return error_set(error, "%s: %s", name, cause.message);
    }
    return error_set(error, "%s:%d: %s", name, (int)line, cause.message);
}

bool error_no_memory(Error *error) {
    return error_set(error, "out of memory");
}

void error_print(const char *message) {
    Error shown;
    error_set(&shown, "%s", message);
    for (char *next = shown.message; *next; next++) {
        if (iscntrl((unsigned char)*next) && *next != '\n') {
            *next = '?';
        }
    }
    fprintf(stderr, "faultwarden: %s\n", shown.message);
}
