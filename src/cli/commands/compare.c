#include "base/integer.h"
#include "base/json.h"
#include "cli/commands/commands.h"
#include "cli/compare/capture_replay.h"

typedef struct {
    const Arguments *arguments;
    Sample samples[2];
    int32_t first, last; /* the ticks asked for */
    Difference difference;
    bool matched_capture; /* `capture` has been filled in. */
    CaptureMatch capture;
} Comparison;

static bool has(const Comparison *comparison, SampleKind kind) {
    return comparison->samples[0].kind == kind || comparison->samples[1].kind == kind;
}

/* A replay is drawn at the size of the other sample. */
static RenderOptions options_for(const Comparison *comparison, const Sample *other) {
    RenderOptions options = comparison->arguments->render;
    if (other->image.rgb || other->list.width > 0) {
        options.width = other->image.rgb ? other->image.width : other->list.width;
        options.height = other->image.rgb ? other->image.height : other->list.height;
    }
    return options;
}

static void renumber_and_trim(const Comparison *comparison, ChecksumList *list, int32_t offset) {
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        FrameChecksum frame = {list->frames[i].tick + offset, list->frames[i].checksum};
        if (frame.tick >= comparison->first && frame.tick <= comparison->last) {
            list->frames[kept++] = frame;
        }
    }
    list->count = kept;
}

/* Frames that are paired by their numbers nearly all differ once a capture has skipped one. */
static void suggest_capture(Comparison *comparison, const ChecksumList lists[2]) {
    Difference *difference = &comparison->difference;
    if (difference->differing < 2 || difference->renumbered) {
        return;
    }
    Difference trial = difference_start("", "");
    CaptureMatch match = {.side = comparison->samples[1].kind == SAMPLE_LIST};
    if (difference->differing == difference->total ||
        (capture_match(&match, &trial, lists) && match.skipped + match.repeated > 0 &&
         trial.differing < difference->differing / 2)) {
        difference_append(difference, "If %s is a capture of the screen, give --capture\n",
                          difference->names[match.side]);
    }
}

static bool compare_lists(Comparison *comparison, int32_t offset, Error *error) {
    Sample *samples = comparison->samples;
    renumber_and_trim(comparison, &samples[0].list, 0);
    renumber_and_trim(comparison, &samples[1].list, offset);
    if (samples[0].list.count + samples[1].list.count == 0) {
        return error_set(error, "no frame is listed for those ticks");
    }
    for (int32_t i = 0; i < 2; i++) {
        const Sample *other = &samples[1 - i];
        if ((samples[i].kind == SAMPLE_IMAGE &&
             !sample_list_image(&samples[i], comparison->first, error)) ||
            (samples[i].kind == SAMPLE_REPLAY &&
             !sample_list_replay(&samples[i], &other->list, options_for(comparison, other),
                                 error))) {
            return false;
        }
    }
    ChecksumList lists[2] = {samples[0].list, samples[1].list};
    difference_of_lists(&comparison->difference, lists);
    suggest_capture(comparison, lists);
    return true;
}

static bool compare_capture(Comparison *comparison, Error *error) {
    Sample *samples = comparison->samples;
    const Arguments *arguments = comparison->arguments;
    if (has(comparison, SAMPLE_IMAGE) || !has(comparison, SAMPLE_LIST)) {
        return error_set(error, "a capture or a frame log is a checksum list, and is matched with "
                                "a replay or another list");
    }
    if (arguments_value(arguments, "offset")) {
        return error_set(error, "a capture or a frame log needs no --offset");
    }
    bool logs[2] = {samples[0].list.is_log, samples[1].list.is_log};
    int32_t side = arguments_value(arguments, "capture") ? samples[1].kind == SAMPLE_LIST : logs[1];
    Sample *shown = &samples[side];
    Sample *reference = &samples[1 - side];
    for (int32_t i = 0; i < 2; i++) {
        if (i != side || logs[i]) {
            renumber_and_trim(comparison, &samples[i].list, 0);
        }
        if (samples[i].kind == SAMPLE_LIST && samples[i].list.count == 0) {
            return error_set(error, "no frame is listed for those ticks");
        }
    }
    comparison->matched_capture = true;
    comparison->capture = (CaptureMatch){side, .trim = arguments_value(arguments, "trim") != NULL};
    if (reference->kind == SAMPLE_REPLAY) {
        ReplayCapture job = {reference, &shown->list, options_for(comparison, shown),
                             comparison->first, comparison->last};
        return capture_match_replay(&comparison->capture, &comparison->difference, &job, error);
    }
    return capture_match(&comparison->capture, &comparison->difference,
                         (ChecksumList[]){samples[0].list, samples[1].list}) ||
           error_no_memory(error);
}

