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
#define ICON_HEART "\x01"
#define ICON_HEART_EMPTY "\x02"
#define ICON_WARDEN "\x03"
#define ICON_LAND "\x04"
#define ICON_GEM "\x05"
#define ICON_CLOCK "\x06"
#define ICON_WARNING "\x07"
#define ICON_LOCK "\x08"
#define ICON_SKULL "\x09"
#define ICON_STRIKE "\x0b"
#define ICON_RAISE "\x0c"
#define ICON_DASH "\x0d"
#define ICON_LEFT "\x0e"
#define ICON_RIGHT "\x0f"
#define ICON_UP "\x10"
#define ICON_DOWN "\x11"
#define ICON_PAD "\x12"
#define ICON_STAR "\x13"
#define ICON_STAR_EMPTY "\x14"
#define ICON_TIMES "\x15"
#define ICON_PAUSE "\x16"
#define ICON_MEDAL "\x17"
#define ICON_CRAWLER "\x18" /* the five enemies, in the order of EnemyKind */
#define ICON_BRUTE "\x19"
#define ICON_KEEPER "\x1a"
#define ICON_LEAPER "\x1b"
#define ICON_MASON "\x1c"
#define ICON_DOT "\x1d"
#define ICON_TICK "\x1e"

/* Rows for stage_bitmap, cut to those that hold ink. */
typedef struct {
    uint16_t ink[FONT_HEIGHT + 1];
    uint16_t outline[FONT_HEIGHT + 3]; /* the ink grown by one pixel on every side */
    int8_t top;                        /* of the ink, from the top of a capital */
    uint8_t height, width;
} Glyph;

typedef struct {
    Glyph glyphs[GLYPH_COUNT];
} Font;

void font_load(Font *font);

/* Bytes that have no glyph show as a question mark. */
const Glyph *font_glyph(const Font *font, char character);

/* Of the first `length` bytes of `text`, on one line. */
int32_t font_width(const Font *font, const char *text, int32_t length);

/* How many bytes of `text` go on a line `width` wide. It breaks at a newline, or else at the last
 * space that fits, or else inside a word. */
int32_t font_break(const Font *font, const char *text, int32_t width);
