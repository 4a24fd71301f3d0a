/* The band along the bottom that names the controls of watching and of practice, under a replay's
 * timeline. Its keys can also be clicked or tapped. */
#pragma once

#include "app/speedrun/indexed_replay.h"
#include "input/input.h"
#include "ui/ui_canvas.h"

enum { CONTROL_BAR_KEY_MAX = 10, CONTROL_BAR_TICKS = 4 * TICKS_PER_SECOND /* that it shows for */ };

typedef struct {
    ControlName name;
    const char *meaning; /* empty when it shares the next key's */
    MenuPress press;     /* what a click on it stands for */
    Rect box;
} ControlBarKey;

/* Start from all zero. Places are in the pen's pixels. */
typedef struct {
    const IndexedReplay *indexed; /* NULL for no timeline */
    int32_t key_count;
    ControlBarKey keys[CONTROL_BAR_KEY_MAX];
    Rect band, timeline;
} ControlBar;

/* Leaves out a key with no name that cannot be clicked either. */
void control_bar_add(ControlBar *bar, ControlName name, const char *meaning, MenuPress press);

void control_bar_lay_out(ControlBar *bar, const UiCanvas *ui);
void control_bar_draw(const ControlBar *bar, const UiCanvas *ui);

MenuPress control_bar_press_at(const ControlBar *bar, int32_t x, int32_t y);

/* How many of the replay's ticks have run at that place along the timeline. */
int32_t control_bar_ticks_at(const ControlBar *bar, int32_t x);
