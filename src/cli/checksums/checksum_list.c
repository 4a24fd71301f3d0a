#include "cli/checksums/checksum_list.h"

#include "render/png.h"

#include <stdlib.h>

enum { CHECKSUM_DIGITS = 8, FRAME_LINE_MIN = 18 }; /* "0,0,0,1,1,00000000" */

void checksum_list_print_head(const ChecksumList *list, FILE *stream) {
    if (list->is_log) {
        fputs("#presented: the frames that the window showed, in that order\n", stream);
    }
    fprintf(stream,
            "#format: frame checksums\n"
            "#version: 2\n"
            "#hash: CRC32\n"
            "#tb 0: 1/60\n"
            "#media_type 0: video\n"
            "#codec_id 0: rawvideo\n"
            "#dimensions 0: %dx%d\n"
            "#sar 0: 0/1\n"
            "#stream#, dts,        pts, duration,     size, hash\n",
            (int)list->width, (int)list->height);
}

void checksum_list_print_frames(const ChecksumList *list, int32_t first, int32_t count,
                                FILE *stream) {
    for (int32_t i = first; i < first + count; i++) {
        int tick = (int)list->frames[i].tick;
        fprintf(stream, "0, %10d, %10d,        1, %8d, %08lx\n", tick, tick,
                (int)(list->width * list->height * 3), (unsigned long)list->frames[i].checksum);
    }
}

typedef struct {
    ChecksumList *list;
    int64_t video; /* the number of its stream */
    bool video_named;
    bool headed;         /* a line has begun with # */
    int64_t last_stream; /* the highest that a heading has named */
    Error *error;
} Reader;

static bool read_dimensions(Reader *reader, Slice size) {
    ChecksumList *list = reader->list;
    return slice_size(size, PNG_SIDE_MAX, PNG_SIDE_MAX, &list->width, &list->height) ||
           error_set(reader->error, "the dimensions must be WxH, each 1 to %d", PNG_SIDE_MAX);
}

/* Such as "#dimensions 0: 320x240". Any that is not known is a comment. */
static bool read_heading(Reader *reader, Slice words) {
    reader->headed = true;
    Slice name = slice_word(&words);
    Slice second = slice_word(&words);
    Slice value = slice_word(&words);
    if (slice_is(name, "#hash:") && !slice_is(second, "crc32")) {
        return error_set(reader->error, "these are not CRC-32s: give ffmpeg -hash crc32");
    }
    reader->list->is_log |= slice_is(name, "#presented:");
    int64_t stream;
    Error ignored;
    if (second.length < 2 || !slice_number((Slice){second.start, second.length - 1}, "", 0,
                                           INT32_MAX, &stream, &ignored)) {
        return true;
    }
    if (slice_is(name, "#media_type") && stream > reader->last_stream) {
        reader->last_stream = stream;
    }
    if (slice_is(name, "#media_type") && slice_is(value, "video") && !reader->video_named) {
        reader->video = stream;
        reader->video_named = true;
    }
    if (stream == reader->video && slice_is(name, "#dimensions")) {
        return read_dimensions(reader, value);
    }
    return true;
}

static bool read_checksum(Slice word, uint32_t *checksum, Error *error) {
    if (slice_hex(word, CHECKSUM_DIGITS, checksum)) {
        return true;
    }
    if (word.length > 2 && slice_is((Slice){word.start, 2}, "0x")) {
        return error_set(error, "framecrc writes Adler-32: give ffmpeg -f framehash -hash crc32");
    }
    return error_set(error, "the checksum must be 8 hex digits");
}

static bool add_frame(Reader *reader, int64_t tick, int64_t size, Slice checksum) {
    ChecksumList *list = reader->list;
    if (list->width > 0 && size != (int64_t)list->width * list->height * 3) {
        return error_set(reader->error, "these frames are not RGB24: give ffmpeg -pix_fmt rgb24");
    }
    if (!list->is_log && list->count > 0 && tick <= list->frames[list->count - 1].tick) {
        return error_set(reader->error, "frame %d follows frame %d; their numbers must rise",
                         (int)tick, (int)list->frames[list->count - 1].tick);
    }
    if (list->count == CHECKSUM_LIST_MAX) {
        return error_set(reader->error, "a list may hold %d frames at most", CHECKSUM_LIST_MAX);
    }
    FrameChecksum frame = {.tick = (int32_t)tick};
    if (!read_checksum(checksum, &frame.checksum, reader->error)) {
        return false;
    }
    list->frames[list->count++] = frame;
    return true;
}

static bool read_frame(Reader *reader, Slice words) {
    enum { STREAM, DTS, PTS, DURATION, SIZE, COLUMN_COUNT };
    static const char *const COLUMNS[COLUMN_COUNT] = {"stream", "dts", "pts", "duration", "size"};
    int64_t highest[COLUMN_COUNT] = {reader->last_stream, INT32_MAX, CHECKSUM_LIST_MAX - 1,
                                     INT32_MAX, INT32_MAX};
    int64_t numbers[COLUMN_COUNT];
    for (int32_t i = 0; i < COLUMN_COUNT; i++) {
        if (!slice_number(slice_word(&words), COLUMNS[i], 0, highest[i], &numbers[i],
                          reader->error)) {
            if (i == STREAM && !reader->headed && reader->list->count == 0) {
                return error_set(reader->error, "not a checksum list, a replay or a PNG; use diff "
                                                "for state dumps and cmp for sound");
            }
            Error cause = *reader->error;
            return error_set(reader->error, "not a line of a checksum list: %s", cause.message);
        }
        if (numbers[STREAM] != reader->video) {
            return true;
        }
    }
    return add_frame(reader, numbers[PTS], numbers[SIZE], slice_word(&words));
}

bool checksum_list_parse(ChecksumList *list, Text text, Error *error) {
    Lines lines;
    *list = (ChecksumList){0};
    if (!lines_open(&lines, text, error)) {
        return false;
    }
    size_t most = text.size / FRAME_LINE_MIN + 1;
    list->frames =
        calloc(most < CHECKSUM_LIST_MAX ? most : CHECKSUM_LIST_MAX, sizeof *list->frames);
    bool read = list->frames || error_no_memory(error);
    Reader reader = {.list = list, .error = error};
    Slice line;
    while (read && lines_next(&lines, &line)) {
        Slice rest = line;
        if (slice_word(&rest).length > 0) {
            read = line.start[0] == '#' ? read_heading(&reader, line) : read_frame(&reader, line);
        }
    }
    if (read && list->count > 0) {
        return true;
    }
    free(list->frames);
    *list = (ChecksumList){0};
    return read ? error_set(error, "%s: it holds no frame checksums", text.name)
                : error_locate(error, text.name, lines.number);
}
