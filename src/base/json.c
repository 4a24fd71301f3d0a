#include "base/json.h"

#include "base/utf8.h"

#include <stdio.h>

void json_print_string(const char *string) {
    putchar('"');
    for (const unsigned char *next = (const unsigned char *)string; *next; next++) {
        int length = utf8_length(next);
        if (length > 0) {
            fwrite(next, 1, (size_t)length, stdout);
            next += length - 1;
        } else if (*next == '"' || *next == '\\') {
            printf("\\%c", *next);
        } else if (*next < 0x20 || *next >= 0x80) {
            printf("\\u%04x", *next < 0x20 ? *next : 0xFFFDU);
        } else {
            putchar(*next);
        }
    }
    putchar('"');
}
