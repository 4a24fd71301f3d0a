#include "ui/menu.h"

#include <string.h>

enum {
    HINTS_HEIGHT = 14,
    TITLE_HEIGHT = 15,
    ARROW_HEIGHT = 7,
    BORDER = 2,
    PADDING = 2,
    TEXT_MARGIN = 5,
    SLIDER_WIDTH = 55,
    CAPTION_HEIGHT = 15,
};

static int32_t row_height(const Page *page, int32_t index, const UiCanvas *ui) {
    const Row *row = &page->rows[index];
    bool last_fact = index + 1 < page->row_count && row[1].kind != ROW_FACT;
    bool roomy = ui->height >= 200;
    switch (row->kind) {
    case ROW_CARD:
        return 34;
    case ROW_FACT: /* the last keeps its distance from the buttons */
        return (roomy ? 12 : 10) + (last_fact ? 3 : 0);
    default:
        return (roomy ? 14 : 12) + (page->style == PAGE_BARE ? 2 : 0);
    }
}

Rect menu_value_box(const UiCanvas *ui, const Row *row, Rect box) {
    int32_t width = SLIDER_WIDTH;
    if (row->kind == ROW_CHOICE) {
        int32_t spare = box.right - box.left - ui_text_width(ui, row->label.text, FACE_PLAIN) - 12;
        width = int_max(int_min(width, spare), ui_text_width(ui, row->value.text, FACE_PLAIN) + 14);
    }
    return (Rect){box.right - 4 - width, box.top, box.right - 4, box.bottom};
}

static void settle_selection(Menu *menu, const Page *page) {
    if (!menu->placed) {
        *menu = (Menu){.placed = true, .row = page->first_row};
    }
    menu->row = int_max(int_min(menu->row, page->row_count - 1), 0);
    while (menu->row + 1 < page->row_count && page->rows[menu->row].kind == ROW_FACT) {
        menu->row++;
    }
}

/* Numbers the lines and measures each. Returns their total height. */
static int32_t find_lines(const Page *page, const UiCanvas *ui, Layout *layout, int32_t *heights) {
    int32_t total = 0;
    for (int32_t i = 0; i < page->row_count; i++) {
        if (i == 0 || !page->rows[i].beside) {
            heights[layout->line_count] = row_height(page, i, ui);
            total += heights[layout->line_count++];
        }
        layout->lines[i] = (uint8_t)(layout->line_count - 1);
    }
    return total;
}

/* Room for the longest note, so that the panel keeps its size as the selection moves. */
static int32_t note_height(const Page *page, const UiCanvas *ui, int32_t width) {
    int32_t lines = 0;
    for (int32_t i = 0; i < page->row_count; i++) {
        if (page->rows[i].note) {
            lines = int_max(lines, ui_lines(ui, page->rows[i].note, width, NULL));
        }
    }
    return lines > 0 ? lines * FONT_LINE + 3 : 0;
}

static void place_rows(const Menu *menu, const Page *page, Layout *layout, const int32_t *heights,
                       Rect list) {
    int32_t width = list.right - list.left;
    for (int32_t first = 0, end = 0; first < page->row_count; first = end) {
        int32_t line = layout->lines[first];
        while (end < page->row_count && layout->lines[end] == line) {
            end++;
        }
        if (line < menu->scroll || line >= menu->scroll + layout->lines_shown) {
            continue;
        }
        int32_t count = end - first;
        for (int32_t i = 0; i < count; i++) {
            layout->rows[first + i] =
                (Rect){list.left + width * i / count, list.top, list.left + width * (i + 1) / count,
                       list.top + heights[line]};
        }
        list.top += heights[line];
    }
}

/* Cuts a strip off the top of *rest. */
static Rect take(Rect *rest, int32_t height) {
    rest->top += height;
    return (Rect){rest->left, rest->top - height, rest->right, rest->top};
}

