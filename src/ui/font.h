/* data/font.txt has our proportional pixel font and its icons. Sizes are in font pixels. */
#pragma once

#include "base/icon.h"
#include "base/short_string.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    FONT_CAP_HEIGHT = 7,
    FONT_HEIGHT = 9, /* This includes descenders. */
    FONT_LINE = 11,  /* This is the distance from one line to the next. */
    GLYPH_COUNT = 128,
    NAMED_ICON_MAX = 64,
};

/* These icons are single characters. Any other icon in the font needs no code: see ICON_NAMED. */
#define ICON_HEART "\001"
#define ICON_HEART_EMPTY "\002"
#define ICON_WARDEN "\003"
#define ICON_LAND "\004"
#define ICON_GEM "\005"
#define ICON_CLOCK "\006"
#define ICON_WARNING "\007"
#define ICON_LOCK "\010"
#define ICON_SKULL "\011"
#define ICON_STRIKE "\013"
#define ICON_RAISE "\014"
#define ICON_DASH "\015"
#define ICON_LEFT "\016"
#define ICON_RIGHT "\017"
#define ICON_UP "\020"
#define ICON_DOWN "\021"
#define ICON_PAD "\022"
#define ICON_STAR "\023"
#define ICON_STAR_EMPTY "\024"
#define ICON_TIMES "\025"
#define ICON_PAUSE "\026"
#define ICON_MEDAL "\027"
#define ICON_LURE "\032"
#define ICON_DOT "\035"
#define ICON_TICK "\036"
#define ICON_ELLIPSIS "\177"

#define ICON_BEDROCK ICON_NAMED("bedrock")
#define ICON_SHRINE ICON_NAMED("shrine")
#define ICON_BRITTLE ICON_NAMED("brittle")
#define ICON_EMBER ICON_NAMED("ember")
#define ICON_STREAK ICON_NAMED("streak")
#define ICON_RETRY ICON_NAMED("retry")

/* This character takes no room, and turns the accent colour on or off. */
#define ACCENT "\037"

/* Bold shows lower case as capitals. In each face all figures have one width. */
typedef enum { FACE_PLAIN, FACE_BOLD, FACE_COUNT } Typeface;

/* A glyph has rows for stage_bitmap, cut to those that hold ink. */
typedef struct {
    uint16_t ink[FONT_HEIGHT];
    uint16_t outline[FONT_HEIGHT + 2]; /* This is the ink, grown by one pixel on every side. */
    int8_t top;                        /* The ink starts this far below the top of a capital. */
    uint8_t height;
    uint8_t advance; /* This is the width plus the gap after the glyph. */
} Glyph;

typedef struct {
    Glyph glyphs[FACE_COUNT][GLYPH_COUNT];
    Glyph icons[NAMED_ICON_MAX];
    ShortString icon_names[NAMED_ICON_MAX];
    int32_t icon_count;
} Font;

void font_load(Font *font);

/* A letter outside ASCII, in UTF-8, shows as one question mark. */
static inline const Glyph *font_glyph(const Font *font, Typeface face, char character) {
    uint8_t code = (uint8_t)character;
    if (code >= GLYPH_COUNT) {
        code = code >= 0xC0 ? '?' : 0;
    }
    return &font->glyphs[face][code];
}

/* Returns the glyph that starts `text`, which may be a named icon. *size gets its bytes. */
const Glyph *font_decode(const Font *font, Typeface face, const char *text, int32_t *size);

/* Returns the glyph at *text, and moves *text to the next glyph. */
static inline const Glyph *font_next(const Font *font, Typeface face, const char **text) {
    const Glyph *glyphs = font->glyphs[face];
    if (__builtin_expect((signed char)**text >= ' ', true)) {
        return &glyphs[(uint8_t) * (*text)++];
    }
    int32_t size;
    const Glyph *glyph = font_decode(font, face, *text, &size);
    *text += size;
    return glyph;
}

/* Returns the width of the first `length` bytes of `text`, on one line. */
int32_t font_width(const Font *font, Typeface face, const char *text, int32_t length);

/* Returns how many bytes of `text` fit in `width`, stopping at a newline. */
int32_t font_fit(const Font *font, Typeface face, const char *text, int32_t width);

/* Works as font_fit does, but ends between words where it can, keeps an icon with its word, and
 * takes at least one glyph. */
int32_t font_break(const Font *font, Typeface face, const char *text, int32_t width);
