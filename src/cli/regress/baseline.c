#include "cli/regress/baseline.h"

#include "base/integer.h"
#include "base/short_string.h"
#include "base/version.h"
#include "cli/checksums/hashing.h"
#include "replay/records.h"
#include "replay/sum.h"

#include <stdlib.h>

enum { BASELINE_FORMAT = 1, HEX_DIGITS = 8 };

static bool make_room(Baseline *baseline, int32_t ticks, Error *error) {
    baseline->list.frames = calloc((size_t)ticks + 1, sizeof *baseline->list.frames);
    baseline->seconds = calloc((size_t)ticks / TICKS_PER_SECOND + 1, sizeof *baseline->seconds);
    return (baseline->list.frames && baseline->seconds) || error_no_memory(error);
}

void baseline_free(Baseline *baseline) {
    free(baseline->list.frames);
    free(baseline->seconds);
    *baseline = (Baseline){0};
}

/* The rule values are left out, because a replay with `rules built-in` takes them from the build.
 * The last check of a recorded replay stands for them. */
static uint32_t identity_of(const Replay *replay) {
    uint32_t sum = sum_setup(0, replay->setup, 0);
    for (int32_t tick = 0; tick < replay->tick_count; tick++) {
        sum = random_hash(sum, command_code(replay->commands[tick]));
    }
    bool checked = !replay->edited && replay->check_count > 0;
    return checked ? sum_check(sum, &replay->checks[replay->check_count - 1]) : sum;
}

static bool hash_states(Baseline *baseline, const Replay *replay, Error *error) {
    Playback *playback = playback_create(replay, 0);
    if (!playback) {
        return error_no_memory(error);
    }
    for (int32_t tick = 0; playback_step(playback); tick++) {
        uint64_t state = state_digest(&playback_match(playback)->state).whole;
        uint32_t *second = &baseline->seconds[tick / TICKS_PER_SECOND];
        *second = random_hash(*second, (uint32_t)state);
        baseline->list.frames[baseline->list.count++].tick = tick;
    }
    playback_destroy(playback);
    return true;
}

bool baseline_measure(Baseline *baseline, const Replay *replay, RenderOptions options,
                      int32_t cores, Desync *desync, Error *error) {
    *baseline = (Baseline){PICTURE_REVISION, identity_of(replay),
                           .list = {.width = options.width, .height = options.height}};
    return make_room(baseline, replay->tick_count, error) && hash_states(baseline, replay, error) &&
           hash_frames(&baseline->list, replay, options, (HashOptions){.core_share = cores}, desync,
                       error);
}

void baseline_print(const Baseline *baseline, FILE *stream) {
    const ChecksumList *list = &baseline->list;
    fprintf(stream,
            "faultwarden baseline %d\nrevision %d\nsize %dx%d\nreplay %08lx\nticks %d\n"
            "# Each line is a second: its first tick, a hash of its states, and its frames.",
            BASELINE_FORMAT, (int)baseline->revision, (int)list->width, (int)list->height,
            (unsigned long)baseline->identity, (int)list->count);
    for (int32_t tick = 0; tick < list->count; tick++) {
        if (tick % TICKS_PER_SECOND == 0) {
            fprintf(stream, "\n%d %08lx", (int)tick,
                    (unsigned long)baseline->seconds[tick / TICKS_PER_SECOND]);
        }
        fprintf(stream, " %08lx", (unsigned long)list->frames[tick].checksum);
    }
    fputc('\n', stream);
}

/* Takes the next line, which must begin with `name`, and gives the rest of it. */
static bool read_named(Lines *lines, const char *name, Slice *rest, Error *error) {
    ReplayRecord record;
    if (!record_next(lines, &record)) {
        return error_set(error, "the file ends before the line \"%s\"", name);
    }
    *rest = slice_trim(record.rest);
    return slice_is(record.first, name) || record_refuse(record.first, name, error);
}

static bool read_hash(Slice *words, uint32_t *hash, Error *error) {
    Slice word = slice_word(words);
    return slice_hex(word, HEX_DIGITS, hash) || record_refuse(word, "8 hex digits", error);
}

static bool read_format(Slice words, Error *error) {
    Slice kind = slice_word(&words);
    int32_t format;
    return slice_is(kind, "baseline")
               ? slice_int32(slice_word(&words), "the format that this game reads", 1,
                             BASELINE_FORMAT, &format, error)
               : record_refuse(kind, "baseline", error);
}

static bool read_size(ChecksumList *list, Slice size, Error *error) {
    return (slice_size(size, FRAME_WIDTH_MAX, FRAME_HEIGHT_MAX, &list->width, &list->height) &&
            renderer_accepts((RenderOptions){.width = list->width, .height = list->height})) ||
           record_refuse(size, "a size that the game can draw", error);
}

static bool read_head(Baseline *baseline, Lines *lines, Error *error) {
    Slice rest = {"", 0};
    return read_named(lines, "faultwarden", &rest, error) && read_format(rest, error) &&
           read_named(lines, "revision", &rest, error) &&
           slice_int32(rest, "the revision", 1, INT32_MAX, &baseline->revision, error) &&
           read_named(lines, "size", &rest, error) && read_size(&baseline->list, rest, error) &&
           read_named(lines, "replay", &rest, error) &&
           read_hash(&rest, &baseline->identity, error) &&
           read_named(lines, "ticks", &rest, error) &&
           slice_int32(rest, "ticks", 1, REPLAY_TICKS_MAX, &baseline->list.count, error);
}

static bool read_second(Baseline *baseline, Lines *lines, int32_t second, Error *error) {
    int32_t first = second * TICKS_PER_SECOND;
    int32_t end = int_min(first + TICKS_PER_SECOND, baseline->list.count);
    Slice words = {"", 0};
    bool read = read_named(lines, string_format("%d", (int)first).text, &words, error) &&
                read_hash(&words, &baseline->seconds[second], error);
    for (int32_t tick = first; read && tick < end; tick++) {
        baseline->list.frames[tick].tick = tick;
        read = read_hash(&words, &baseline->list.frames[tick].checksum, error);
    }
    Slice extra = slice_word(&words);
    return read && (extra.length == 0 || record_refuse(extra, "the end of the line", error));
}

bool baseline_parse(Baseline *baseline, Text text, Error *error) {
    Lines lines;
    *baseline = (Baseline){0};
    if (!lines_open(&lines, text, error)) {
        return false;
    }
    bool read =
        read_head(baseline, &lines, error) && make_room(baseline, baseline->list.count, error);
    for (int32_t second = 0; read && second < baseline_second_count(baseline); second++) {
        read = read_second(baseline, &lines, second, error);
    }
    ReplayRecord extra;
    read = read && (!record_next(&lines, &extra) ||
                    record_refuse(extra.first, "the end of the file", error));
    return read || error_locate(error, text.name, lines.number);
}
