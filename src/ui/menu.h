/* Pages at work: where their parts go, how a d-pad or a pointer moves in them, and how they look.
 */
#pragma once

#include "ui/page.h"
#include "ui/ui_canvas.h"

enum { MENU_COLUMN_WHOLE = 1024 };

/* The player's place in a page. All zero is a page just opened. */
typedef struct {
    bool placed;
    int32_t row;    /* the index selected */
    int32_t scroll; /* the first line in view */
    int32_t column; /* where up and down aim for in a shared line, of MENU_COLUMN_WHOLE */
} Menu;

/* In the pen's pixels. A part that is not shown is empty. */
typedef struct {
    Rect heading, caption, panel, title, art, text, note;
    Rect earlier, later; /* the arrows of a list that scrolls */
    Rect hints;          /* the line at the bottom that names the buttons */
    Rect rows[PAGE_ROW_MAX];
    uint8_t lines[PAGE_ROW_MAX]; /* the line that each row is on */
    int32_t line_count, lines_shown;
} Layout;
_Static_assert(PAGE_ROW_MAX <= 256, "a row's line must fit a byte");

typedef struct {
    int32_t right, down; /* steps; may be negative */
    bool accept, back;
    bool pointed, clicked; /* at x, y in the frame's pixels */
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
    int32_t id;   /* of the selected row; -1 on a page with none */
    int32_t step; /* RESPONSE_CHOSEN: -1 for left on a choice or a slider, otherwise 1 */
} MenuEvent;

/* The device's names for its two buttons; either may be empty. */
typedef struct {
    const char *accept, *back;
} MenuHints;

/* Also puts `menu` on a row that can be selected, and scrolls to it. */
void menu_lay_out(Menu *menu, const Page *page, const UiCanvas *ui, Layout *layout);

MenuEvent menu_step(Menu *menu, const Page *page, const UiCanvas *ui, MenuInput input);

void menu_draw(const Menu *menu, const Page *page, const Layout *layout, const UiCanvas *ui,
               MenuHints hints);

/* The part of a choice or slider row that holds its value and arrows. */
Rect menu_value_box(const UiCanvas *ui, const Row *row, Rect box);
