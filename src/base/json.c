#include "base/json.h"

#include "base/integer.h"
#include "base/short_string.h"
#include "base/utf8.h"

#include <assert.h>

static void flush(Json *json) {
    fwrite(json->pending, 1, json->size, json->stream);
    json->size = 0;
}

static inline void put(Json *json, char byte) {
    if (json->size == sizeof json->pending) {
        flush(json);
    }
    json->pending[json->size++] = byte;
}

static void put_text(Json *json, const char *text) {
    while (*text) {
        put(json, *text++);
    }
}

/* Pads the number with zeros to `width` digits. This is several times faster than printf. */
static void put_digits(Json *json, uint64_t number, int32_t width) {
    if (number >= 10 || width > 1) {
        put_digits(json, number / 10, width - 1);
    }
    put(json, (char)('0' + number % 10));
}

/* Writes the minus sign of a negative value, and returns the value's magnitude. */
static uint64_t put_sign(Json *json, int64_t value) {
    put_text(json, value < 0 ? "-" : "");
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

static void put_quoted(Json *json, const char *text) {
    put(json, '"');
    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        int length = *next >= 0x80 ? utf8_length(next) : *next >= ' ';
        if (length == 0) {
            put_text(json, string_format("\\u%04x", *next < ' ' ? *next : 0xFFFDU).text);
            next++;
        } else if (*next == '"' || *next == '\\') {
            put(json, '\\');
        }
        for (; length > 0; length--) {
            put(json, (char)*next++);
        }
    }
    put(json, '"');
}

static void begin_value(Json *json, const char *key) {
    assert(json->depth > 0 && (key != NULL) == (json->containers[json->depth - 1] == JSON_OBJECT));
    bool compact = json->style == JSON_COMPACT;
    if (json->needs_comma) {
        bool new_row = json->style == JSON_ROWS && json->depth == 1;
        put_text(json, compact ? "," : new_row ? ",\n " : ", ");
    }
    json->needs_comma = true;
    if (key) {
        put_quoted(json, key);
        put_text(json, compact ? ":" : ": ");
    }
}

static void push(Json *json, JsonContainer container) {
    assert(json->depth < COUNT_OF(json->containers));
    json->containers[json->depth++] = container;
    json->needs_comma = false;
    put(json, container == JSON_OBJECT ? '{' : '[');
}

static void pop(Json *json) {
    json->needs_comma = true;
    put(json, json->containers[--json->depth] == JSON_OBJECT ? '}' : ']');
}

void json_begin(Json *json, FILE *stream, JsonStyle style, JsonContainer container) {
    *json = (Json){.stream = stream, .style = style};
    push(json, container);
}

void json_end(Json *json) {
    while (json->depth > 0) {
        pop(json);
    }
    put(json, '\n');
    flush(json);
}

void json_open(Json *json, const char *key, JsonContainer container) {
    begin_value(json, key);
    push(json, container);
}

void json_close(Json *json) {
    assert(json->depth > 1);
    pop(json);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    put_text(json, value ? "true" : "false");
}

void json_int(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    put_digits(json, put_sign(json, value), 1);
}

void json_thousandths(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    uint64_t magnitude = put_sign(json, value);
    put_digits(json, magnitude / 1000, 1);
    put(json, '.');
    put_digits(json, magnitude % 1000, 3);
}

void json_string(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    put_quoted(json, value);
}

void json_hash(Json *json, const char *key, uint64_t value) {
    json_string(json, key, string_format("%016llx", (unsigned long long)value).text);
}
