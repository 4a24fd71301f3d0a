/* A page is what a menu screen shows, as plain data. A screen builds its page again whenever it is
 * asked. ui/menu.h lays the page out at any size, moves the selection and draws it. */
#pragma once

#include "ui/labels.h"

#include <stdbool.h>

enum { PAGE_ROW_MAX = 32, PAGE_TEXT_MAX = 240, PAGE_NOTES_SIZE = 1280 };

typedef enum {
    ROW_BUTTON, /* The row has a bold label. */
    ROW_ENTRY,  /* The row has a label and a value. */
    ROW_CHOICE, /* The row has a label, and a value that left and right change. */
    ROW_SLIDER, /* The row is a choice that shows `level` out of `level_max`. */
    ROW_FACT,   /* The row is an entry that is never selected. */
    ROW_CARD,   /* The row is a tall tile with a label, the Medal in `level`, and a value. */
} RowKind;

typedef struct {
    RowKind kind;
    int32_t id; /* The screen chooses this number, to recognise the row. */
    ShortString label, value;
    const char *note; /* The selected row shows this. It may be NULL, and must outlive the page. */
    int32_t level, level_max;
    bool beside;   /* The row shares a line with the row before it. */
    bool disabled; /* The row can be selected, to show its note, but not chosen. */
    bool marked;   /* The row stands out even when it is not selected. */
} Row;

typedef enum {
    PAGE_CENTRED, /* The panel is in the middle. */
    PAGE_DOCKED,  /* The panel is at the bottom, and leaves the island in view. */
    PAGE_BARE,    /* There is no panel. The rows are a column in the bottom left corner. */
} PageStyle;

/* The heading and caption go above the panel. The title, art, text, rows and note go in it. Any of
 * them may be left out. A bare page has its art at the top of the frame. */
typedef struct {
    PageStyle style;
    int32_t width;  /* The panel is this wide, if there is room. */
    int32_t height; /* The panel grows to this height, with its last row at the bottom. */
    ShortString heading, caption;
    ShortString title;
    int32_t art_height; /* The screen draws its own art here, unless room is short. */
    char text[PAGE_TEXT_MAX];

    int32_t row_count;
    Row rows[PAGE_ROW_MAX];
    int32_t first_row; /* This row is selected when the page opens. */
    bool no_back;
    char notes[PAGE_NOTES_SIZE]; /* page_note keeps its texts here, one after another. */
    int32_t notes_used;
} Page;

/* Adds a row and returns it, so the caller can set more. A full page's last row is replaced. */
Row *page_add(Page *page, RowKind kind, int32_t id, const char *label, const char *value);

static inline Row *page_button(Page *page, int32_t id, const char *label) {
    return page_add(page, ROW_BUTTON, id, label, "");
}

static inline Row *page_fact(Page *page, const char *label, const char *value) {
    return page_add(page, ROW_FACT, -1, label, value);
}

/* Gives `row` a copy of `text` for its note, if there is room. The copy lasts as long as the page.
 */
void page_note(Page *page, Row *row, const char *text);

void page_text(Page *page, const char *format, ...) __attribute__((format(printf, 2, 3)));
