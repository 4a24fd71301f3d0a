#include "base/data.h"

#include <stdlib.h>
#include <string.h>

Text data_file(const char *name) {
    for (const Text *file = data_files; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return *file;
        }
    }
    abort();
}
