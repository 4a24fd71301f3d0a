/* The colours of the HUD and the menus. */
#pragma once

#include "raster/frame.h"

/* Round all outlined text and every panel, in every theme. */
#define COLOUR_EDGE COLOUR_HEX(0x080810)

typedef struct {
    Colour text, text_lower; /* headings shade from the first to the second */
    Colour quiet, disabled;
    Colour gold, gold_lower, on_gold;
    Colour danger, good, land, warden;
    Colour panel, band, well; /* a panel's face, and the lighter and darker parts of it */
    Colour rim, rim_shade;
    bool backed; /* text over the world gets a plain plate behind it */
} Theme;

const Theme *theme_get(bool high_contrast);
