#include "cli/markup.h"

#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

/* XML forbids U+FFFE and U+FFFF. */
static bool is_forbidden(const char *sequence) {
    return strncmp(sequence, "\xEF\xBF", 2) == 0 && (unsigned char)sequence[2] >= 0xBE;
}

void markup_write_text(FILE *stream, const char *text) {
    for (const char *next = text; *next != '\0'; next++) {
        unsigned char byte = (unsigned char)*next;
        int length = utf8_length((const unsigned char *)next);
        if (length > 0) {
            fprintf(stream, "%.*s", length, is_forbidden(next) ? REPLACEMENT : next);
            next += length - 1;
        } else if (strchr("<>&\"'\t\n\r", byte)) {
            fprintf(stream, "&#%d;", byte);
        } else if (byte < ' ' || byte >= 0x80) {
            fputs(REPLACEMENT, stream);
        } else {
            fputc(byte, stream);
        }
    }
}
