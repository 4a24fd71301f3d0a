/* A UiCanvas draws text, boxes and panels on a stage. It measures in font pixels, which a whole
 * number scales to the frame's pixels. The shapes go to the stage item that was named last. */
#pragma once

#include "raster/rect.h"
#include "raster/stage.h"
#include "ui/font.h"
#include "ui/theme.h"

/* No canvas is smaller than this, so every layout must fit this size. */
enum { UI_WIDTH_MIN = 160, UI_HEIGHT_MIN = 120 };

typedef struct {
    Stage *stage; /* This may be NULL if the canvas is only used to measure. */
    const Font *font;
    const Theme *theme;
    int32_t width, height;
    int32_t scale; /* One font pixel is this many frame pixels wide. */
} UiCanvas;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Colour colour;
    Colour lower; /* The letters' lower half has this colour, unless it is 0. */
    Typeface face;
    Align align;
    int32_t zoom;     /* A zoom of 0 counts as 1. */
    bool outlined;    /* A dark outline makes the text readable on any background. */
    bool plain_icons; /* Icons and accents take `colour` in place of their own. */
    int32_t room;     /* Wider text is cut and ends in an ellipsis. 0 means no limit. */
} TextStyle;

/* Returns a canvas for a frame of this size. The caller sets its stage. */
UiCanvas ui_canvas(const Font *font, int32_t width, int32_t height, bool large_text,
                   bool high_contrast);

static inline Rect rect_at(int32_t x, int32_t y, int32_t width, int32_t height) {
    return (Rect){x, y, x + width, y + height};
}

static inline Rect rect_inset(Rect rect, int32_t x, int32_t y) {
    return (Rect){rect.left + x, rect.top + y, rect.right - x, rect.bottom - y};
}

static inline bool rect_has_pixel(Rect rect, int32_t x, int32_t y) {
    return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}

static inline int32_t rect_centre_x(Rect rect) {
    return (rect.left + rect.right) / 2;
}

void ui_rect(const UiCanvas *ui, Rect rect, Colour colour);

/* Draws a rectangle without its four corner pixels. */
void ui_rounded(const UiCanvas *ui, Rect rect, Colour colour);

/* Draws a convex, clockwise polygon. Its corners are in sixteenths of a font pixel. */
void ui_polygon(const UiCanvas *ui, const Point *corners, int32_t count, Colour colour,
                Pattern pattern);

/* Draws a bevelled panel to write on. Its face starts 2 pixels inside `rect`. */
void ui_panel(const UiCanvas *ui, Rect rect);

/* Draws a small dark box with a coloured rim, for a label over the world. */
void ui_tag(const UiCanvas *ui, Rect rect, Colour rim);

int32_t ui_text_width(const UiCanvas *ui, const char *text, Typeface face);

/* Draws one line, with the top of its capitals at `y`. Returns its width. */
int32_t ui_text(const UiCanvas *ui, int32_t x, int32_t y, const char *text, TextStyle style);

/* Returns how many lines ui_paragraph makes of `text`. `widest`, unless NULL, gets their width. */
int32_t ui_lines(const UiCanvas *ui, const char *text, int32_t width, int32_t *widest);

/* Draws plain text from the top of `box`, wrapped to the box's width. */
void ui_paragraph(const UiCanvas *ui, Rect box, const char *text, TextStyle style);

/* ui_key draws a key cap with a button's name, one line high. Both functions return its width. */
int32_t ui_key_width(const UiCanvas *ui, const char *name);
int32_t ui_key(const UiCanvas *ui, int32_t x, int32_t y, const char *name);
