/* A theme holds the colours of the HUD and the menus. */
#pragma once

#include "raster/frame.h"

/* This colour goes round all outlined text and every panel, in every theme. */
#define COLOUR_EDGE COLOUR_HEX(0x080810)

typedef struct {
    Colour text, text_lower; /* Headings shade from the first colour to the second. */
    Colour quiet, disabled;
    Colour gold, gold_lower, on_gold;
    Colour danger, good, land, warden;
    Colour panel, band, well; /* These are a panel's face, and its lighter and darker parts. */
    Colour rim, rim_shade;
    bool backed; /* Text over the world gets a plain background. */
} Theme;

const Theme *theme_get(bool high_contrast);
