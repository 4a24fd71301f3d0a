#include "ui/pen.h"

#include "base/integer.h"

#include <string.h>

enum { LOWER_FROM = 4 /* the row of a capital where TextStyle.lower starts */ };

/* Part of a line of text. */
typedef struct {
    const char *text;
    int32_t length;
    bool accented; /* at its start */
} Run;

Pen pen_make(const Font *font, int32_t width, int32_t height, bool large_text, bool high_contrast) {
    int32_t scale = int_max(1, int_min(width / 300, height / 225));
    if (large_text) {
        int32_t most = int_min(width / PEN_WIDTH_MIN, height / PEN_HEIGHT_MIN);
        scale = int_min(most, scale + (scale + 3) / 4);
    }
    return (Pen){NULL, font, theme_get(high_contrast), width / scale, height / scale, scale};
}

void pen_rect(const Pen *pen, Rect rect, Colour colour) {
    int32_t scale = pen->scale;
    if (rect.right > rect.left && rect.bottom > rect.top) {
        Rect scaled = {rect.left * scale, rect.top * scale, rect.right * scale,
                       rect.bottom * scale};
        stage_rect(pen->stage, scaled, colour);
    }
}

void pen_rounded(const Pen *pen, Rect rect, Colour colour) {
    pen_rect(pen, (Rect){rect.left + 1, rect.top, rect.right - 1, rect.top + 1}, colour);
    pen_rect(pen, rect_inset(rect, 0, 1), colour);
    pen_rect(pen, (Rect){rect.left + 1, rect.bottom - 1, rect.right - 1, rect.bottom}, colour);
}

static void scale_corners(const Pen *pen, const Point *corners, int32_t count, Point *scaled) {
    for (int32_t i = 0; i < count; i++) {
        scaled[i] = (Point){corners[i].x * pen->scale, corners[i].y * pen->scale};
    }
}

void pen_polygon(const Pen *pen, const Point *corners, int32_t count, Colour colour) {
    Point scaled[STAGE_CORNER_MAX];
    scale_corners(pen, corners, count, scaled);
    stage_polygon(pen->stage, scaled, count, colour);
}

void pen_stencilled(const Pen *pen, const Point *corners, int32_t count, Colour colour,
                    Pattern pattern) {
    Point scaled[STAGE_CORNER_MAX];
    scale_corners(pen, corners, count, scaled);
    stage_stencilled(pen->stage, scaled, count, colour, pattern);
}

void pen_panel(const Pen *pen, Rect rect) {
    const Theme *theme = pen->theme;
    Rect rim = rect_inset(rect, 1, 1);
    pen_rounded(pen, (Rect){rect.left, rect.top, rect.right, rect.bottom + 1}, COLOUR_EDGE);
    pen_rounded(pen, rim, theme->rim_shade);
    pen_rect(pen, (Rect){rim.left + 1, rim.top, rim.right - 1, rim.top + 1}, theme->rim);
    pen_rect(pen, rect_inset(rect, 2, 2), theme->panel);
}

void pen_tag(const Pen *pen, Rect rect, Colour rim) {
    pen_rounded(pen, rect, rim);
    pen_rect(pen, rect_inset(rect, 1, 1), pen->theme->well);
}

