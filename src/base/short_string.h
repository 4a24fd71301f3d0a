/* A ShortString is passed and returned by value, so nobody has to free it. */
#pragma once

typedef struct {
    char text[48];
} ShortString;

/* Both functions cut text that is too long. */
ShortString string_of(const char *text);
ShortString string_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
