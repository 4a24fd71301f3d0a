/* Reaches into an App, for tests that look at its screens or jump between them. */
#pragma once

#include "app/app.h"
#include "app/routes.h"
#include "app/screen_stack.h"

static inline Screen *app_top(App *app) {
    ScreenStack *screens = app_screens(app);
    return &screens->open[screens->count - 1];
}

static inline void app_follow(App *app, Route route) {
    screens_follow(app_screens(app), route);
}
