/* What a menu screen shows, as plain data. A screen describes its page afresh whenever it is asked;
 * ui/menu.h lays it out at any size, moves about in it and draws it. */
#pragma once

#include "ui/labels.h"

#include <stdbool.h>

enum { PAGE_ROW_MAX = 32, PAGE_TEXT_MAX = 240 };

typedef enum {
    ROW_BUTTON, /* a bold label */
    ROW_ENTRY,  /* a label and a value */
    ROW_CHOICE, /* a label, and a value that left and right change */
    ROW_SLIDER, /* as a choice, showing `level` of `level_max` */
    ROW_FACT,   /* as an entry, but never selected */
    ROW_CARD,   /* a tall tile: label, the stars of the Medal in `level`, value */
} RowKind;

typedef struct {
    RowKind kind;
    int32_t id; /* the screen's own name for it */
    ShortString label, value;
    const char *note; /* shown while it is selected; may be NULL, and must outlive the page */
    int32_t level, level_max;
    bool beside;   /* shares the line of the row before */
    bool disabled; /* can be selected, for its note, but not chosen */
    bool marked;   /* stands out when not selected */
} Row;

typedef enum {
    PAGE_CENTRED, /* a panel in the middle */
    PAGE_DOCKED,  /* a panel at the bottom, which leaves the island in view */
    PAGE_BARE,    /* no panel: a column of slabs in the bottom left corner */
} PageStyle;

/* In the sky: heading and caption. In the panel: title, art, text, rows, note. Any may be left out.
 * A bare page has its art in the sky. */
typedef struct {
    PageStyle style;
    int32_t width;  /* that it would like */
    int32_t height; /* the least that it would like; its last row then keeps to the bottom */
    ShortString heading, caption;
    ShortString title;
    int32_t art_height; /* room for the screen's own drawing; the first to go when room is short */
    char text[PAGE_TEXT_MAX];

    int32_t row_count;
    Row rows[PAGE_ROW_MAX];
    int32_t first_row; /* the index selected when the page opens */
    bool no_back;
} Page;

/* Adds a row and returns it for more detail. On a full page it replaces the last. */
Row *page_add(Page *page, RowKind kind, int32_t id, const char *label, const char *value);

static inline Row *page_button(Page *page, int32_t id, const char *label) {
    return page_add(page, ROW_BUTTON, id, label, "");
}

static inline Row *page_fact(Page *page, const char *label, const char *value) {
    return page_add(page, ROW_FACT, -1, label, value);
}

void page_text(Page *page, const char *format, ...) __attribute__((format(printf, 2, 3)));
