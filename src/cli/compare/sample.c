#include "cli/compare/sample.h"

#include "base/integer.h"
#include "cli/checksums/hashing.h"
#include "os/files.h"
#include "replay/records.h"
#include "replay/wrapping.h"

#include <stdlib.h>
#include <string.h>

static SampleKind kind_of(Text text) {
    Lines lines;
    ReplayRecord record;
    Error ignored;
    if (png_has_signature(text)) {
        return SAMPLE_IMAGE;
    }
    bool replay = lines_open(&lines, text, &ignored) && record_next(&lines, &record) &&
                  record.kind == RECORD_FORMAT;
    /* The replay's parser says what to do with an archive or a code fence. */
    return replay || wrapping_of_text(text) ? SAMPLE_REPLAY : SAMPLE_LIST;
}

bool sample_load(Sample *sample, const char *path, Error *error) {
    memset(sample, 0, sizeof *sample);
    sample->clip.name = path;
    sample->desync.tick = -1;
    Text text;
    if (!file_read(&text, path, REPLAY_BYTES_MAX, error)) {
        return false;
    }
    sample->kind = kind_of(text);
    bool read = sample->kind == SAMPLE_IMAGE  ? png_read(&sample->image, text, error)
                : sample->kind == SAMPLE_LIST ? checksum_list_parse(&sample->list, text, error)
                                              : replay_parse(&sample->clip.replay, text, error);
    file_release(&text);
    return read;
}

void sample_free(Sample *sample) {
    replay_free(&sample->clip.replay);
    free(sample->image.rgb);
    free(sample->list.frames);
}

static bool can_draw(const Sample *sample, RenderOptions options, Error *error) {
    return renderer_accepts(options) ||
           error_set(error, "%s cannot be drawn at %dx%d: sizes run from %dx%d to %dx%d",
                     sample->clip.name, (int)options.width, (int)options.height, FRAME_WIDTH_MIN,
                     FRAME_HEIGHT_MIN, FRAME_WIDTH_MAX, FRAME_HEIGHT_MAX);
}

bool sample_draw(Sample *sample, int32_t tick, bool or_last, RenderOptions options, Error *error) {
    ReplayRenderer renderer;
    if (!can_draw(sample, options, error) ||
        !renderer_open(&renderer, &sample->clip.replay, PLAYBACK_CHECKS, options, error)) {
        return false;
    }
    bool drawn = renderer_image(&renderer, tick) || error_no_memory(error);
    int32_t last = playback_length(renderer.playback) - 1;
    sample->desync = playback_desync(renderer.playback);
    sample->image = renderer.image;
    renderer.image.rgb = NULL;
    renderer_close(&renderer);
    return drawn &&
           (or_last || tick <= last || clip_refuse_tick(sample->clip.name, tick, last, error));
}

bool sample_list_image(Sample *sample, int32_t tick, Error *error) {
    const Image *image = &sample->image;
    sample->list =
        (ChecksumList){image->width, image->height, malloc(sizeof(FrameChecksum)), .count = 1};
    if (!sample->list.frames) {
        return error_no_memory(error);
    }
    sample->list.frames[0] = (FrameChecksum){tick, image_checksum(image)};
    return true;
}

/* Makes room for `most` frames, or for all of the replay's if they are fewer. */
static bool begin_list(Sample *sample, int32_t most, RenderOptions options, Error *error) {
    if (!can_draw(sample, options, error) || !clip_find_last(&sample->clip, TICK_NONE, error)) {
        return false;
    }
    free(sample->list.frames);
    size_t room = (size_t)int_min(most, sample->clip.last + 1) + 1;
    sample->list = (ChecksumList){options.width, options.height,
                                  .frames = calloc(room, sizeof(FrameChecksum))};
    return sample->list.frames || error_no_memory(error);
}

static bool hash_list(Sample *sample, RenderOptions options, Error *error) {
    return hash_frames(&sample->list, &sample->clip.replay, options, (HashOptions){0},
                       &sample->desync, error);
}

bool sample_list_replay(Sample *sample, const ChecksumList *model, RenderOptions options,
                        Error *error) {
    ChecksumList *list = &sample->list;
    if (!begin_list(sample, model->count, options, error)) {
        return false;
    }
    for (int32_t i = 0; i < model->count; i++) {
        if (model->frames[i].tick >= 0 && model->frames[i].tick <= sample->clip.last) {
            list->frames[list->count++].tick = model->frames[i].tick;
        }
    }
    return hash_list(sample, options, error);
}

bool sample_list_range(Sample *sample, int32_t first, int32_t last, int32_t step,
                       RenderOptions options, Error *error) {
    ChecksumList *list = &sample->list;
    if (!begin_list(sample, (last - first) / step + 1, options, error)) {
        return false;
    }
    for (int32_t tick = first; tick <= int_min(last, sample->clip.last); tick += step) {
        list->frames[list->count++].tick = tick;
    }
    return hash_list(sample, options, error);
}
