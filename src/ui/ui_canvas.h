/* Text, boxes and panels on a stage, in font pixels that a whole number scales to the frame's. The
 * shapes go to the stage item that was last named. */
#pragma once

#include "raster/rect.h"
#include "raster/stage.h"
#include "ui/font.h"
#include "ui/theme.h"

/* No pen has less room, so every layout must fit this. */
enum { UI_WIDTH_MIN = 160, UI_HEIGHT_MIN = 120 };

typedef struct {
    Stage *stage; /* may be NULL for measuring alone */
    const Font *font;
    const Theme *theme;
    int32_t width, height;
    int32_t scale; /* frame pixels to one of ours */
} UiCanvas;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Colour colour;
    Colour lower; /* of the letters' lower half; 0 for the same */
    Typeface face;
    Align align;
    int32_t zoom;     /* 0 counts as 1 */
    bool outlined;    /* reads over anything */
    bool plain_icons; /* icons and accents take `colour`, not their own */
    int32_t room;     /* longer text ends in an ellipsis; 0 for no limit */
} TextStyle;

/* For a frame of this size, with no stage yet. */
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

/* A rectangle without its four corner pixels. */
void ui_rounded(const UiCanvas *ui, Rect rect, Colour colour);

/* A convex polygon, clockwise, in sixteenths of our pixels. */
void ui_polygon(const UiCanvas *ui, const Point *corners, int32_t count, Colour colour,
                Pattern pattern);

/* A bevelled slab to write on; its face starts 2 pixels inside `rect`. */
void ui_panel(const UiCanvas *ui, Rect rect);

/* A small dark plate with a rim of `colour`, for a label over the world. */
void ui_tag(const UiCanvas *ui, Rect rect, Colour rim);

int32_t ui_text_width(const UiCanvas *ui, const char *text, Typeface face);

/* One line, with the top of its capitals at `y`. Returns its width. */
int32_t ui_text(const UiCanvas *ui, int32_t x, int32_t y, const char *text, TextStyle style);

/* How many lines ui_paragraph makes of `text`; `widest`, unless NULL, gets their width. */
int32_t ui_lines(const UiCanvas *ui, const char *text, int32_t width, int32_t *widest);

/* Plain text wrapped to the width of `box`, from its top. */
void ui_paragraph(const UiCanvas *ui, Rect box, const char *text, TextStyle style);

/* A key cap with a button's name, as high as a line of text. Both return its width. */
int32_t ui_key_width(const UiCanvas *ui, const char *name);
int32_t ui_key(const UiCanvas *ui, int32_t x, int32_t y, const char *name);
