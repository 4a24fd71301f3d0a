#include "base/data.h"

#include "base/data_packed.h"

#include <libdeflate.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void unpack(void) {
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor ||
        libdeflate_gzip_decompress(decompressor, data_packed, data_packed_size, data_unpacked,
                                   data_unpacked_size, NULL) != LIBDEFLATE_SUCCESS) {
        abort();
    }
    libdeflate_free_decompressor(decompressor);
}

Text data_file(const char *name) {
    static pthread_once_t unpacked = PTHREAD_ONCE_INIT;
    pthread_once(&unpacked, unpack);
    for (const Text *file = data_files; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return *file;
        }
    }
    fprintf(stderr, "data/%s is missing\n", name);
    abort();
}

void data_require(bool read, const Error *error) {
    if (!read) {
        fprintf(stderr, "data/%s\n", error->message);
        abort();
    }
}
