/* Reading text as people save it: any line ending, a UTF-8 BOM, stray blanks, any letter case. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* A file's contents, and the name that messages call it by. */
typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
} Text;

/* Part of a Text; not terminated. Print with "%.*s". */
typedef struct {
    const char *start;
    int32_t length;
} Slice;

typedef struct {
    const char *next, *end;
    int32_t number;  /* of the line last returned, from 1 */
    bool terminated; /* whether that line had a line ending */
} Lines;

/* Refuses UTF-16 and texts over 2 GB. */
bool lines_open(Lines *lines, Text text, Error *error);

/* The next line, trimmed of blanks at both ends; false at the end of the text. */
bool lines_next(Lines *lines, Slice *line);

Slice slice_of(const char *string);
Slice slice_trim(Slice slice);

/* Takes the next word off *rest; its length is 0 when none is left. Blanks and commas separate. */
Slice slice_word(Slice *rest);

/* Takes the part of *rest before the first `separator`, or all of it, and drops the separator. */
Slice slice_part(Slice *rest, char separator);

/* Ignores ASCII letter case. */
bool slice_is(Slice slice, const char *word);

/* The index of `slice` in `words`, ignoring case, or -1. */
int32_t slice_find(Slice slice, const char *const *words, int32_t count);

/* The same, with an error that names `what` and lists the words. */
bool slice_choice(Slice slice, const char *what, const char *const *words, int32_t count,
                  int32_t *index, Error *error);

/* A whole decimal number in low..high. The error names `what`, the value and the range, and
 * *number is then left alone. */
bool slice_number(Slice slice, const char *what, int64_t low, int64_t high, int64_t *number,
                  Error *error);
bool slice_int32(Slice slice, const char *what, int32_t low, int32_t high, int32_t *number,
                 Error *error);

/* Up to `capacity` such numbers, as words. Those that are not given keep their values. */
bool slice_numbers(Slice words, int32_t low, int32_t high, int32_t *numbers, int32_t capacity,
                   Error *error);

/* Exactly `digits` hex digits, which is at most 8. */
bool slice_hex(Slice slice, int32_t digits, uint32_t *number);

/* "320x240", from 1x1 to the limits given. */
bool slice_size(Slice slice, int32_t width_max, int32_t height_max, int32_t *width,
                int32_t *height);
