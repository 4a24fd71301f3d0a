/* Bytes that grow as they are added to. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Start from all zero. Once memory has been short, nothing more is added. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

/* Adds `size` bytes for the caller to fill in. NULL once it has failed. */
char *buffer_extend(Buffer *buffer, size_t size);

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Leaves it all zero. */
void buffer_free(Buffer *buffer);
