/* Writes JSON to a stream. The writer adds the commas, brackets and escapes.
 *
 *     Json json;
 *     json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
 *     json_open(&json, "plates", JSON_ARRAY);
 *     json_int(&json, NULL, 3);
 *     json_end(&json);            prints {"plates": [3]} and a newline
 *
 * Each value takes a `key` inside an object, and NULL inside an array. A wrong key, or nesting that
 * is too deep or closed too often, fails an assertion. The caller checks the stream for errors. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { JSON_OBJECT, JSON_ARRAY } JsonContainer;

typedef enum {
    JSON_SPACED,  /* A space follows each comma and colon. */
    JSON_COMPACT, /* The text has no spaces. */
    JSON_ROWS,    /* The text is spaced, and each value of the outermost container has a line. */
} JsonStyle;

typedef struct {
    FILE *stream;
    JsonStyle style;
    bool needs_comma;
    int32_t depth;
    JsonContainer containers[16];
    size_t size;
    char pending[1024]; /* Text collects here, because each call to the stream takes a lock. */
} Json;

/* Opens the outermost container. json_end closes every open container, and ends the line. */
void json_begin(Json *json, FILE *stream, JsonStyle style, JsonContainer container);
void json_end(Json *json);

/* These open and close an inner container. */
void json_open(Json *json, const char *key, JsonContainer container);
void json_close(Json *json);

void json_bool(Json *json, const char *key, bool value);
void json_int(Json *json, const char *key, int64_t value);

/* Writes value / 1000 with three decimal places. */
void json_thousandths(Json *json, const char *key, int64_t value);

/* A byte that is not valid UTF-8 becomes U+FFFD, so any file name is safe. */
void json_string(Json *json, const char *key, const char *value);

/* Writes a string of 16 hex digits, because many parsers cannot hold a 64-bit number. */
void json_hash(Json *json, const char *key, uint64_t value);
