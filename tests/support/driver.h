/* Works an App as a player would, through its events alone, on a fixed clock. */
#pragma once

#include "support/app_parts.h"

typedef struct {
    App *app;
    Frame frame;
    AppTime time;
    Device device; /* that driver_choose and driver_back use */
    int draws;     /* after each tick */

    /* With `piloted`, this bot plays every match. */
    bool piloted;
    Skill skill;
    Bot bot;
} Driver;

/* Set `device`, `draws`, `piloted` and `skill` first. The size defaults to 320x240. */
void driver_open(Driver *driver, AppOptions options);
void driver_close(Driver *driver);

void driver_tick(Driver *driver, int ticks);
void driver_press(Driver *driver, Control control);
void driver_resize(Driver *driver, int width, int height);

/* Draws, and gives the frame's checksum. */
uint32_t driver_checksum(Driver *driver);

const char *driver_screen(const Driver *driver);
Page driver_page(const Driver *driver);

/* The row with this label; fails the test when the page has none. */
Row driver_row(const Driver *driver, const char *label);

/* Goes to the row with this label, and presses, clicks or taps it. */
void driver_choose(Driver *driver, const char *label);
void driver_back(Driver *driver);
void driver_pause(Driver *driver);

/* Ticks until the results are up. */
void driver_finish(Driver *driver);

/* A fresh, empty folder; driver_remove_folder deletes it and all in it. */
Path driver_make_folder(void);
void driver_remove_folder(const Path *folder);
