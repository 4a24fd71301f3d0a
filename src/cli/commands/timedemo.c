#include "base/json.h"
#include "cli/clip.h"
#include "cli/commands/commands.h"
#include "cli/meter.h"
#include "os/process.h"

#include <stdlib.h>

static ShortString microseconds(int64_t ns) {
    return string_format("%lld.%03d", (long long)(ns / 1000), (int)(ns % 1000));
}

static int compare_times(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a;
    uint32_t right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

/* Fills in each frame's nanoseconds, and returns their total. */
static int64_t time_frames(const Clip *clip, ReplayRenderer *renderer, uint32_t *times) {
    Meter meter = meter_start("Timing", clip_length(clip));
    playback_seek(renderer->playback, clip->first);
    int64_t total = 0;
    for (int32_t i = 0; i < clip_length(clip); i++) {
        int64_t start = process_now_ns();
        renderer_show(renderer, clip->first + i);
        int64_t spent = process_now_ns() - start;
        times[i] = spent > UINT32_MAX ? UINT32_MAX : (uint32_t)spent;
        total += times[i];
        meter_update(&meter, i);
    }
    meter_clear(&meter);
    return total;
}

static void print_times(const Arguments *arguments, uint32_t *times, int32_t count, int64_t total) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    uint32_t p99 = times[count - 1 - count / 100];
    if (arguments->json) {
        Json json;
        json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
        json_int(&json, "frames", count);
        json_thousandths(&json, "mean_us", total / count);
        json_thousandths(&json, "p99_us", p99);
        json_thousandths(&json, "max_us", times[count - 1]);
        json_end(&json);
        return;
    }
    printf("%d frames at %dx%d, %d bits: %lld frames a second\n", (int)count,
           (int)arguments->render.width, (int)arguments->render.height,
           (int)arguments->render.depth, (long long)(count * INT64_C(1000000000) / (total + 1)));
    printf("mean %s us, 99th percentile %s us, slowest %s us\n", microseconds(total / count).text,
           microseconds(p99).text, microseconds(times[count - 1]).text);
}

/* Hashing every state would be timed too, so only the last is checked against the replay. */
static ExitStatus check_last_tick(const Clip *clip, const Playback *playback, Error *error) {
    Check found = {0};
    check_add(&found, &playback_match(playback)->state);
    for (int32_t i = 0; i < clip->replay.check_count; i++) {
        const Check *recorded = &clip->replay.checks[i];
        int32_t at = clip->last - recorded->first;
        if (at >= 0 && at < recorded->count && recorded->marks[at] != found.marks[0]) {
            error_set(error, "%s: desync: this is not the match that was recorded", clip->name);
            return STATUS_CHECK_FAILED;
        }
    }
    return STATUS_FINE;
}

static ExitStatus time_clip(const Clip *clip, const Arguments *arguments, Error *error) {
    ExitStatus status = STATUS_BAD_INPUT;
    ReplayRenderer renderer = {0};
    uint32_t *times = calloc((size_t)clip_length(clip), sizeof *times);
    if (!times) {
        error_no_memory(error);
    } else if (renderer_open(&renderer, &clip->replay, 0, arguments->render, error)) {
        print_times(arguments, times, clip_length(clip), time_frames(clip, &renderer, times));
        status = check_last_tick(clip, renderer.playback, error);
    }
    free(times);
    renderer_close(&renderer);
    return status;
}

const CliCommand TIMEDEMO_COMMAND = {
    .name = "timedemo",
    .summary = "Time how fast this machine runs and draws a replay",
    .details = "Runs and draws every tick as the game would, on one core and at full speed, with\n"
               "no window, sound or checksum. A frame at 60 a second may take 16667 us.\n",
    .operands = {"REPLAY", 1, 1},
    .options = {OPTION_SIZE, OPTION_FROM, OPTION_TO, OPTION_DEPTH, OPTION_REDRAW, OPTION_JSON},
    .run_clip = time_clip,
};
