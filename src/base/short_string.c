#include "base/short_string.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

ShortString string_of(const char *text) {
    ShortString string = {0};
    memcpy(string.text, text, strnlen(text, sizeof string.text - 1));
    return string;
}

ShortString string_format(const char *format, ...) {
    ShortString string;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(string.text, sizeof string.text, format, arguments);
    va_end(arguments);
    return string;
}