/* Compares the frames of `tick`, and writes -o. */
static bool compare_images(Comparison *comparison, int32_t tick, bool or_last,
                           Difference *difference, Error *error) {
    Sample *samples = comparison->samples;
    for (int32_t i = 0; i < 2; i++) {
        if (samples[i].kind == SAMPLE_REPLAY &&
            !sample_draw(&samples[i], tick, or_last, options_for(comparison, &samples[1 - i]),
                         error)) {
            return false;
        }
    }
    Image images[2] = {samples[0].image, samples[1].image};
    const char *output = comparison->arguments->output;
    if (!difference_of_images(difference, images) || !output) {
        return true;
    }
    difference_mark(images);
    return png_write_image(output, &images[0], error);
}

static bool compare_replays(Comparison *comparison, Error *error) {
    Difference *difference = &comparison->difference;
    Replay replays[2] = {comparison->samples[0].clip.replay, comparison->samples[1].clip.replay};
    if (!difference_of_replays(difference, replays, comparison->first, comparison->last)) {
        return error_no_memory(error);
    }
    if (difference->total == 0) {
        return error_set(error, "neither replay has any of those ticks");
    }
    if (!comparison->arguments->output) {
        return true;
    }
    int32_t tick = difference->tick < 0 ? comparison->first : difference->tick;
    Difference pixels = difference_start(difference->names[0], difference->names[1]);
    bool written = compare_images(comparison, tick, true, &pixels, error);
    difference_append(difference, "%d pixels differ at tick %d\n", (int)pixels.differing,
                      (int)tick);
    return written;
}

static bool compare_samples(Comparison *comparison, Error *error) {
    const Arguments *arguments = comparison->arguments;
    int32_t offset = 0;
    if (!arguments_number(arguments, "offset", -REPLAY_TICKS_MAX, REPLAY_TICKS_MAX, &offset,
                          error)) {
        return false;
    }
    if (offset != 0 && comparison->samples[1].kind != SAMPLE_LIST) {
        return error_set(error, "--offset is for when B is a checksum list");
    }
    if (arguments_value(arguments, "trim") && !arguments_value(arguments, "capture")) {
        return error_set(error, "--trim goes with --capture");
    }
    bool single = arguments->tick != TICK_NONE;
    if (has(comparison, SAMPLE_IMAGE) &&
        comparison->samples[0].kind != comparison->samples[1].kind && !single) {
        return error_set(error, "give --tick, to say which frame the screenshot shows");
    }
    comparison->first = arguments->from;
    comparison->last = arguments->to == TICK_NONE ? INT32_MAX - 1 : arguments->to;
    if (has(comparison, SAMPLE_LIST) && arguments->output) {
        return error_set(error, "-o needs pictures, and a checksum list has none");
    }
    if (arguments_value(arguments, "capture") || comparison->samples[0].list.is_log ||
        comparison->samples[1].list.is_log) {
        return compare_capture(comparison, error);
    }
    if (has(comparison, SAMPLE_LIST)) {
        return compare_lists(comparison, offset, error);
    }
    if (has(comparison, SAMPLE_IMAGE) || single) {
        return compare_images(comparison, arguments->tick, false, &comparison->difference, error);
    }
    return compare_replays(comparison, error);
}

static void print_text(const Comparison *comparison) {
    const Difference *difference = &comparison->difference;
    fputs(difference->text, stdout);
    if (!difference_found(difference)) {
        printf("The same: %d %s\n", (int)difference->total, difference->unit);
    } else if (difference->differing > 0) {
        printf("%d of %d %s differ\n", (int)difference->differing, (int)difference->total,
               difference->unit);
    }
}

