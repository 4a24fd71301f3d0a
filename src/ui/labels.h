/* These functions give names and numbers as the player reads them. */
#pragma once

#include "base/short_string.h"
#include "match/rules.h"

#include <stdint.h>

/* True if the rules have a lure. The texts for other rules do not speak of herding. */
static inline bool rules_have_lure(const Rules *rules) {
    return rules->lure.life_ms > 0;
}

/* Returns a time such as "2:05.31", or "1:02:05.31" from an hour on. */
ShortString format_time(int32_t ticks);

/* Returns a number such as "12,300". */
ShortString format_number(int32_t number);

/* Data files put *stars* round the words that stand out. This turns each star into ACCENT. */
void accent_starred_words(char *text);

/* `island` counts from 1. */
const char *level_name(int32_t island);
const char *level_motto(const Rules *rules, int32_t island);

/* `medal` is a Medal. Stars, or gems for platinum, tell medals apart without colour. */
const char *medal_name(int32_t medal);
const char *medal_stars(int32_t medal);
