#include "replay/wrapping.h"

#include "base/integer.h"

#include <string.h>

enum {
    PREAMBLE_LINES_MAX = 200, /* This is enough for a mail's headers and a greeting. */
    WRAPPED_LENGTH_MIN = 40,  /* No mail program breaks a shorter line. */
};

static const char FENCED[] = "the replay is in a code fence; delete the lines of ``` around it";

static bool begins(Slice slice, const char *start) {
    int32_t length = (int32_t)strlen(start);
    return slice.length >= length && slice_is((Slice){slice.start, length}, start);
}

static bool is_fence(Slice line) {
    return begins(line, "```") || begins(line, "~~~");
}

static const char *archive_advice(Text text) {
    static const struct {
        const char *signature, *advice;
    } ARCHIVES[] = {
        {"PK\3\4", "this is a zip archive; unzip it first"},
        {"\x1F\x8B", "this is compressed with gzip; unzip it first"},
        {"7z\xBC\xAF", "this is a 7-Zip archive; unpack it first"},
        {"Rar!\x1A", "this is a RAR archive; unpack it first"},
        {"\3757zXZ", "this is compressed with xz; unpack it first"},
        {"BZh9", "this is compressed with bzip2; unpack it first"},
        {"\x28\xB5\x2F\xFD", "this is compressed with zstd; unpack it first"},
    };
    for (int32_t i = 0; i < COUNT_OF(ARCHIVES); i++) {
        size_t size = strlen(ARCHIVES[i].signature);
        if (text.size >= size && memcmp(text.bytes, ARCHIVES[i].signature, size) == 0) {
            return ARCHIVES[i].advice;
        }
    }
    return NULL;
}

/* Finds the replay's first line, after whatever was put before it. */
static const char *preamble_advice(Lines lines) {
    const char *advice = NULL;
    for (Slice line; lines.number < PREAMBLE_LINES_MAX && lines_next(&lines, &line);) {
        Slice bare = line;
        while (begins(bare, ">") || begins(bare, "`")) {
            bare = slice_trim((Slice){bare.start + 1, bare.length - 1});
        }
        if (begins(bare, "faultwarden replay")) {
            return begins(line, ">")   ? "the replay is quoted, as in an e-mail; delete the \">\" "
                                         "before each line, or ask for it as an attachment"
                   : begins(line, "`") ? FENCED
                                       : advice;
        }
        if (is_fence(line)) {
            advice = FENCED;
        } else if (line.length > 0 && !begins(line, "#") && !begins(line, ";")) {
            advice = "other text, such as an e-mail's, comes before the replay; delete all above "
                     "the line \"faultwarden replay\"";
        }
    }
    return NULL;
}

const char *wrapping_of_text(Text text) {
    Lines lines;
    Error ignored;
    const char *advice = archive_advice(text);
    return advice || !lines_open(&lines, text, &ignored) ? advice : preamble_advice(lines);
}

/* True if the record makes no sense as a line of its own. */
static bool is_fragment(const ReplayRecord *record) {
    Command command;
    int32_t count;
    Error ignored;
    return record->kind == RECORD_UNKNOWN ||
           (record->kind == RECORD_COMMANDS &&
            !record_read_commands(record, &command, &count, &ignored));
}

/* Only these lines of a recording are long: rules, checks, the end, and the recorder's comment. */
static bool follows_long_line(Lines earlier, const ReplayRecord *record) {
    Slice last = {"", 0};
    for (Slice line; lines_next(&earlier, &line) && earlier.next <= record->first.start;) {
        last = line.length > 0 ? line : last;
    }
    return last.length >= WRAPPED_LENGTH_MIN && last.start[last.length - 1] != '.' &&

           (begins(last, "rule ") || begins(last, "# Each line") || begins(last, "# After an"));
}

static bool is_wrapped(Lines earlier, const ReplayRecord *record, Lines later) {
    ReplayRecord next;
    if (record->kind == RECORD_UNKNOWN || record->kind == RECORD_COMMANDS) {
        return is_fragment(record) && follows_long_line(earlier, record);
    }
    return record->kind <= RECORD_RULE && record->kind != RECORD_NOTE &&
           record_next(&later, &next) && is_fragment(&next) && !is_fence(next.first);
}

void wrapping_explain(Lines earlier, const ReplayRecord *record, Lines later, Error *error) {
    Error cause = *error;
    if (is_fence(record->first)) {
        error_set(error, "%s", FENCED);
    } else if (memchr(record->first.start, '\033', (size_t)record->first.length) ||
               memchr(record->rest.start, '\033', (size_t)record->rest.length)) {
        error_set(error, "the line has a terminal's colour codes; copy the file itself (%s)",
                  cause.message);
    } else if (is_wrapped(earlier, record, later)) {
        error_set(error,
                  "a long line was wrapped, as e-mail does; ask for the replay as an attachment "
                  "(%s)",
                  cause.message);
    }
}
