#include "support/driver.h"

#include "os/scratch_folder.h"
#include "support/test.h"

static void fail_test(const char *message) {
    fail_msg("%s", message);
}

void driver_open(Driver *driver, AppOptions options) {
    driver->on_failure = fail_test;
    driver->failed = false;
    driver_start(driver, options);
}

Path driver_make_folder(void) {
    Path folder;
    Error error;
    if (!scratch_folder_make(&folder, &error)) {
        fail_test(error.message);
    }
    return folder;
}

void driver_remove_folder(const Path *folder) {
    assert_true(scratch_folder_remove(folder));
}
