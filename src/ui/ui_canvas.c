#include "ui/ui_canvas.h"

#include "base/integer.h"

#include <string.h>

enum { LOWER_FROM = 4 /* the row of a capital where TextStyle.lower starts */ };

/* Part of a line of text. */
typedef struct {
    const char *text;
    int32_t length;
    bool accented; /* at its start */
} TextSpan;

UiCanvas ui_canvas(const Font *font, int32_t width, int32_t height, bool large_text,
                   bool high_contrast) {
    int32_t scale = int_max(1, int_min(width / 300, height / 225));
    if (large_text) {
        int32_t most = int_min(width / UI_WIDTH_MIN, height / UI_HEIGHT_MIN);
        scale = int_min(most, scale + (scale + 3) / 4);
    }
    return (UiCanvas){NULL, font, theme_get(high_contrast), width / scale, height / scale, scale};
}

void ui_rect(const UiCanvas *ui, Rect rect, Colour colour) {
    int32_t scale = ui->scale;
    if (!rect_is_empty(rect)) {
        Rect scaled = {rect.left * scale, rect.top * scale, rect.right * scale,
                       rect.bottom * scale};
        stage_rect(ui->stage, scaled, colour);
    }
}

void ui_rounded(const UiCanvas *ui, Rect rect, Colour colour) {
    ui_rect(ui, (Rect){rect.left + 1, rect.top, rect.right - 1, rect.top + 1}, colour);
    ui_rect(ui, rect_inset(rect, 0, 1), colour);
    ui_rect(ui, (Rect){rect.left + 1, rect.bottom - 1, rect.right - 1, rect.bottom}, colour);
}

void ui_polygon(const UiCanvas *ui, const Point *corners, int32_t count, Colour colour,
                Pattern pattern) {
    Point scaled[STAGE_CORNER_MAX];
    for (int32_t i = 0; i < count; i++) {
        scaled[i] = (Point){corners[i].x * ui->scale, corners[i].y * ui->scale};
    }
    if (pattern == PATTERN_SOLID) {
        stage_polygon(ui->stage, scaled, count, colour);
    } else {
        stage_stencilled(ui->stage, scaled, count, colour, pattern);
    }
}

void ui_panel(const UiCanvas *ui, Rect rect) {
    const Theme *theme = ui->theme;
    Rect rim = rect_inset(rect, 1, 1);
    ui_rounded(ui, (Rect){rect.left, rect.top, rect.right, rect.bottom + 1}, COLOUR_EDGE);
    ui_rounded(ui, rim, theme->rim_shade);
    ui_rect(ui, (Rect){rim.left + 1, rim.top, rim.right - 1, rim.top + 1}, theme->rim);
    ui_rect(ui, rect_inset(rect, 2, 2), theme->panel);
}

void ui_tag(const UiCanvas *ui, Rect rect, Colour rim) {
    ui_rounded(ui, rect, rim);
    ui_rect(ui, rect_inset(rect, 1, 1), ui->theme->well);
}

int32_t ui_text_width(const UiCanvas *ui, const char *text, Typeface face) {
    return font_width(ui->font, face, text, (int32_t)strlen(text));
}

/* 0 for a character with no colour of its own. */
static Colour icon_colour(const Theme *theme, char character) {
    if (character >= ' ') {
        return 0;
    }
    if (strchr(ICON_HEART ICON_WARNING, character)) {
        return theme->danger;
    }
    if (strchr(ICON_GEM ICON_STAR ICON_MEDAL, character)) {
        return theme->gold;
    }
    if (character == ICON_STAR_EMPTY[0]) {
        return theme->disabled;
    }
    if (character == ICON_LAND[0]) {
        return theme->land;
    }
    return character == ICON_WARDEN[0] ? theme->warden : 0;
}

static void draw_outline(const UiCanvas *ui, int32_t left, int32_t top, TextSpan span,
                         const TextStyle *style) {
    int32_t dot = ui->scale * style->zoom;
    for (const char *at = span.text; at < span.text + span.length;) {
        const Glyph *glyph = font_next(ui->font, style->face, &at);
        if (glyph->height > 0) {
            stage_bitmap(ui->stage, left - dot, top + (glyph->top - 1) * dot, glyph->outline,
                         glyph->height + 2, dot, COLOUR_EDGE);
        }
        left += glyph->advance * dot;
    }
}

