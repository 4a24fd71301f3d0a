#include "bot/style.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {
    "careful", "normal",      "novice", "idle",     "blind",
    "nibbler", "spendthrift", "camper", "splitter", "hasty",
};

#define QUICK .reaction = 12, .raises = true, .dashes = true
#define THRIFTY .plate_cost = 20, .hunger_cost = 60

const Style STYLES[SKILL_COUNT] = {
    [SKILL_CAREFUL] = {QUICK, THRIFTY, .herds = true},
    [SKILL_NORMAL] = {THRIFTY, .reaction = 20, .dither = 12, .dpad = true, .raises = true,
                      .dashes = true, .herds = true},
    [SKILL_NOVICE] = {THRIFTY, .reaction = 36, .dither = 50, .slack = 3, .dpad = true,
                      .herds = true},
    [SKILL_BLIND] = {QUICK, .blind = true},
    [SKILL_NIBBLER] = {QUICK, THRIFTY, .size_cost = 300},
    [SKILL_SPENDTHRIFT] = {QUICK, .herds = true},
    [SKILL_CAMPER] = {QUICK, THRIFTY, .range = RANGE_BY_HEART},
    [SKILL_SPLITTER] = {QUICK, THRIFTY, .range = RANGE_HEART},
    [SKILL_HASTY] = {QUICK, THRIFTY},
};

PlateSet style_range(const Style *style, const Match *match, bool anchor_loose) {
    PlateSet heart = plates_one(PLATE_HEART);
    if (style->range == RANGE_ANYWHERE || (style->range == RANGE_BY_HEART && anchor_loose)) {
        return match->island.all;
    }
    return style->range == RANGE_HEART ? heart
                                       : plates_or(heart, match->island.neighbours[PLATE_HEART]);
}
