#include "audio/names.h"

#include <string.h>

int32_t names_find(const Names *names, Slice name) {
    for (int32_t i = names->count - 1; i >= 0; i--) {
        if (slice_is(name, names->names[i])) {
            return i;
        }
    }
    return NAME_NONE;
}

bool names_need(const Names *names, Slice name, const char *kind, int32_t *index, Error *error) {
    *index = names_find(names, name);
    return *index != NAME_NONE ||
           error_set(error, "there is no %s called \"%.*s\"", kind, name.length, name.start);
}

bool names_continue(Names *names, Slice name, int32_t limit, Error *error) {
    int32_t index = names_find(names, name);
    if (index != NAME_NONE) {
        return index == names->count - 1 ||
               error_set(error, "\"%.*s\" is defined twice", name.length, name.start);
    }
    if (name.length == 0 || name.length >= NAME_SIZE) {
        return error_set(error, "a name has 1 to %d letters", NAME_SIZE - 1);
    }
    if (names->count == limit) {
        return error_set(error, "\"%.*s\" is past the limit of %d", name.length, name.start, limit);
    }
    char *copy = names->names[names->count++];
    memcpy(copy, name.start, (size_t)name.length);
    copy[name.length] = 0;
    return true;
}
