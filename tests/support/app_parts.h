/* Reaches into an App, for tests that look at its screens or jump between them. */
#pragma once

#include "app/routes.h"
#include "app/tour/driver.h"

static inline void app_follow(App *app, Route route) {
    screens_follow(app_screens(app), route);
}
