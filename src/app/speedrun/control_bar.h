/* The bar along the bottom that names the controls of watching or of practice, under a replay's
 * timeline. Its keys can also be clicked or tapped. */
#pragma once

#include "app/speedrun/indexed_replay.h"
#include "input/input.h"
#include "ui/ui_canvas.h"

enum { CONTROL_BAR_KEY_MAX = 10 };

typedef struct {
    ControlName name;
    const char *meaning; /* It is empty if the key shares the next key's meaning. */
    MenuPress press;     /* A click on the key counts as this press. */
    Rect box;
} ControlBarKey;

/* Start from all zero. Positions are in the canvas's pixels. */
typedef struct {
    const IndexedReplay *indexed; /* Without a replay, the bar has no timeline. */
    int32_t key_count;
    ControlBarKey keys[CONTROL_BAR_KEY_MAX];
    Rect band, timeline;
} ControlBar;

/* A key is left out if it has no name and cannot be clicked. */
void control_bar_add(ControlBar *bar, ControlName name, const char *meaning, MenuPress press);

void control_bar_lay_out(ControlBar *bar, const UiCanvas *ui);
void control_bar_draw(const ControlBar *bar, const UiCanvas *ui);

MenuPress control_bar_press_at(const ControlBar *bar, int32_t x, int32_t y);

/* Returns how many of the replay's ticks have run at that place on the timeline. */
int32_t control_bar_ticks_at(const ControlBar *bar, int32_t x);
