/* Moving about in a page. */
#include "ui/menu.h"

static bool is_adjustable(const Row *row) {
    return row->kind == ROW_CHOICE || row->kind == ROW_SLIDER;
}

/* The first row of `line`, and in *count how many share it. */
static int32_t line_start(const Page *page, const Layout *layout, int32_t line, int32_t *count) {
    int32_t first = 0;
    *count = 0;
    for (int32_t i = page->row_count - 1; i >= 0; i--) {
        if (layout->lines[i] == line) {
            first = i;
            ++*count;
        }
    }
    return first;
}

/* Goes round at the ends, and passes over facts. */
static void move_down(Menu *menu, const Page *page, const Layout *layout, int32_t steps) {
    int32_t line = layout->lines[menu->row];
    int32_t count;
    int32_t first = line_start(page, layout, line, &count);
    if (count > 1) {
        menu->column = ((menu->row - first) * 2 + 1) * MENU_COLUMN_WHOLE / (2 * count);
    }
    for (int32_t tries = 0; tries < layout->line_count; tries++) {
        line = (line + layout->line_count + (steps > 0 ? 1 : -1)) % layout->line_count;
        first = line_start(page, layout, line, &count);
        if (page->rows[first].kind != ROW_FACT) {
            menu->row = first + menu->column * count / MENU_COLUMN_WHOLE;
            return;
        }
    }
}

static void move_right(Menu *menu, const Page *page, const Layout *layout, int32_t steps) {
    int32_t count;
    int32_t first = line_start(page, layout, layout->lines[menu->row], &count);
    menu->row = first + (menu->row - first + count + (steps > 0 ? 1 : -1)) % int_max(count, 1);
}

/* Selects what is pointed at, and turns a click into the press that it stands for. */
static void point(Menu *menu, const Page *page, const Layout *layout, const UiCanvas *ui,
                  MenuInput *input) {
    int32_t x = input->x / ui->scale;
    int32_t y = input->y / ui->scale;
    for (int32_t i = 0; i < page->row_count; i++) {
        const Row *row = &page->rows[i];
        if (row->kind == ROW_FACT || !rect_has_pixel(layout->rows[i], x, y)) {
            continue;
        }
        menu->row = i;
        Rect value = menu_value_box(ui, row, layout->rows[i]);
        bool lower = is_adjustable(row) && x >= value.left - 8 && x < rect_centre_x(value);
        input->right = input->clicked && lower ? -1 : input->right;
        input->accept |= input->clicked && !lower;
        return;
    }
    if (!input->clicked) {
        return;
    }
    int32_t count;
    int32_t next = menu->scroll + layout->lines_shown;
    if (rect_has_pixel(layout->earlier, x, y) && menu->scroll > 0) {
        menu->row = line_start(page, layout, menu->scroll - 1, &count);
    } else if (rect_has_pixel(layout->later, x, y) && next < layout->line_count) {
        menu->row = line_start(page, layout, next, &count);
    }
    input->back |= y >= layout->hints.top && x < ui->width / 2;
}

MenuEvent menu_step(Menu *menu, const Page *page, const UiCanvas *ui, MenuInput input) {
    Layout layout;
    menu_lay_out(menu, page, ui, &layout);
    int32_t before = menu->row;
    if (input.pointed || input.clicked) {
        point(menu, page, &layout, ui, &input);
    }
    MenuEvent event = {.id = -1, .step = input.right < 0 ? -1 : 1};
    if (input.back && !page->no_back) {
        event.response = RESPONSE_BACK;
        return event;
    }
    if (page->row_count == 0) {
        return event;
    }
    if (input.down != 0) {
        move_down(menu, page, &layout, input.down);
    } else if (input.right != 0 && is_adjustable(&page->rows[menu->row])) {
        input.accept = true;
    } else if (input.right != 0) {
        move_right(menu, page, &layout, input.right);
    }
    menu_lay_out(menu, page, ui, &layout);

    const Row *row = &page->rows[menu->row];
    event.id = row->id;
    if (input.accept && row->kind != ROW_FACT) {
        event.response = row->disabled ? RESPONSE_REFUSED : RESPONSE_CHOSEN;
    } else if (menu->row != before) {
        event.response = RESPONSE_MOVED;
    }
    return event;
}
