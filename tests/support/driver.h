/* The tests use the app's driver through these functions, so that any failure fails the test. */
#pragma once

#include "support/app_parts.h"

/* Set `device`, `draws`, `piloted` and `skill` first. The size defaults to 320x240. */
void driver_open(Driver *driver, AppOptions options);

/* A fresh, empty folder; driver_remove_folder deletes it and all in it. */
Path driver_make_folder(void);
void driver_remove_folder(const Path *folder);
