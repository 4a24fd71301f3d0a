/* Our proportional pixel font and its icons, read from data/font.txt. Sizes are in font pixels. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FONT_CAP_HEIGHT = 7,
    FONT_HEIGHT = 9, /* with descenders */
    FONT_LINE = 11,  /* from one line to the next */
    GLYPH_COUNT = 128,
};

/* Icons are characters, so that they can stand in any string. */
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
#define ICON_CRAWLER "\030"
#define ICON_BRUTE "\031"
#define ICON_KEEPER "\032"
#define ICON_LEAPER "\033"
#define ICON_MASON "\034"
#define ICON_DOT "\035"
#define ICON_TICK "\036"
#define ICON_ELLIPSIS "\177"

/* Takes no room: turns the accent colour on or off. */
#define ACCENT "\037"

/* Bold shows lower case as capitals. In each face all figures have one width. */
typedef enum { FACE_PLAIN, FACE_BOLD, FACE_COUNT } Typeface;

/* Rows for stage_bitmap, cut to those that hold ink. */
typedef struct {
    uint16_t ink[FONT_HEIGHT];
    uint16_t outline[FONT_HEIGHT + 2]; /* the ink grown by one pixel on every side */
    int8_t top;                        /* of the ink, from the top of a capital */
    uint8_t height;
    uint8_t advance; /* its width and the gap after it */
} Glyph;

typedef struct {
    Glyph glyphs[FACE_COUNT][GLYPH_COUNT];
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

/* Of the first `length` bytes of `text`, on one line. */
int32_t font_width(const Font *font, Typeface face, const char *text, int32_t length);

/* How many bytes of `text` fit in `width`, stopping at a newline. */
int32_t font_fit(const Font *font, Typeface face, const char *text, int32_t width);

/* As font_fit, but it ends between words where it can, keeps an icon with its word, and takes at
 * least one letter. */
int32_t font_break(const Font *font, Typeface face, const char *text, int32_t width);
