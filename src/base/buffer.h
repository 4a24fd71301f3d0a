/* A Buffer is an array of bytes that grows as needed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A Buffer starts as all zero. After an allocation fails, `failed` is set and nothing is added. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

/* Adds `size` bytes and returns them for the caller to fill. Returns NULL after a failure. */
char *buffer_extend(Buffer *buffer, size_t size);

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Frees the bytes, and leaves the buffer ready for use again. */
void buffer_free(Buffer *buffer);
