/* How each skill plays. Every bot runs the same code, and differs only in these. */
#pragma once

#include "bot/bot.h"

typedef enum {
    RANGE_ANYWHERE,
    RANGE_BY_HEART, /* the heart and the plates beside it, unless a Keeper is loose */
    RANGE_HEART,
} Range;

struct Style {
    int32_t reaction; /* ticks before it notices anything new */
    int32_t dither;   /* up to this many more before it acts on a plan */
    int32_t slack;    /* its aim is out by up to this many directions */
    /* What it thinks land is worth, where a crawler is 100: each plate, each plate of a cut over
     * two, and each plate by which the heart would starve. */
    int32_t plate_cost, size_cost, hunger_cost;
    Range range;
    bool dpad; /* eight directions and the buttons, with no aim of its own */
    bool raises, dashes;
    bool blind; /* never asks predict */
};

extern const Style STYLES[SKILL_COUNT];