/* `left` and `top` are in the frame's pixels. Returns whether the accent is on after the span. */
static bool draw_span(const UiCanvas *ui, int32_t left, int32_t top, TextSpan span,
                      const TextStyle *style) {
    if (style->outlined) {
        draw_outline(ui, left, top, span, style);
    }
    int32_t dot = ui->scale * style->zoom;
    for (const char *at = span.text; at < span.text + span.length;) {
        span.accented ^= *at == ACCENT[0];
        Colour own = span.accented ? ui->theme->gold : icon_colour(ui->theme, *at);
        const Glyph *glyph = font_next(ui->font, style->face, &at);
        bool own_colour = own != 0 && !style->plain_icons;
        int32_t upper = glyph->height;
        if (style->lower != 0 && !own_colour) {
            upper = int_clamp(LOWER_FROM - glyph->top, 0, upper);
        }
        if (upper > 0) {
            stage_bitmap(ui->stage, left, top + glyph->top * dot, glyph->ink, upper, dot,
                         own_colour ? own : style->colour);
        }
        if (upper < glyph->height) {
            stage_bitmap(ui->stage, left, top + (glyph->top + upper) * dot, glyph->ink + upper,
                         glyph->height - upper, dot, style->lower);
        }
        left += glyph->advance * dot;
    }
    return span.accented;
}

static int32_t aligned(int32_t x, int32_t width, Align align) {
    return x - width * (int32_t)align / 2;
}

int32_t ui_text(const UiCanvas *ui, int32_t x, int32_t y, const char *text, TextStyle style) {
    style.zoom = int_max(style.zoom, 1);
    TextSpan span = {text, (int32_t)strlen(text), false};
    int32_t width = font_width(ui->font, style.face, text, span.length) * style.zoom;
    int32_t ellipsis = 0;
    if (style.room > 0 && width > style.room) {
        ellipsis = font_glyph(ui->font, style.face, ICON_ELLIPSIS[0])->advance;
        span.length = font_fit(ui->font, style.face, text, style.room / style.zoom - ellipsis);
        width = (font_width(ui->font, style.face, text, span.length) + ellipsis) * style.zoom;
    }
    x = aligned(x, width, style.align);
    draw_span(ui, x * ui->scale, y * ui->scale, span, &style);
    if (ellipsis > 0) {
        draw_span(ui, (x + width - (ellipsis - 1) * style.zoom) * ui->scale, y * ui->scale,
                  (TextSpan){ICON_ELLIPSIS, 1, false}, &style);
    }
    return width;
}

/* Takes a line off *text, with the space or newline that ended it. */
static TextSpan take_line(const UiCanvas *ui, const char **text, int32_t width) {
    TextSpan span = {*text, font_break(ui->font, FACE_PLAIN, *text, width), false};
    *text += span.length;
    *text += **text == ' ' || **text == '\n';
    return span;
}

static int32_t count_lines(const UiCanvas *ui, const char *text, int32_t width, int32_t *widest) {
    int32_t count = 0;
    *widest = 0;
    for (; *text != '\0'; count++) {
        TextSpan span = take_line(ui, &text, width);
        *widest = int_max(*widest, font_width(ui->font, FACE_PLAIN, span.text, span.length));
    }
    return count;
}

/* Narrows the text for as long as that adds no line, so that no word is left on its own. */
int32_t ui_lines(const UiCanvas *ui, const char *text, int32_t width, int32_t *widest) {
    int32_t narrower;
    int32_t count = count_lines(ui, text, width, &narrower);
    while (widest) {
        *widest = narrower;
        if (count < 2 || narrower < width / 2 ||
            count_lines(ui, text, *widest - 1, &narrower) > count) {
            break;
        }
    }
    return count;
}

void ui_paragraph(const UiCanvas *ui, Rect box, const char *text, TextStyle style) {
    int32_t room = box.right - box.left;
    int32_t x = box.left + room * (int32_t)style.align / 2;
    ui_lines(ui, text, room, &room);
    style.face = FACE_PLAIN;
    style.zoom = 1;
    bool accented = false;
    for (int32_t y = box.top; *text != '\0'; y += FONT_LINE) {
        TextSpan span = take_line(ui, &text, room);
        span.accented = accented;
        int32_t width = font_width(ui->font, FACE_PLAIN, span.text, span.length);
        accented =
            draw_span(ui, aligned(x, width, style.align) * ui->scale, y * ui->scale, span, &style);
    }
}

int32_t ui_key_width(const UiCanvas *ui, const char *name) {
    return ui_text_width(ui, name, FACE_PLAIN) + 6;
}

int32_t ui_key(const UiCanvas *ui, int32_t x, int32_t y, const char *name) {
    const Theme *theme = ui->theme;
    int32_t width = ui_key_width(ui, name);
    ui_rounded(ui, rect_at(x, y - 2, width, FONT_LINE + 1), COLOUR_EDGE);
    ui_rect(ui, rect_at(x + 1, y - 1, width - 2, FONT_LINE - 1), theme->text_lower);
    ui_text(ui, x + 3, y, name, (TextStyle){theme->panel, .plain_icons = true});
    return width;
}
