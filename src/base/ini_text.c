#include "base/ini_text.h"

#include <ini.h>
#include <string.h>

typedef struct {
    Lines lines;
    IniHandler *handler;
    void *user;
    Error *error;
    bool failed;
} Reader;

/* Drops the comment, so that one may be of any length and `#` may follow a value. */
static Slice without_comment(Slice line) {
    int32_t i = 0;
    for (; i < line.length; i++) {
        bool after_blank = i == 0 || line.start[i - 1] == ' ' || line.start[i - 1] == '\t';
        if (after_blank && (line.start[i] == ';' || line.start[i] == '#')) {
            break;
        }
    }
    return (Slice){line.start, i};
}

static bool check_line(Slice line, int capacity, Error *error) {
    for (int32_t i = 0; i < line.length; i++) {
        if (line.start[i] == 0) {
            return error_set(error, "this is not text: it has a zero byte");
        }
        if (i > 0 && memcmp(line.start + i - 1, "\xC2\xA0", 2) == 0) {
            return error_set(error, "the line has a no-break space; type a plain one");
        }
    }
    /* Newer inih takes a line that fills its buffer for one that was cut. */
    return line.length < capacity - 1 ||
           error_set(error, "the line is over %d bytes long", capacity - 2);
}

/* Lines arrive trimmed, so inih never takes an indented one for a continuation. */
static char *read_line(char *buffer, int capacity, void *stream) {
    Reader *reader = stream;
    Slice line;
    if (reader->failed || !lines_next(&reader->lines, &line)) {
        return NULL;
    }
    line = without_comment(line);
    if (!check_line(line, capacity, reader->error)) {
        reader->failed = true;
        return NULL;
    }
    memcpy(buffer, line.start, (size_t)line.length);
    buffer[line.length] = 0;
    return buffer;
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
    Reader *reader = user;
    Slice name = slice_trim(slice_of(section)); /* inih keeps the blanks in "[ name ]". */
    IniEntry entry = {name, slice_of(key), slice_of(value), reader->lines.number};
    reader->failed = !reader->handler(reader->user, &entry, reader->error);
    return 1;
}

bool ini_text_read(Text text, IniHandler *handler, void *user, Error *error) {
    Reader reader = {.handler = handler, .user = user, .error = error};
    if (!lines_open(&reader.lines, text, error)) {
        return false;
    }
    int malformed_line = ini_parse_stream(read_line, &reader, take_entry, &reader);
    if (malformed_line != 0) {
        error_set(error, "expected \"[section]\" or \"name = value\"");
        return error_locate(error, text.name, malformed_line);
    }
    return reader.failed ? error_locate(error, text.name, reader.lines.number) : true;
}
