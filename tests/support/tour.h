/* The tests take the app's tour of the screens through this function. */
#pragma once

#include "app/tour/tour.h"
#include "support/driver.h"

enum { TOUR_SIZE_COUNT = 6 };

/* The sizes that every screen must suit. */
extern const int TOUR_SIZES[TOUR_SIZE_COUNT][2];

/* Fails the test if the tour fails. Returns a set of 1 << ScreenId: those that it stopped at. */
uint32_t tour_run(Device device, TourStop *stop, void *user);
