#include "replay/runner.h"

#include "base/utf8.h"

#include <string.h>

/* A replay's comments start with # or ;, and a control character could command a terminal. */
static bool is_plain_text(const char *text, int32_t length) {
    for (const unsigned char *next = (const unsigned char *)text; length > 0;) {
        int size = *next < 0x80 ? 1 : utf8_length(next);
        bool control = *next < ' ' || *next == 0x7F || (*next == 0xC2 && next[1] < 0xA0);
        if (size == 0 || control || strchr("\"#;", *next)) {
            return false;
        }
        next += size;
        length -= size;
    }
    return true;
}

bool runner_read(RunnerName *name, Slice value, Error *error) {
    value = slice_trim(slice_unquote(slice_trim(value)));
    if (value.length > RUNNER_BYTES_MAX) {
        return error_set(error, "a runner's name may have %d bytes at most, not %d",
                         RUNNER_BYTES_MAX, (int)value.length);
    }
    RunnerName read = {{0}};
    memcpy(read.text, value.start, (size_t)value.length);
    if (!is_plain_text(read.text, value.length)) {
        return error_set(error, "a runner's name must be UTF-8, with no \", #, ; or control code");
    }
    *name = read;
    return true;
}