/* Returns the first tick at which anything differs, or -1. */
static int32_t write_desync(Json *json, const Difference *difference) {
    int32_t side = difference_desync_side(difference);
    if (side < 0) {
        return difference->tick;
    }
    Desync desync = difference->desyncs[side];
    json_open(json, "desync", JSON_OBJECT);
    json_string(json, "file", difference->names[side]);
    json_int(json, "tick", desync.tick);
    json_string(json, "part", PART_NAMES[desync.part]);
    json_close(json);
    return difference->tick < 0 ? desync.tick : int_min(difference->tick, desync.tick);
}

static void write_capture(Json *json, const CaptureMatch *capture) {
    json_open(json, "capture", JSON_OBJECT);
    json_int(json, "from", capture->first_tick);
    json_int(json, "to", capture->last_tick);
    json_int(json, "skipped", capture->skipped);
    json_int(json, "repeated", capture->repeated);
    json_int(json, "trimmed", capture->trimmed);
    if (capture->first_wrong >= 0) {
        json_int(json, "frame", capture->first_wrong);
    }
    json_close(json);
}

static void print_json(const Comparison *comparison) {
    const Difference *difference = &comparison->difference;
    Json json;
    json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
    json_bool(&json, "same", !difference_found(difference));
    int32_t tick = write_desync(&json, difference);
    json_string(&json, "unit", difference->unit);
    json_int(&json, "differing", difference->differing);
    json_int(&json, "total", difference->total);
    if (tick >= 0) {
        json_int(&json, "tick", tick);
    }
    if (comparison->matched_capture) {
        write_capture(&json, &comparison->capture);
    }
    if (difference->x >= 0) {
        json_int(&json, "x", difference->x);
        json_int(&json, "y", difference->y);
    }
    json_string(&json, "account", difference->text);
    json_end(&json);
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    char *const *names = arguments->operands;
    Comparison comparison = {arguments, .difference = difference_start(names[0], names[1])};
    ExitStatus status = STATUS_BAD_INPUT;
    if (arguments->output_is_stdout) {
        error_set(error, "-o cannot be standard output, where the result goes");
    } else if (sample_load(&comparison.samples[0], names[0], error) &&
               sample_load(&comparison.samples[1], names[1], error) &&
               compare_samples(&comparison, error)) {
        for (int32_t i = 1; i >= 0; i--) {
            difference_add_desync(&comparison.difference, i, comparison.samples[i].desync);
        }
        (arguments->json ? print_json : print_text)(&comparison);
        status = difference_found(&comparison.difference) ? STATUS_CHECK_FAILED : STATUS_FINE;
    }
    for (int32_t i = 0; i < 2; i++) {
        Sample *sample = &comparison.samples[i];
        if (status != STATUS_BAD_INPUT && sample->desync.tick >= 0) {
            status = clip_status(&sample->clip, sample->desync, error);
        }
        sample_free(sample);
    }
    return status;
}

const CliCommand COMPARE_COMMAND = {
    .name = "compare",
    .summary = "Find where two checksum lists, replays or screenshots differ",
    .details =
        "Prints the first difference and how many there are; exits with 1 if there are any.\n"
        "Two replays are compared by their states, or by their pixels with --tick. A and B\n"
        "may be of different kinds: a replay is then drawn at the other's size. A frame log\n"
        "from `watch`, or a capture of the screen with --capture, may skip and repeat frames.\n",
    .operands = {"A B", 2, 2},
    .options = {OPTION_FROM,
                OPTION_TO,
                OPTION_TICK("only this frame; needed for a screenshot against another kind", false),
                {"offset", "N", "add N to the tick of each frame in list B", false},
                {"capture", NULL, "list B is a capture: match its frames by their checksums",
                 false},
                {"trim", NULL, "leave out the frames at a capture's ends that match nothing",
                 false},
                OPTION_SIZE,
                OPTION_JSON,
                OPTION_OUTPUT("PNG", "mark the pixels that differ", false)},
    .run = run,
};
