#include "ui/labels.h"

#include "match/command.h"
#include "match/level.h"
#include "ui/font.h"

#include <string.h>

ShortString format_time(int32_t ticks) {
    int32_t seconds = ticks / TICKS_PER_SECOND;
    int32_t hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    if (seconds < 3600) {
        return string_format("%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
    }
    return string_format("%d:%02d:%02d.%02d", seconds / 3600, seconds / 60 % 60, seconds % 60,
                         hundredths);
}

ShortString format_number(int32_t number) {
    ShortString figures = string_format("%d", number);
    ShortString grouped = {0};
    char *out = grouped.text;
    for (const char *figure = figures.text; *figure != '\0'; figure++) {
        *out++ = *figure;
        size_t left = strlen(figure + 1);
        if (left > 0 && left % 3 == 0 && *figure != '-') {
            *out++ = ',';
        }
    }
    return grouped;
}

void accent_starred_words(char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '*') {
            *text = ACCENT[0];
        }
    }
}

const char *level_name(int32_t island) {
    return level_of(island)->name;
}

const char *level_motto(const Rules *rules, int32_t island) {
    return rules_have_lure(rules) ? level_of(island)->herding_motto : level_of(island)->motto;
}

const char *medal_name(int32_t medal) {
    static const char *const NAMES[MEDAL_COUNT] = {"No medal", "Bronze", "Silver", "Gold",
                                                   "Platinum"};
    return NAMES[medal];
}

const char *medal_stars(int32_t medal) {
    static const char *const STARS[MEDAL_COUNT] = {
        ICON_STAR_EMPTY ICON_STAR_EMPTY ICON_STAR_EMPTY,
        ICON_STAR ICON_STAR_EMPTY ICON_STAR_EMPTY,
        ICON_STAR ICON_STAR ICON_STAR_EMPTY,
        ICON_STAR ICON_STAR ICON_STAR,
        ICON_GEM ICON_GEM ICON_GEM,
    };
    return STARS[medal];
}
