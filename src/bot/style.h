/* A style says how one skill plays. Every bot runs the same code, and differs only in its style. */
#pragma once

#include "bot/bot.h"

typedef enum {
    RANGE_ANYWHERE,
    RANGE_BY_HEART, /* The bot stays on or beside the heart, unless a rooted enemy lets go. */
    RANGE_HEART,
} Range;

struct Style {
    int32_t reaction; /* The bot notices anything new after this many ticks. */
    int32_t dither;   /* It waits up to this many more ticks before it acts on a plan. */
    int32_t slack;    /* Its aim is wrong by up to this many directions. */
    /* The bot counts these costs for each plate, for each plate of a cut after the second, and for
     * each plate by which the heart would starve. An ordinary enemy is worth 100. */
    int32_t plate_cost, size_cost, hunger_cost;
    Range range;
    bool dpad; /* The bot has eight directions and the buttons, and no stick to aim with. */
    bool herds, raises; /* The bot raises plates to cross a gap. Every herder heaves. */
    bool dashes;        /* The bot dashes out of attacks, and with twin sticks also to travel. */
    bool blind;         /* The bot never asks predict. */
};

extern const Style STYLES[SKILL_COUNT];

/* True if the bot gathers crowds in this match. Under rules with no lure, no bot does. */
static inline bool style_herds(const Style *style, const Match *match) {
    return style->herds && match->rules.lure.life_ms > 0;
}

static inline bool style_heaves(const Style *style, const Match *match) {
    return style_herds(style, match) && match->rules.player.heave_cm > 0;
}

/* Returns the plates that the bot is willing to strike from. */
PlateSet style_range(const Style *style, const Match *match, bool anchor_loose);
