/* A glyph is a small sign that is drawn pixel by pixel, with a dark edge, in front of everything.
 * One of its pixels is a thin line wide, so it reads at every size of frame. */
#pragma once

#include "scene/scene_canvas.h"

typedef enum {
    GLYPH_PIN,     /* over the player */
    GLYPH_RAISE,   /* on the plate that a raise would lift */
    GLYPH_WARNING, /* where an enemy will climb */
    GLYPH_LANTERN,
    GLYPH_SPARK,  /* over an enemy that follows the lure */
    GLYPH_ESCAPE, /* over an enemy that would get away from the cut */
    GLYPH_LOCK,   /* over a plate that spoils the cut */
    GLYPH_STAR,   /* The next two have two and three stars. */
    GLYPH_TWO_STARS,
    GLYPH_THREE_STARS,
    GLYPH_COUNT
} GlyphName;

enum { GLYPH_ROW_MAX = 16, GLYPH_LAYER_COUNT = 3 };

/* The layers are the dark edge and two colours. The stage keeps pointers to their rows. */
typedef struct {
    int32_t width, height;
    uint16_t layers[GLYPH_LAYER_COUNT][GLYPH_ROW_MAX];
    Colour colours[GLYPH_LAYER_COUNT];
    int32_t layer_count;
} Glyph;

void glyphs_make(Glyph glyphs[GLYPH_COUNT]);

/* Draws a glyph with the middle of its lower edge at `foot`, which is on a pixel's corner. */
void glyph_draw(SceneCanvas *canvas, const Glyph *glyph, Point foot);
