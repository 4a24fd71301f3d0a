#include "base/json.h"
#include "cli/commands/commands.h"
#include "cli/compare/difference.h"
#include "cli/compare/sample.h"

typedef struct {
    const Arguments *arguments;
    Sample samples[2];
    int32_t first, last; /* the ticks asked for */
    Difference difference;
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

static bool compare_lists(Comparison *comparison, int32_t offset, Error *error) {
    Sample *samples = comparison->samples;
    if (comparison->arguments->output) {
        return error_set(error, "-o needs pictures, and a checksum list has none");
    }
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
    difference_of_lists(&comparison->difference,
                        (ChecksumList[]){samples[0].list, samples[1].list});
    return true;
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
    bool single = arguments->tick != TICK_NONE;
    if (has(comparison, SAMPLE_IMAGE) &&
        comparison->samples[0].kind != comparison->samples[1].kind && !single) {
        return error_set(error, "give --tick, to say which frame the screenshot shows");
    }
    comparison->first = arguments->from;
    comparison->last = arguments->to == TICK_NONE ? INT32_MAX - 1 : arguments->to;
    if (has(comparison, SAMPLE_LIST)) {
        return compare_lists(comparison, offset, error);
    }
    if (has(comparison, SAMPLE_IMAGE) || single) {
        return compare_images(comparison, arguments->tick, false, &comparison->difference, error);
    }
    return compare_replays(comparison, error);
}

static void print_text(const Difference *difference) {
    fputs(difference->text, stdout);
    if (!difference_found(difference)) {
        printf("The same: %d %s\n", (int)difference->total, difference->unit);
    } else if (difference->differing > 0) {
        printf("%d of %d %s differ\n", (int)difference->differing, (int)difference->total,
               difference->unit);
    }
}

static void print_json(const Difference *difference) {
    Json json;
    json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
    json_bool(&json, "same", !difference_found(difference));
    json_string(&json, "unit", difference->unit);
    json_int(&json, "differing", difference->differing);
    json_int(&json, "total", difference->total);
    if (difference->tick >= 0) {
        json_int(&json, "tick", difference->tick);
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
        (arguments->json ? print_json : print_text)(&comparison.difference);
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
        "may be of different kinds: a replay is then drawn at the other's size.\n",
    .operands = {"A B", 2, 2},
    .options = {OPTION_FROM,
                OPTION_TO,
                OPTION_TICK("only this frame; needed for a screenshot against another kind", false),
                {"offset", "N", "add N to the tick of each frame in list B", false},
                OPTION_SIZE,
                OPTION_JSON,
                OPTION_OUTPUT("PNG", "mark the pixels that differ", false)},
    .run = run,
};
