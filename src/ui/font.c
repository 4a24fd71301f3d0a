#include "ui/font.h"

#include "base/data.h"
#include "base/integer.h"

#include <stdlib.h>
#include <string.h>

enum { STRIP_MAX = 32 };

/* A strip holds the glyphs that are drawn side by side in the file. */
typedef struct {
    Glyph *glyphs[STRIP_MAX];
    int32_t count;
    int32_t y; /* of the next row */
} Strip;

static Glyph *glyph_named(Font *font, Typeface face, Slice name) {
    const char *equals = memchr(name.start, '=', (size_t)name.length);
    if (name.length == 1 || equals) {
        long code = name.length == 1 ? name.start[0] : strtol(equals + 1, NULL, 8);
        return &font->glyphs[face][code];
    }
    data_require(font->icon_count < NAMED_ICON_MAX, &(Error){"font.txt: raise NAMED_ICON_MAX"});
    font->icon_names[font->icon_count] =
        string_format(ICON_NAMED("%.*s"), (int)name.length, name.start);
    return &font->icons[font->icon_count++];
}

static void strip_begin(Strip *strip, Font *font, Slice line) {
    Slice kind = slice_word(&line);
    Typeface face = slice_is(kind, "bold") ? FACE_BOLD : FACE_PLAIN;
    *strip = (Strip){.y = slice_is(kind, "icons") ? -1 : 0};
    for (Slice name = slice_word(&line); name.length > 0; name = slice_word(&line)) {
        strip->glyphs[strip->count++] = glyph_named(font, face, name);
    }
}

static void glyph_add_row(Glyph *glyph, int32_t y, Slice picture) {
    uint32_t bits = 0;
    for (int32_t x = 0; x < picture.length; x++) {
        bits |= (uint32_t)(picture.start[x] == '#') << x;
    }
    glyph->advance = (uint8_t)(picture.length + 1);
    if (bits == 0) {
        return;
    }
    if (glyph->height == 0) {
        glyph->top = (int8_t)y;
    }
    int32_t row = y - glyph->top;
    glyph->ink[row] = (uint16_t)bits;
    glyph->height = (uint8_t)(row + 1);
    for (int32_t below = 0; below < 3; below++) {
        glyph->outline[row + below] |= (uint16_t)(bits | bits << 1 | bits << 2);
    }
}

static void fill_in_bold(Font *font) {
    Glyph *bold = font->glyphs[FACE_BOLD];
    for (int32_t code = 0; code < GLYPH_COUNT; code++) {
        if (code >= 'a' && code <= 'z') {
            bold[code] = bold[code - 'a' + 'A'];
        } else if (bold[code].advance == 0) {
            bold[code] = font->glyphs[FACE_PLAIN][code];
        }
    }
}

void font_load(Font *font) {
    memset(font, 0, sizeof *font);
    Lines lines;
    Error unused;
    lines_open(&lines, data_file("font.txt"), &unused);
    Strip strip = {0};
    for (Slice line; lines_next(&lines, &line);) {
        if (line.length == 0 || line.start[0] == ';') {
            continue;
        }
        if (line.start[0] != '.' && line.start[0] != '#') {
            strip_begin(&strip, font, line);
            continue;
        }
        for (int32_t i = 0; i < strip.count; i++) {
            glyph_add_row(strip.glyphs[i], strip.y, slice_word(&line));
        }
        strip.y++;
    }
    fill_in_bold(font);
}

const Glyph *font_decode(const Font *font, Typeface face, const char *text, int32_t *size) {
    for (int32_t i = 0; text[0] == ICON_NAME_START[0] && i < font->icon_count; i++) {
        *size = (int32_t)strlen(font->icon_names[i].text);
        if (strncmp(text, font->icon_names[i].text, (size_t)*size) == 0) {
            return &font->icons[i];
        }
    }
    *size = 1;
    return font_glyph(font, face, text[0]);
}

int32_t font_width(const Font *font, Typeface face, const char *text, int32_t length) {
    int32_t width = 0;
    for (const char *end = text + length; text < end;) {
        width += font_next(font, face, &text)->advance;
    }
    return int_max(width - 1, 0);
}

int32_t font_fit(const Font *font, Typeface face, const char *text, int32_t width) {
    const char *end = text;
    for (const char *next = text; *next != '\0' && *next != '\n'; end = next) {
        width -= font_next(font, face, &next)->advance;
        if (width < -1) {
            break;
        }
    }
    return (int32_t)(end - text);
}

static bool is_icon(char character) {
    return (uint8_t)character < (uint8_t)ACCENT[0];
}

int32_t font_break(const Font *font, Typeface face, const char *text, int32_t width) {
    int32_t fits = font_fit(font, face, text, width);
    if (text[fits] == '\0' || text[fits] == '\n') {
        return fits;
    }
    for (int32_t length = fits; length > 0; length--) {
        if (text[length] == ' ' && !is_icon(text[length - 1])) {
            return length;
        }
    }
    int32_t first;
    font_decode(font, face, text, &first);
    return int_max(fits, first);
}
