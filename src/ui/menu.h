/* A menu lays out a page, moves the selection with a d-pad or a pointer, and draws the page. */
#pragma once

#include "ui/page.h"
#include "ui/ui_canvas.h"

enum { MENU_COLUMN_WHOLE = 1024 };

/* A Menu is the player's position in a page. All zero means that the page has just opened. */
typedef struct {
    bool placed;
    int32_t row;    /* This row is selected. */
    int32_t scroll; /* This is the first line in view. */
    int32_t column; /* Up and down aim for this part (of MENU_COLUMN_WHOLE) of a line. */
} Menu;

/* A layout is in the canvas's pixels. A part that is not shown is empty. */
typedef struct {
    Rect heading, caption, panel, title, art, text, note;
    Rect earlier, later; /* These hold the arrows of a list that scrolls. */
    Rect hints;          /* This line, at the bottom, names the buttons. */
    Rect rows[PAGE_ROW_MAX];
    uint8_t lines[PAGE_ROW_MAX]; /* Each row is on this line. */
    int32_t line_count, lines_shown;
} Layout;
_Static_assert(PAGE_ROW_MAX <= 256, "a row's line must fit a byte");

typedef struct {
    int32_t right, down; /* These count steps, and may be negative. */
    bool accept, back;
    bool pointed, clicked; /* The pointer is at x, y, in the frame's pixels. */
    int32_t x, y;
} MenuInput;

typedef enum {
    RESPONSE_NONE,
    RESPONSE_MOVED,
    RESPONSE_CHOSEN,
    RESPONSE_REFUSED,
    RESPONSE_BACK
} Response;

typedef struct {
    Response response;
    int32_t id;   /* This is the selected row's id, or -1 on a page with no rows. */
    int32_t step; /* This is -1 for left on a choice or a slider, and otherwise 1. */
} MenuEvent;

/* Hints are the device's names for its two buttons. Either may be empty. */
typedef struct {
    const char *accept, *back;
} MenuHints;

/* Fills `layout`. Also moves `menu` to a row that can be selected, and scrolls to that row. */
void menu_lay_out(Menu *menu, const Page *page, const UiCanvas *ui, Layout *layout);

MenuEvent menu_step(Menu *menu, const Page *page, const UiCanvas *ui, MenuInput input);

void menu_draw(const Menu *menu, const Page *page, const Layout *layout, const UiCanvas *ui,
               MenuHints hints);

/* Returns the part of a choice or slider row that holds its value and arrows. */
Rect menu_value_box(const UiCanvas *ui, const Row *row, Rect box);
