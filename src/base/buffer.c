#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 4096 };

/* One byte is always spare, for the zero that vsnprintf ends with. */
char *buffer_extend(Buffer *buffer, size_t size) {
    if (!buffer->failed && buffer->size + size >= buffer->capacity) {
        size_t capacity = 2 * buffer->size + size + FIRST_CAPACITY;
        char *grown = realloc(buffer->bytes, capacity);
        buffer->failed = !grown;
        if (grown) {
            buffer->bytes = grown;
            buffer->capacity = capacity;
        }
    }
    if (buffer->failed) {
        return NULL;
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    char *room = buffer_extend(buffer, size);
    if (room) {
        memcpy(room, bytes, size);
    }
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *room = buffer_extend(buffer, size);
    if (room) {
        va_start(values, format);
        vsnprintf(room, size + 1, format, values);
        va_end(values);
    }
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
