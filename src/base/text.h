/* This module parses text in any letter case, with any line ending, a UTF-8 BOM or stray blanks. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* A Text is a file's contents, with the name that error messages use for the file. */
typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
} Text;

/* A Slice is part of a Text. It has no terminating zero, so print it with "%.*s". */
typedef struct {
    const char *start;
    int32_t length;
} Slice;

typedef struct {
    const char *next, *end;
    int32_t number;  /* This is the number of the last line returned, from 1. */
    bool terminated; /* This is true if that line had a line ending. */
} Lines;

/* Starts reading `text` line by line. Refuses UTF-16, and texts over 2 GB. */
bool lines_open(Lines *lines, Text text, Error *error);

/* Gets the next line, without blanks at either end. Returns false at the end of the text. */
bool lines_next(Lines *lines, Slice *line);

Slice slice_of(const char *string);
Slice slice_trim(Slice slice);

/* Removes a pair of double quotes from round the slice, if it has them. */
Slice slice_unquote(Slice slice);

/* Takes the next word off *rest; its length is 0 when none is left. Blanks and commas separate. */
Slice slice_word(Slice *rest);

/* Takes the part of *rest before the first `separator`, or all of it, and drops the separator. */
Slice slice_part(Slice *rest, char separator);

/* Returns true if `slice` equals `word`, ignoring ASCII letter case. */
bool slice_is(Slice slice, const char *word);

/* Returns the index of `slice` in `words`, ignoring case, or -1. */
int32_t slice_find(Slice slice, const char *const *words, int32_t count);

/* Works as slice_find does, but no match is an error, which names `what` and lists the words. */
bool slice_choice(Slice slice, const char *what, const char *const *words, int32_t count,
                  int32_t *index, Error *error);

/* Both functions parse a decimal integer in low..high. On failure *number is unchanged, and the
 * error names `what`, the value and the range. */
bool slice_number(Slice slice, const char *what, int64_t low, int64_t high, int64_t *number,
                  Error *error);
bool slice_int32(Slice slice, const char *what, int32_t low, int32_t high, int32_t *number,
                 Error *error);

/* Parses up to `capacity` such integers, one from each word. Later entries keep their values. */
bool slice_numbers(Slice words, int32_t low, int32_t high, int32_t *numbers, int32_t capacity,
                   Error *error);

/* Parses exactly `digits` hexadecimal digits. `digits` must be at most 8. */
bool slice_hex(Slice slice, int32_t digits, uint32_t *number);

/* Parses a size such as "320x240", from 1x1 up to the given limits. */
bool slice_size(Slice slice, int32_t width_max, int32_t height_max, int32_t *width,
                int32_t *height);