/* Returns the height that the heading and caption take. */
static int32_t place_sky(const Page *page, const UiCanvas *ui, Layout *layout) {
    if (page->heading.text[0] == '\0') {
        return 0;
    }
    /* A long column of buttons needs the room more than the heading does. */
    int32_t least_height = page->style == PAGE_BARE && page->row_count > 6 ? 180 : 150;
    bool large = ui->height >= least_height &&
                 2 * ui_text_width(ui, page->heading.text, FACE_BOLD) <= ui->width - 8;
    Rect sky = rect_at(0, ui->height / 20, ui->width, 0);
    layout->heading = take(&sky, large ? 2 * FONT_HEIGHT : FONT_HEIGHT);
    if (page->caption.text[0] != '\0') {
        int32_t width = ui_text_width(ui, page->caption.text, FACE_PLAIN) + 8;
        layout->caption = rect_inset(take(&sky, CAPTION_HEIGHT), (ui->width - width) / 2, 0);
    }
    return sky.top;
}

void menu_lay_out(Menu *menu, const Page *page, const UiCanvas *ui, Layout *layout) {
    memset(layout, 0, sizeof *layout);
    settle_selection(menu, page);
    int32_t width = int_min(page->width, ui->width - 2);
    int32_t text_width = width - 2 * (BORDER + TEXT_MARGIN);
    int32_t text_lines = ui_lines(ui, page->text, text_width, NULL);
    int32_t heights[PAGE_ROW_MAX] = {0};
    int32_t list = find_lines(page, ui, layout, heights);
    int32_t title = page->title.text[0] != '\0' ? TITLE_HEIGHT : 0;
    int32_t text = text_lines > 0 ? text_lines * FONT_LINE + 3 : 0;
    int32_t note = note_height(page, ui, text_width);
    int32_t room = ui->height - HINTS_HEIGHT - 1;
    int32_t sky = place_sky(page, ui, layout);
    int32_t fixed = 2 * (BORDER + PADDING) + title + text + note;
    int32_t art = page->art_height;
    if (page->style != PAGE_BARE && fixed + art + list > room) {
        art = 0;
    }

    int32_t arrows = 0;
    layout->lines_shown = layout->line_count;
    if (sky + fixed + art + list > room && layout->line_count > 1) {
        int32_t tallest = 1;
        for (int32_t line = 0; line < layout->line_count; line++) {
            tallest = int_max(tallest, heights[line]);
        }
        arrows = ARROW_HEIGHT;
        layout->lines_shown = int_max((room - sky - fixed - art - 2 * arrows) / tallest, 1);
        list = layout->lines_shown * tallest;
    }
    int32_t selected = layout->lines[menu->row];
    menu->scroll = int_clamp(menu->scroll, selected - layout->lines_shown + 1, selected);
    menu->scroll = int_clamp(menu->scroll, 0, layout->line_count - layout->lines_shown);

    int32_t height = fixed + list + 2 * arrows + (page->style == PAGE_BARE ? 0 : art);
    int32_t spare = int_max(int_min(page->height, room) - height, 0);
    height += spare;
    int32_t top = page->style == PAGE_CENTRED ? (room - height + 1) / 2 : room - height;
    int32_t left = page->style == PAGE_BARE ? 0 : (ui->width - width) / 2;
    layout->panel = rect_at(left, top, width, height);
    layout->hints = rect_at(0, ui->height - HINTS_HEIGHT, ui->width, HINTS_HEIGHT);
    Rect rest = rect_inset(layout->panel, BORDER, BORDER);
    layout->title = take(&rest, title);
    layout->art = page->style == PAGE_BARE ? rect_at(0, 0, ui->width, art) : take(&rest, art);
    take(&rest, PADDING + spare / 2);
    layout->text = rect_inset(take(&rest, text), TEXT_MARGIN, 0);
    layout->earlier = take(&rest, arrows);
    place_rows(menu, page, layout, heights, rect_inset(take(&rest, list), PADDING, 0));
    if (spare > 0 && page->row_count > 0) {
        Rect *last = &layout->rows[page->row_count - 1];
        *last = rect_moved(*last, 0, spare - spare / 2);
    }
    layout->later = take(&rest, arrows);
    take(&rest, PADDING);
    layout->note = take(&rest, note);
}
