#include "ui/menu.h"

enum { SIDE = 4 /* from a row's end to its text */ };

/* The top of capitals that are centred in `box`. */
static int32_t text_top(Rect box) {
    return (box.top + box.bottom - FONT_CAP_HEIGHT) / 2;
}

static void draw_highlight(const UiCanvas *ui, Rect box) {
    const Theme *theme = ui->theme;
    ui_rounded(ui, box, theme->gold);
    ui_rect(ui, (Rect){box.left + 1, box.bottom - 1, box.right - 1, box.bottom}, theme->gold_lower);
}

static void draw_slider(const UiCanvas *ui, const Row *row, Rect box, Colour on, Colour off) {
    int32_t pitch = (box.right - box.left + 1) / row->level_max;
    for (int32_t i = 0; i < row->level_max; i++) {
        int32_t height = i < row->level ? FONT_CAP_HEIGHT : 2;
        ui_rect(ui,
                rect_at(box.left + i * pitch, text_top(box) + FONT_CAP_HEIGHT - height, pitch - 1,
                        height),
                i < row->level ? on : off);
    }
}

/* Returns where the value starts. */
static int32_t draw_value(const UiCanvas *ui, const Row *row, Rect box, TextStyle style,
                          bool selected) {
    const Theme *theme = ui->theme;
    int32_t y = text_top(box);
    TextStyle value = style;
    value.colour = selected || row->disabled ? style.colour : theme->gold;
    if (row->kind == ROW_ENTRY || row->kind == ROW_FACT) {
        value.align = ALIGN_RIGHT;
        value.colour = row->kind == ROW_FACT ? theme->text : value.colour;
        value.room = (box.right - box.left) * 2 / 3;
        return box.right - SIDE - ui_text(ui, box.right - SIDE, y, row->value.text, value);
    }
    Rect area = menu_value_box(ui, row, box);
    style.colour = selected ? style.colour : theme->disabled;
    ui_text(ui, area.left, y, ICON_LEFT, style);
    ui_text(ui, area.right - 4, y, ICON_RIGHT, style);
    if (row->kind == ROW_SLIDER) {
        draw_slider(ui, row, rect_inset(area, 8, 0), value.colour, style.colour);
    } else {
        value.align = ALIGN_CENTRE;
        ui_text(ui, rect_centre_x(area), y, row->value.text, value);
    }
    return area.left;
}

static void draw_card(const UiCanvas *ui, const Row *row, Rect box, TextStyle style) {
    int32_t x = rect_centre_x(box);
    style.align = ALIGN_CENTRE;
    ui_text(ui, x, box.top + 13, row->disabled ? ICON_LOCK : medal_stars(row->level), style);
    if (ui_text_width(ui, row->value.text, FACE_PLAIN) <= box.right - box.left - 2) {
        ui_text(ui, x, box.top + 23, row->value.text, style);
    }
    style.face = FACE_BOLD;
    ui_text(ui, x, box.top + 3, row->label.text, style);
}

/* A bare page's row: a slab of its own, which slides out when selected. */
static void draw_slab(const UiCanvas *ui, const Row *row, Rect box, bool selected) {
    const Theme *theme = ui->theme;
    box.right -= selected ? 0 : 8;
    box.bottom--;
    ui_rounded(ui, box, COLOUR_EDGE);
    box = rect_inset(box, 1, 1);
    TextStyle style = {theme->text, theme->text_lower, .face = FACE_BOLD};
    int32_t x = box.left + SIDE;
    if (selected) {
        draw_highlight(ui, box);
        style = (TextStyle){theme->on_gold, .face = FACE_BOLD};
        x += ui_text(ui, x, text_top(box), ICON_RIGHT, style) + 4;
    } else {
        ui_rect(ui, box, theme->panel);
        ui_rect(ui, (Rect){box.left, box.top, box.right, box.top + 1}, theme->rim_shade);
    }
    ui_text(ui, x, text_top(box), row->label.text, style);
}

static void draw_row(const UiCanvas *ui, const Row *row, Rect box, bool selected, bool shared) {
    const Theme *theme = ui->theme;
    TextStyle style = {.colour = row->disabled ? theme->disabled : theme->text};
    if (shared) {
        box = (Rect){box.left + 1, box.top, box.right - 1, box.bottom - 1};
    } else if (row->kind == ROW_FACT) {
        box.bottom = box.top + FONT_LINE - 1;
    }
    if (selected) {
        draw_highlight(ui, box);
        style = (TextStyle){theme->on_gold, .plain_icons = true};
    } else if (row->marked) {
        ui_tag(ui, box, theme->gold);
    } else if (shared) {
        ui_rounded(ui, box, row->disabled ? theme->well : theme->band);
    }

    int32_t y = text_top(box);
    if (row->kind == ROW_CARD) {
        draw_card(ui, row, box, style);
    } else if (row->kind == ROW_BUTTON) {
        if (selected && !shared) {
            ui_text(ui, box.left + SIDE, y, ICON_RIGHT, style);
            ui_text(ui, box.right - SIDE - 4, y, ICON_LEFT, style);
        }
        style.lower = selected || row->disabled ? 0 : theme->text_lower;
        style.face = FACE_BOLD;
        style.align = ALIGN_CENTRE;
        style.room = box.right - box.left - 2;
        ui_text(ui, rect_centre_x(box), y, row->label.text, style);
    } else {
        int32_t end = draw_value(ui, row, box, style, selected);
        style.colour = row->kind == ROW_FACT ? theme->quiet : style.colour;
        style.room = end - box.left - SIDE - 3;
        ui_text(ui, box.left + SIDE, y, row->label.text, style);
    }
}

