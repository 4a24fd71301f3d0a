#include "base/data.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Text data_file(const char *name) {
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
