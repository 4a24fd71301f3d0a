/* The tour walks through every screen, by scripted input on one device. It gives the same pictures
 * on every machine. A new screen needs a stop in tour.c. */
#pragma once

#include "app/tour/driver.h"

/* `name` is the same on every tour, and no two stops share one. The visitor may resize and draw,
 * and must leave the size and the settings as it found them. */
typedef void TourStop(Driver *driver, const char *name, void *user);

typedef struct {
    const char *home; /* The tour keeps its saves in this folder, which must be empty. */
    Device device;
    TourStop *stop;
    void *user;
} TourOptions;

/* `seen` gets the bit 1 << ScreenId of each screen that the tour stopped at. */
bool tour_screens(TourOptions options, uint32_t *seen, Error *error);
