#include "ui/words.h"

#include "island/island.h"
#include "match/command.h"
#include "ui/font.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *motto;
} ISLANDS[ISLAND_COUNT] = {
    {"Greenholm", ICON_CRAWLER " Cut the land from under them"},
    {"Red Mesa", ICON_BRUTE " Brutes lunge across a chasm"},
    {"Mistwood", ICON_KEEPER " Keepers hold their ground"},
    {"Frostcrown", ICON_LEAPER " Leapers flee a slow fall"},
    {"Cinderfall", ICON_MASON " Masons mend what you break"},
};

Words words_of(const char *text) {
    Words words = {0};
    memcpy(words.text, text, strnlen(text, sizeof words.text - 1));
    return words;
}

Words words_format(const char *format, ...) {
    Words words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

/* Writes at least `least` figures and then `after`; returns the end. */
static char *put_figures(char *out, uint32_t value, int32_t least, char after) {
    int32_t count = 0;
    for (uint32_t rest = value; rest > 0 || count < least; rest /= 10) {
        count++;
    }
    for (int32_t i = count - 1; i >= 0; i--, value /= 10) {
        out[i] = (char)('0' + value % 10);
    }
    out[count] = after;
    return out + count + 1;
}

Words words_time(int32_t ticks) {
    Words words;
    char *out = words.text;
    uint32_t seconds = (uint32_t)ticks / TICKS_PER_SECOND;
    if (seconds >= 3600) {
        out = put_figures(out, seconds / 3600, 1, ':');
    }
    out = put_figures(out, seconds / 60 % 60, seconds >= 3600 ? 2 : 1, ':');
    out = put_figures(out, seconds % 60, 2, '.');
    put_figures(out, (uint32_t)ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND, 2, '\0');
    return words;
}

Words words_number(int32_t number) {
    Words words;
    char *out = words.text;
    uint32_t value = (uint32_t)number;
    if (number < 0) {
        *out++ = '-';
        value = 0U - value;
    }
    uint32_t group = 1;
    while (value / group >= 1000) {
        group *= 1000;
    }
    for (int32_t least = 1; group > 0; group /= 1000, least = 3) {
        out = put_figures(out, value / group % 1000, least, group > 1 ? ',' : '\0');
    }
    return words;
}

const char *words_island(int32_t island) {
    return ISLANDS[island - 1].name;
}

const char *words_island_motto(int32_t island) {
    return ISLANDS[island - 1].motto;
}

const char *words_medal(int32_t medal) {
    static const char *const NAMES[] = {"No medal", "Bronze", "Silver", "Gold"};
    return NAMES[medal];
}

const char *words_stars(int32_t medal) {
    static const char *const STARS[] = {
        ICON_STAR_EMPTY ICON_STAR_EMPTY ICON_STAR_EMPTY,
        ICON_STAR ICON_STAR_EMPTY ICON_STAR_EMPTY,
        ICON_STAR ICON_STAR ICON_STAR_EMPTY,
        ICON_STAR ICON_STAR ICON_STAR,
    };
    return STARS[medal];
}