static void draw_frame(const Page *page, const Layout *layout, const UiCanvas *ui) {
    const Theme *theme = ui->theme;
    ui_panel(ui, layout->panel);
    Rect title = layout->title;
    if (!rect_is_empty(title)) {
        ui_rect(ui, title, theme->band);
        ui_rect(ui, (Rect){title.left, title.bottom - 1, title.right, title.bottom},
                theme->gold_lower);
        ui_text(ui, rect_centre_x(title), text_top(title) - 1, page->title.text,
                (TextStyle){theme->gold, theme->gold_lower, FACE_BOLD, ALIGN_CENTRE,
                            .outlined = true, .room = title.right - title.left - 4});
    }
    ui_rect(ui, layout->note, theme->well);
}

static void draw_sky(const Page *page, const Layout *layout, const UiCanvas *ui) {
    const Theme *theme = ui->theme;
    Rect heading = layout->heading;
    if (!rect_is_empty(heading)) {
        ui_text(ui, rect_centre_x(heading), heading.top, page->heading.text,
                (TextStyle){theme->gold, theme->gold_lower, FACE_BOLD, ALIGN_CENTRE,
                            (heading.bottom - heading.top) / FONT_HEIGHT, .outlined = true});
    }
    if (!rect_is_empty(layout->caption)) {
        ui_tag(ui, layout->caption, theme->rim_shade);
        ui_text(ui, rect_centre_x(layout->caption), text_top(layout->caption), page->caption.text,
                (TextStyle){theme->text, .align = ALIGN_CENTRE});
    }
}

static void draw_arrow(const UiCanvas *ui, Rect box, const char *arrow) {
    ui_text(ui, rect_centre_x(box), box.top, arrow,
            (TextStyle){ui->theme->text, .align = ALIGN_CENTRE, .outlined = true});
}

static int32_t hint_width(const UiCanvas *ui, const char *key, const char *meaning) {
    return (key[0] ? ui_key_width(ui, key) + 3 : 0) + ui_text_width(ui, meaning, FACE_PLAIN);
}

static void draw_hint(const UiCanvas *ui, int32_t x, int32_t y, const char *key,
                      const char *meaning) {
    if (key[0] != '\0') {
        x += ui_key(ui, x, y, key) + 3;
    }
    ui_text(ui, x, y, meaning, (TextStyle){ui->theme->text, .outlined = true});
}

static void draw_hints(const Page *page, Rect box, const UiCanvas *ui, MenuHints hints) {
    int32_t y = box.top + 3;
    if (ui->theme->backed) {
        ui_rect(ui, rect_inset(box, -1, 0), COLOUR_EDGE);
    }
    if (!page->no_back) {
        draw_hint(ui, 3, y, hints.back, hints.back[0] ? "Back" : ICON_LEFT " Back");
    }
    if (hints.accept[0] != '\0' && page->row_count > 0) {
        draw_hint(ui, box.right - 3 - hint_width(ui, hints.accept, "Select"), y, hints.accept,
                  "Select");
    }
}

void menu_draw(const Menu *menu, const Page *page, const Layout *layout, const UiCanvas *ui,
               MenuHints hints) {
    const Theme *theme = ui->theme;
    bool bare = page->style == PAGE_BARE;
    draw_sky(page, layout, ui);
    if (!bare) {
        draw_frame(page, layout, ui);
    }
    ui_paragraph(ui, rect_moved(layout->text, 0, 2), page->text,
                 (TextStyle){theme->text, .align = ALIGN_CENTRE});
    for (int32_t i = 0; i < page->row_count; i++) {
        const Row *row = &page->rows[i];
        bool shared = row->beside || (i + 1 < page->row_count && row[1].beside);
        bool selected = i == menu->row && row->kind != ROW_FACT;
        if (rect_is_empty(layout->rows[i])) {
            continue;
        }
        if (bare) {
            draw_slab(ui, row, layout->rows[i], selected);
        } else {
            draw_row(ui, row, layout->rows[i], selected, shared);
        }
        if (selected && row->note) {
            ui_paragraph(ui, rect_inset(layout->note, 5, 3), row->note,
                         (TextStyle){theme->quiet, .align = ALIGN_CENTRE});
        }
    }
    if (menu->scroll > 0) {
        draw_arrow(ui, layout->earlier, ICON_UP);
    }
    if (menu->scroll + layout->lines_shown < layout->line_count) {
        draw_arrow(ui, layout->later, ICON_DOWN);
    }
    draw_hints(page, layout->hints, ui, hints);
}
