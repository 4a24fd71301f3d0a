#include "app/speedrun/control_bar.h"

#include "base/integer.h"

enum { MARGIN = 5, LINE = 14, TIMELINE_HEIGHT = 11, KEY_GAP = 7, BAND_HEIGHT_MIN = 23 };

void control_bar_add(ControlBar *bar, ControlName name, const char *meaning, MenuPress press) {
    if (bar->key_count < CONTROL_BAR_KEY_MAX && (name.text[0] != '\0' || press != MENU_NONE)) {
        bar->keys[bar->key_count++] = (ControlBarKey){name, meaning, press, RECT_NONE};
    }
}

static int32_t key_width(const UiCanvas *ui, const ControlBarKey *key) {
    int32_t cap = key->name.text[0] != '\0' ? ui_key_width(ui, key->name.text) : 0;
    int32_t words = ui_text_width(ui, key->meaning, FACE_PLAIN);
    return cap + (words > 0 ? 3 + words + KEY_GAP : 1);
}

/* Of the keys from `first` to the next with a meaning, which stay on one line. */
static int32_t group_width(const ControlBar *bar, const UiCanvas *ui, int32_t first, int32_t *end) {
    int32_t width = 0;
    *end = first;
    do {
        width += key_width(ui, &bar->keys[(*end)++]);
    } while (*end < bar->key_count && bar->keys[*end - 1].meaning[0] == '\0');
    return width;
}

/* Centres on one line as many keys as fit, from `first`. Returns the first that is left. */
static int32_t fill_line(ControlBar *bar, const UiCanvas *ui, int32_t first, int32_t top) {
    int32_t end = first;
    int32_t width = -KEY_GAP;
    while (end < bar->key_count) {
        int32_t next;
        int32_t wider = width + group_width(bar, ui, end, &next);
        if (end > first && wider > ui->width - 4) {
            break;
        }
        width = wider;
        end = next;
    }
    for (int32_t i = first, x = (ui->width - width) / 2; i < end; i++) {
        bar->keys[i].box = rect_at(x, top, key_width(ui, &bar->keys[i]), LINE);
        x = bar->keys[i].box.right;
    }
    return end;
}

void control_bar_lay_out(ControlBar *bar, const UiCanvas *ui) {
    int32_t height = bar->indexed ? TIMELINE_HEIGHT + 2 : 3;
    for (int32_t next = 0; next < bar->key_count; height += LINE) {
        next = fill_line(bar, ui, next, height);
    }
    /* However little it holds, it hides the whole of the meters that it lies on. */
    int32_t spare = int_max(BAND_HEIGHT_MIN - height, 0);
    bar->band = (Rect){0, ui->height - height - spare, ui->width + 1, ui->height + 1};
    for (int32_t i = 0; i < bar->key_count; i++) {
        bar->keys[i].box = rect_moved(bar->keys[i].box, 0, bar->band.top + spare / 2);
    }
    bar->timeline = rect_at(MARGIN, bar->band.top + 2, ui->width - 2 * MARGIN, TIMELINE_HEIGHT);
}

static int32_t x_of(const ControlBar *bar, int32_t ticks) {
    int64_t width = bar->timeline.right - bar->timeline.left;
    return bar->timeline.left + (int32_t)(ticks * width / playback_length(bar->indexed->playback));
}

int32_t control_bar_ticks_at(const ControlBar *bar, int32_t x) {
    int32_t width = bar->timeline.right - bar->timeline.left;
    int64_t along = int_clamp(x - bar->timeline.left, 0, width);
    return (int32_t)(along * playback_length(bar->indexed->playback) / width);
}

/* A notch ends each wave, and a post each island. */
static void draw_timeline(const ControlBar *bar, const UiCanvas *ui) {
    const Theme *theme = ui->theme;
    const IndexedReplay *indexed = bar->indexed;
    Rect track = rect_inset(bar->timeline, 0, 4);
    int32_t head = x_of(bar, playback_match(indexed->playback)->state.now);
    ui_rounded(ui, rect_inset(track, -1, -1), COLOUR_EDGE);
    ui_rect(ui, track, theme->rim_shade);
    ui_rect(ui, (Rect){track.left, track.top, head, track.bottom}, theme->gold_lower);
    ui_rect(ui, (Rect){track.left, track.top, head, track.top + 1}, theme->gold);
    for (int32_t i = 0; i < indexed->split_count; i++) {
        Rect notch =
            rect_at(x_of(bar, indexed->segment_ends[i]), track.top, 1, track.bottom - track.top);
        if (split_list_segment(&indexed->replay.rules, indexed->replay.setup, i).ends_island) {
            ui_rect(ui, rect_inset(notch, 0, -2), theme->quiet);
        } else if (indexed->segment_ends[i] > 0) {
            ui_rect(ui, notch, COLOUR_EDGE);
        }
    }
    Rect knob = rect_at(head - 1, track.top - 2, 3, 7);
    ui_rounded(ui, rect_inset(knob, -1, -1), COLOUR_EDGE);
    ui_rect(ui, knob, theme->text);
}

void control_bar_draw(const ControlBar *bar, const UiCanvas *ui) {
    const Theme *theme = ui->theme;
    Rect band = bar->band;
    ui_rect(ui, band, theme->panel);
    ui_rect(ui, (Rect){band.left, band.top - 1, band.right, band.top}, COLOUR_EDGE);
    ui_rect(ui, (Rect){band.left, band.top, band.right, band.top + 1}, theme->rim);
    if (bar->indexed) {
        draw_timeline(bar, ui);
    }
    for (int32_t i = 0; i < bar->key_count; i++) {
        const ControlBarKey *key = &bar->keys[i];
        int32_t x = key->box.left;
        int32_t y = key->box.top + 3;
        x += key->name.text[0] != '\0' ? ui_key(ui, x, y, key->name.text) : 0;
        ui_text(ui, x + 3, y, key->meaning, (TextStyle){.colour = theme->text});
    }
}

MenuPress control_bar_press_at(const ControlBar *bar, int32_t x, int32_t y) {
    for (int32_t i = 0; i < bar->key_count; i++) {
        if (rect_has_pixel(bar->keys[i].box, x, y)) {
            return bar->keys[i].press;
        }
    }
    return MENU_NONE;
}
