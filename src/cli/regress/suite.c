#include "cli/regress/suite.h"

#include "os/system.h"

#include <stdlib.h>
#include <string.h>

/* Hidden files are left out, because macOS copies "._NAME.fwr" beside each real replay. */
static void add_name(void *user, const char *name) {
    Suite *suite = user;
    const char *extension = strrchr(name, '.');
    if (name[0] != '.' && extension && slice_is(slice_of(extension), REPLAY_EXTENSION)) {
        buffer_append(&suite->names, name, strlen(name) + 1);
        suite->count++;
    }
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Finding *)a)->file, ((const Finding *)b)->file);
}

bool suite_open(Suite *suite, const char *folder, Error *error) {
    *suite = (Suite){.folder = folder};
    if (!system_is_special(folder)) {
        return error_set(error,
                         system_exists(folder) ? "%s is a file: name the folder of replays"
                                               : "there is no folder %s",
                         folder);
    }
    system_list_folder(folder, add_name, suite);
    if (suite->count == 0) {
        return error_set(error, "%s has no " REPLAY_EXTENSION " files that can be listed", folder);
    }
    suite->findings = suite->names.failed ? NULL : calloc((size_t)suite->count, sizeof(Finding));
    if (!suite->findings) {
        return error_no_memory(error);
    }
    const char *name = suite->names.bytes;
    for (int32_t i = 0; i < suite->count; i++, name += strlen(name) + 1) {
        suite->findings[i].file = name;
    }
    qsort(suite->findings, (size_t)suite->count, sizeof(Finding), by_name);
    return true;
}

void suite_free(Suite *suite) {
    for (int32_t i = 0; suite->findings && i < suite->count; i++) {
        buffer_free(&suite->findings[i].ranges);
    }
    free(suite->findings);
    buffer_free(&suite->names);
}

int32_t suite_count_kind(const Suite *suite, FindingKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < suite->count; i++) {
        count += suite->findings[i].kind == kind;
    }
    return count;
}

int32_t suite_count_failures(const Suite *suite) {
    int32_t count = 0;
    for (int32_t i = 0; i < suite->count; i++) {
        count += !finding_passes(&suite->findings[i]);
    }
    return count;
}

void suite_print_counts(const Suite *suite, FILE *stream) {
    const char *joint = ": ";
    fprintf(stream, "%d %s", (int)suite->count, suite->count == 1 ? "replay" : "replays");
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        int32_t count = suite_count_kind(suite, kind);
        if (count > 0) {
            fprintf(stream, "%s%d %s", joint, (int)count, FINDINGS[kind].name);
            joint = ", ";
        }
    }
}
