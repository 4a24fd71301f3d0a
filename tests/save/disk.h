/* A fresh folder for each test, and plain ways to look at and spoil the files in it. */
#pragma once

#include "os/files.h"
#include "save/store.h"
#include "support/driver.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define ON_DISK(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

static Path folder;

static inline int make_folder(void **fixture) {
    (void)fixture;
    folder = driver_make_folder();
    return 0;
}

static inline int remove_folder(void **fixture) {
    (void)fixture;
    driver_remove_folder(&folder);
    return 0;
}

static inline Store *open_store(void) {
    return store_open(STORE_FOLDER, folder.text);
}

static inline Text read_file(const char *name) {
    Text text;
    Error error;
    if (!file_read(&text, path_join(&folder, name).text, 1 << 20, &error)) {
        fail_msg("%s", error.message);
    }
    text.name = name;
    return text;
}

static inline void write_file(const char *name, const char *bytes, size_t size) {
    Path path = path_join(&folder, name);
    remove(path.text); /* as ext4 syncs a file that is truncated and written again */
    FILE *stream = fopen(path.text, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
}

static inline void write_string(const char *name, const char *string) {
    write_file(name, string, strlen(string));
}

static inline void assert_file_is(const char *name, const char *string) {
    Text text = read_file(name);
    assert_string_equal(text.bytes, string);
    file_release(&text);
}

static inline void assert_warns_once(Store *store, const char *part) {
    Error warning;
    store_flush(store);
    assert_true(store_warning(store, &warning));
    assert_contains(warning.message, part);
    assert_false(store_warning(store, &warning));
}
