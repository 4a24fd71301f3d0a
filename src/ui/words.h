/* Names and numbers as the player reads them. */
#pragma once

#include <stdint.h>

/* Short text, returned by value. */
typedef struct {
    char text[48];
} Words;

/* Both cut what is too long. */
Words words_of(const char *text);
Words words_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* "2:05.31", or "1:02:05.31" from an hour on. */
Words words_time(int32_t ticks);

/* "12,300" */
Words words_number(int32_t number);

/* `island` counts from 1. */
const char *words_island(int32_t island);
const char *words_island_motto(int32_t island);

/* `medal` is a Medal. The stars tell medals apart without colour. */
const char *words_medal(int32_t medal);
const char *words_stars(int32_t medal);
