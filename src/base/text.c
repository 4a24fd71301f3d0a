#include "base/text.h"

#include "base/integer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { QUOTE_MAX = 40 /* bytes of a refused word that a message shows */ };

static bool starts_with(Text text, const char *mark) {
    return text.size >= strlen(mark) && memcmp(text.bytes, mark, strlen(mark)) == 0;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

bool lines_open(Lines *lines, Text text, Error *error) {
    *lines = (Lines){.next = text.bytes, .end = text.bytes + text.size};
    if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF")) {
        return error_set(error, "%s: the file is UTF-16; save it as UTF-8", text.name);
    }
    if (text.size > INT32_MAX) {
        return error_set(error, "%s: the file is over 2 GB", text.name);
    }
    if (starts_with(text, "\xEF\xBB\xBF")) {
        lines->next += 3;
    }
    return true;
}

bool lines_next(Lines *lines, Slice *line) {
    const char *start = lines->next;
    if (start == lines->end) {
        return false;
    }
    const char *stop = start;
    while (stop < lines->end && *stop != '\n' && *stop != '\r') {
        stop++;
    }
    lines->number++;
    lines->terminated = stop < lines->end;
    bool crlf = lines->end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n';
    lines->next = stop + lines->terminated + crlf;
    *line = slice_trim((Slice){start, (int32_t)(stop - start)});
    return true;
}

Slice slice_trim(Slice slice) {
    while (slice.length > 0 && is_blank(slice.start[0])) {
        slice = (Slice){slice.start + 1, slice.length - 1};
    }
    while (slice.length > 0 && is_blank(slice.start[slice.length - 1])) {
        slice.length--;
    }
    return slice;
}

Slice slice_of(const char *string) {
    return (Slice){string, (int32_t)strlen(string)};
}

Slice slice_unquote(Slice slice) {
    bool quoted =
        slice.length >= 2 && slice.start[0] == '"' && slice.start[slice.length - 1] == '"';
    return quoted ? (Slice){slice.start + 1, slice.length - 2} : slice;
}

Slice slice_word(Slice *rest) {
    const char *start = rest->start;
    const char *end = start + rest->length;
    while (start < end && (is_blank(*start) || *start == ',')) {
        start++;
    }
    const char *stop = start;
    while (stop < end && !is_blank(*stop) && *stop != ',') {
        stop++;
    }
    *rest = (Slice){stop, (int32_t)(end - stop)};
    return (Slice){start, (int32_t)(stop - start)};
}

Slice slice_part(Slice *rest, char separator) {
    const char *found = memchr(rest->start, separator, (size_t)rest->length);
    Slice part = {rest->start, found ? (int32_t)(found - rest->start) : rest->length};
    int32_t taken = part.length + (found != NULL);
    *rest = (Slice){rest->start + taken, rest->length - taken};
    return part;
}

bool slice_is(Slice slice, const char *word) {
    size_t length = (size_t)slice.length;
    return strlen(word) == length && strncasecmp(slice.start, word, length) == 0;
}

int32_t slice_find(Slice slice, const char *const *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (slice_is(slice, words[i])) {
            return i;
        }
    }
    return -1;
}

bool slice_choice(Slice slice, const char *what, const char *const *words, int32_t count,
                  int32_t *index, Error *error) {
    int32_t found = slice_find(slice, words, count);
    if (found >= 0) {
        *index = found;
        return true;
    }
    char list[256] = "";
    for (int32_t i = 0; i < count; i++) {
        size_t used = strlen(list);
        const char *joint = i == count - 1 ? " or " : ", ";
        snprintf(list + used, sizeof list - used, "%s%s", i == 0 ? "" : joint, words[i]);
    }
    return error_set(error, "%s must be %s, not \"%.*s\"", what, list,
                     (int)int_min(slice.length, QUOTE_MAX), slice.start);
}

/* strtoll needs a terminated string, and a Slice has none. */
static bool read_decimal(Slice slice, int64_t *number) {
    bool has_sign = slice.length > 0 && (slice.start[0] == '-' || slice.start[0] == '+');
    int64_t size = 0;
    for (int32_t i = has_sign; i < slice.length; i++) {
        char c = slice.start[i];
        if (c < '0' || c > '9' || size >= INT64_MAX / 10) {
            return false;
        }
        size = size * 10 + (c - '0');
    }
    *number = has_sign && slice.start[0] == '-' ? -size : size;
    return slice.length > has_sign;
}

bool slice_number(Slice slice, const char *what, int64_t low, int64_t high, int64_t *number,
                  Error *error) {
    int64_t value = 0;
    if (!read_decimal(slice, &value) || value < low || value > high) {
        return error_set(error, "%s must be a whole number from %lld to %lld, not \"%.*s\"", what,
                         (long long)low, (long long)high, (int)int_min(slice.length, QUOTE_MAX),
                         slice.start);
    }
    *number = value;
    return true;
}

bool slice_int32(Slice slice, const char *what, int32_t low, int32_t high, int32_t *number,
                 Error *error) {
    int64_t wide = 0;
    if (!slice_number(slice, what, low, high, &wide, error)) {
        return false;
    }
    *number = (int32_t)wide;
    return true;
}

bool slice_numbers(Slice words, int32_t low, int32_t high, int32_t *numbers, int32_t capacity,
                   Error *error) {
    int32_t count = 0;
    for (Slice word = slice_word(&words); word.length > 0; word = slice_word(&words)) {
        if (count == capacity) {
            return error_set(error, "expected at most %d numbers", (int)capacity);
        }
        if (!slice_int32(word, "each value", low, high, &numbers[count++], error)) {
            return false;
        }
    }
    return true;
}

bool slice_hex(Slice slice, int32_t digits, uint32_t *number) {
    char copy[9] = "";
    if (slice.length != digits) {
        return false;
    }
    memcpy(copy, slice.start, (size_t)digits);
    *number = (uint32_t)strtoul(copy, NULL, 16);
    return strspn(copy, "0123456789abcdefABCDEF") == (size_t)digits;
}

bool slice_size(Slice slice, int32_t width_max, int32_t height_max, int32_t *width,
                int32_t *height) {
    Error ignored;
    Slice first = slice_part(&slice, memchr(slice.start, 'X', (size_t)slice.length) ? 'X' : 'x');
    return slice_int32(first, "", 1, width_max, width, &ignored) &&
           slice_int32(slice, "", 1, height_max, height, &ignored);
}
