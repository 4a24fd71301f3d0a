#include "base/ini_text.h"

#include "base/integer.h"

#include <ini.h>
#include <string.h>

typedef struct {
    Lines lines;
    IniHandler *handler;
    IniBadLine *bad_line; /* If this is NULL, the first error ends the reading. */
    void *user;
    Error *error;
    Slice line;         /* inih is reading this line. */
    bool expects_entry; /* That line is malformed unless inih finds an entry in it. */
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

static bool check_line(Slice line, Error *error) {
    if (line.length > 0 && (line.start[0] == '\f' || line.start[0] == '\v')) {
        return error_set(error, "the line begins with a control character");
    }
    for (int32_t i = 0; i < line.length; i++) {
        if (line.start[i] == 0) {
            return error_set(error, "this is not text: it has a zero byte");
        }
        if (i > 0 && memcmp(line.start + i - 1, "\xC2\xA0", 2) == 0) {
            return error_set(error, "the line has a no-break space; type a plain one");
        }
    }
    return true;
}

/* Call this with the cause in reader->error. */
static void refuse_line(Reader *reader) {
    if (reader->bad_line) {
        reader->bad_line(reader->user, reader->lines.number, reader->error);
    } else {
        reader->failed = true;
    }
}

static bool next_line(Reader *reader) {
    /* inih reports only its first malformed line, and only at the end. */
    if (reader->expects_entry) {
        error_set(reader->error, "expected \"[section]\" or \"name = value\"");
        refuse_line(reader);
    }
    while (!reader->failed && lines_next(&reader->lines, &reader->line)) {
        reader->line = without_comment(reader->line);
        if (check_line(reader->line, reader->error)) {
            return true;
        }
        refuse_line(reader);
    }
    return false;
}

/* Lines arrive trimmed, so inih never takes an indented one for a continuation. Its buffer has only
 * 200 bytes, so it gets the start of a longer line, which is enough to find the key. */
static char *read_line(char *buffer, int capacity, void *stream) {
    Reader *reader = stream;
    if (!next_line(reader)) {
        return NULL;
    }
    /* Newer inih takes a line that fills its buffer for one that was cut. */
    size_t length = (size_t)int_min(reader->line.length, capacity - 2);
    memcpy(buffer, reader->line.start, length);
    buffer[length] = 0;
    reader->expects_entry = length > 0 && !(buffer[0] == '[' && strchr(buffer, ']'));
    return buffer;
}

static Slice value_of(Slice line) {
    int32_t i = 0;
    while (i < line.length - 1 && line.start[i] != '=' && line.start[i] != ':') {
        i++;
    }
    return slice_trim((Slice){line.start + i + 1, line.length - i - 1});
}

static int take_entry(void *user, const char *section, const char *key, const char *cut_value) {
    (void)cut_value;
    Reader *reader = user;
    Slice name = slice_trim(slice_of(section)); /* inih keeps the blanks in "[ name ]". */
    IniEntry entry = {name, slice_of(key), value_of(reader->line), reader->lines.number};
    reader->expects_entry = false;
    if (!reader->handler(reader->user, &entry, reader->error)) {
        refuse_line(reader);
    }
    return 1;
}

bool ini_text_read_all(Text text, IniHandler *handler, IniBadLine *bad_line, void *user,
                       Error *error) {
    Reader reader = {.handler = handler, .bad_line = bad_line, .user = user, .error = error};
    if (!lines_open(&reader.lines, text, error)) {
        return false;
    }
    ini_parse_stream(read_line, &reader, take_entry, &reader);
    return !reader.failed || error_locate(error, text.name, reader.lines.number);
}

bool ini_text_read(Text text, IniHandler *handler, void *user, Error *error) {
    return ini_text_read_all(text, handler, NULL, user, error);
}