int32_t pen_text_width(const Pen *pen, const char *text, Typeface face) {
    return font_width(pen->font, face, text, (int32_t)strlen(text));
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

static void draw_outline(const Pen *pen, int32_t left, int32_t top, Run run,
                         const TextStyle *style) {
    int32_t dot = pen->scale * style->zoom;
    for (int32_t i = 0; i < run.length; i++) {
        const Glyph *glyph = font_glyph(pen->font, style->face, run.text[i]);
        if (glyph->height > 0) {
            stage_bitmap(pen->stage, left - dot, top + (glyph->top - 1) * dot, glyph->outline,
                         glyph->height + 2, dot, COLOUR_EDGE);
        }
        left += glyph->advance * dot;
    }
}

/* `left` and `top` are in the frame's pixels. Returns whether the accent is on after the run. */
static bool draw_run(const Pen *pen, int32_t left, int32_t top, Run run, const TextStyle *style) {
    if (style->outlined) {
        draw_outline(pen, left, top, run, style);
    }
    int32_t dot = pen->scale * style->zoom;
    for (int32_t i = 0; i < run.length; i++) {
        const Glyph *glyph = font_glyph(pen->font, style->face, run.text[i]);
        run.accented ^= run.text[i] == ACCENT[0];
        Colour own = run.accented ? pen->theme->gold : icon_colour(pen->theme, run.text[i]);
        bool own_colour = own != 0 && !style->plain_icons;
        int32_t upper = glyph->height;
        if (style->lower != 0 && !own_colour) {
            upper = int_clamp(LOWER_FROM - glyph->top, 0, upper);
        }
        if (upper > 0) {
            stage_bitmap(pen->stage, left, top + glyph->top * dot, glyph->ink, upper, dot,
                         own_colour ? own : style->colour);
        }
        if (upper < glyph->height) {
            stage_bitmap(pen->stage, left, top + (glyph->top + upper) * dot, glyph->ink + upper,
                         glyph->height - upper, dot, style->lower);
        }
        left += glyph->advance * dot;
    }
    return run.accented;
}

static int32_t aligned(int32_t x, int32_t width, Align align) {
    return x - width * (int32_t)align / 2;
}

int32_t pen_text(const Pen *pen, int32_t x, int32_t y, const char *text, TextStyle style) {
    style.zoom = int_max(style.zoom, 1);
    Run run = {text, (int32_t)strlen(text), false};
    int32_t width = font_width(pen->font, style.face, text, run.length) * style.zoom;
    int32_t ellipsis = 0;
    if (style.room > 0 && width > style.room) {
        ellipsis = font_glyph(pen->font, style.face, ICON_ELLIPSIS[0])->advance;
        run.length = font_fit(pen->font, style.face, text, style.room / style.zoom - ellipsis);
        width = (font_width(pen->font, style.face, text, run.length) + ellipsis) * style.zoom;
    }
    x = aligned(x, width, style.align);
    draw_run(pen, x * pen->scale, y * pen->scale, run, &style);
    if (ellipsis > 0) {
        draw_run(pen, (x + width - (ellipsis - 1) * style.zoom) * pen->scale, y * pen->scale,
                 (Run){ICON_ELLIPSIS, 1, false}, &style);
    }
    return width;
}

/* Takes a line off *text, with the space or newline that ended it. */
static Run take_line(const Pen *pen, const char **text, int32_t width) {
    Run run = {*text, font_break(pen->font, FACE_PLAIN, *text, width), false};
    *text += run.length;
    *text += **text == ' ' || **text == '\n';
    return run;
}

static int32_t count_lines(const Pen *pen, const char *text, int32_t width, int32_t *widest) {
    int32_t count = 0;
    *widest = 0;
    for (; *text != '\0'; count++) {
        Run run = take_line(pen, &text, width);
        *widest = int_max(*widest, font_width(pen->font, FACE_PLAIN, run.text, run.length));
    }
    return count;
}

/* Narrows the text for as long as that adds no line, so that no word is left on its own. */
int32_t pen_lines(const Pen *pen, const char *text, int32_t width, int32_t *widest) {
    int32_t narrower;
    int32_t count = count_lines(pen, text, width, &narrower);
    while (widest) {
        *widest = narrower;
        if (count < 2 || narrower < width / 2 ||
            count_lines(pen, text, *widest - 1, &narrower) > count) {
            break;
        }
    }
    return count;
}

void pen_paragraph(const Pen *pen, Rect box, const char *text, TextStyle style) {
    int32_t room = box.right - box.left;
    int32_t x = box.left + room * (int32_t)style.align / 2;
    pen_lines(pen, text, room, &room);
    style.face = FACE_PLAIN;
    style.zoom = 1;
    bool accented = false;
    for (int32_t y = box.top; *text != '\0'; y += FONT_LINE) {
        Run run = take_line(pen, &text, room);
        run.accented = accented;
        int32_t width = font_width(pen->font, FACE_PLAIN, run.text, run.length);
        accented =
            draw_run(pen, aligned(x, width, style.align) * pen->scale, y * pen->scale, run, &style);
    }
}

int32_t pen_key_width(const Pen *pen, const char *name) {
    return pen_text_width(pen, name, FACE_PLAIN) + 6;
}

int32_t pen_key(const Pen *pen, int32_t x, int32_t y, const char *name) {
    const Theme *theme = pen->theme;
    int32_t width = pen_key_width(pen, name);
    pen_rounded(pen, rect_at(x, y - 2, width, FONT_LINE + 1), COLOUR_EDGE);
    pen_rect(pen, rect_at(x + 1, y - 1, width - 2, FONT_LINE - 1), theme->text_lower);
    pen_text(pen, x + 3, y, name, (TextStyle){theme->panel, .plain_icons = true});
    return width;
}
