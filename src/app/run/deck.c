#include "app/run/deck.h"

#include "base/integer.h"

enum { MARGIN = 5, LINE = 14, TIMELINE_HEIGHT = 11, KEY_GAP = 7, BAND_HEIGHT_MIN = 23 };

void deck_add(Deck *deck, ControlName name, const char *meaning, MenuPress press) {
    if (deck->key_count < DECK_KEY_MAX && (name.text[0] != '\0' || press != MENU_NONE)) {
        deck->keys[deck->key_count++] = (DeckKey){name, meaning, press, RECT_NONE};
    }
}

static int32_t key_width(const Pen *pen, const DeckKey *key) {
    int32_t cap = key->name.text[0] != '\0' ? pen_key_width(pen, key->name.text) : 0;
    int32_t words = pen_text_width(pen, key->meaning, FACE_PLAIN);
    return cap + (words > 0 ? 3 + words + KEY_GAP : 1);
}

/* Of the keys from `first` to the next with a meaning, which stay on one line. */
static int32_t group_width(const Deck *deck, const Pen *pen, int32_t first, int32_t *end) {
    int32_t width = 0;
    *end = first;
    do {
        width += key_width(pen, &deck->keys[(*end)++]);
    } while (*end < deck->key_count && deck->keys[*end - 1].meaning[0] == '\0');
    return width;
}

/* Centres on one line as many keys as fit, from `first`. Returns the first that is left. */
static int32_t fill_line(Deck *deck, const Pen *pen, int32_t first, int32_t top) {
    int32_t end = first;
    int32_t width = -KEY_GAP;
    while (end < deck->key_count) {
        int32_t next;
        int32_t wider = width + group_width(deck, pen, end, &next);
        if (end > first && wider > pen->width - 4) {
            break;
        }
        width = wider;
        end = next;
    }
    for (int32_t i = first, x = (pen->width - width) / 2; i < end; i++) {
        deck->keys[i].box = rect_at(x, top, key_width(pen, &deck->keys[i]), LINE);
        x = deck->keys[i].box.right;
    }
    return end;
}

void deck_lay_out(Deck *deck, const Pen *pen) {
    int32_t height = deck->reel ? TIMELINE_HEIGHT + 2 : 3;
    for (int32_t next = 0; next < deck->key_count; height += LINE) {
        next = fill_line(deck, pen, next, height);
    }
    /* However little it holds, it hides the whole of the meters that it lies on. */
    int32_t spare = int_max(BAND_HEIGHT_MIN - height, 0);
    deck->band = (Rect){0, pen->height - height - spare, pen->width + 1, pen->height + 1};
    for (int32_t i = 0; i < deck->key_count; i++) {
        deck->keys[i].box = rect_moved(deck->keys[i].box, 0, deck->band.top + spare / 2);
    }
    deck->timeline = rect_at(MARGIN, deck->band.top + 2, pen->width - 2 * MARGIN, TIMELINE_HEIGHT);
}

static int32_t x_of(const Deck *deck, int32_t ticks) {
    int64_t width = deck->timeline.right - deck->timeline.left;
    return deck->timeline.left + (int32_t)(ticks * width / playback_length(deck->reel->playback));
}

int32_t deck_ticks_at(const Deck *deck, int32_t x) {
    int32_t width = deck->timeline.right - deck->timeline.left;
    int64_t along = int_clamp(x - deck->timeline.left, 0, width);
    return (int32_t)(along * playback_length(deck->reel->playback) / width);
}

/* A notch ends each wave, and a post each island. */
static void draw_timeline(const Deck *deck, const Pen *pen) {
    const Theme *theme = pen->theme;
    const Reel *reel = deck->reel;
    Rect bar = rect_inset(deck->timeline, 0, 4);
    int32_t head = x_of(deck, playback_match(reel->playback)->state.now);
    pen_rounded(pen, rect_inset(bar, -1, -1), COLOUR_EDGE);
    pen_rect(pen, bar, theme->rim_shade);
    pen_rect(pen, (Rect){bar.left, bar.top, head, bar.bottom}, theme->gold_lower);
    pen_rect(pen, (Rect){bar.left, bar.top, head, bar.top + 1}, theme->gold);
    for (int32_t i = 0; i < reel->split_count; i++) {
        Rect notch = rect_at(x_of(deck, reel->leg_ends[i]), bar.top, 1, bar.bottom - bar.top);
        if (course_leg(&reel->replay.rules, reel->replay.setup, i).ends_island) {
            pen_rect(pen, rect_inset(notch, 0, -2), theme->quiet);
        } else if (reel->leg_ends[i] > 0) {
            pen_rect(pen, notch, COLOUR_EDGE);
        }
    }
    Rect knob = rect_at(head - 1, bar.top - 2, 3, 7);
    pen_rounded(pen, rect_inset(knob, -1, -1), COLOUR_EDGE);
    pen_rect(pen, knob, theme->text);
}

void deck_draw(const Deck *deck, const Pen *pen) {
    const Theme *theme = pen->theme;
    Rect band = deck->band;
    pen_rect(pen, band, theme->panel);
    pen_rect(pen, (Rect){band.left, band.top - 1, band.right, band.top}, COLOUR_EDGE);
    pen_rect(pen, (Rect){band.left, band.top, band.right, band.top + 1}, theme->rim);
    if (deck->reel) {
        draw_timeline(deck, pen);
    }
    for (int32_t i = 0; i < deck->key_count; i++) {
        const DeckKey *key = &deck->keys[i];
        int32_t x = key->box.left;
        int32_t y = key->box.top + 3;
        x += key->name.text[0] != '\0' ? pen_key(pen, x, y, key->name.text) : 0;
        pen_text(pen, x + 3, y, key->meaning, (TextStyle){.colour = theme->text});
    }
}

MenuPress deck_press_at(const Deck *deck, int32_t x, int32_t y) {
    for (int32_t i = 0; i < deck->key_count; i++) {
        if (rect_has_pixel(deck->keys[i].box, x, y)) {
            return deck->keys[i].press;
        }
    }
    return MENU_NONE;
}
