/* A walk through every screen, by scripted input on one device. */
#pragma once

#include "support/driver.h"

enum { TOUR_SIZE_COUNT = 6 };

/* The sizes that every screen must suit. */
extern const int TOUR_SIZES[TOUR_SIZE_COUNT][2];

/* `name` is the same on every tour, and no two stops share one. The visitor may resize and draw,
 * and must leave the size and settings as it found them. */
typedef void TourStop(Driver *driver, const char *name, void *user);

/* Returns a set of 1 << ScreenId: those that it stopped at. */
uint32_t tour_run(Device device, TourStop *stop, void *user);
