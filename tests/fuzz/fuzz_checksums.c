/* Parses a checksum list, a screenshot or a baseline, and compares it as its command would. */
#include "cli/compare/capture.h"
#include "cli/regress/finding.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void compare_list(ChecksumList list) {
    FrameChecksum frames[] = {{0, 1}, {2, 3}, {CHECKSUM_LIST_MAX - 1, 4}};
    Difference difference = difference_start("a", "b");
    difference_of_lists(&difference, (ChecksumList[]){list, {.frames = frames, .count = 3}});
    difference = difference_start("a", "a");
    difference_of_lists(&difference, (ChecksumList[]){list, list});
    if (difference_found(&difference) || difference.total != list.count) {
        abort();
    }
}

static void match_capture(ChecksumList list) {
    Difference difference = difference_start("a", "a");
    ChecksumList sorted;
    if (!capture_sort_log(&sorted, &list) ||
        !capture_match(&(CaptureMatch){.side = 1, .trim = true}, &difference,
                       (ChecksumList[]){sorted, list}) ||
        (!list.is_log && difference_found(&difference))) {
        abort();
    }
    free(sorted.frames);
}

static void judge_baseline(Text text) {
    Baseline baseline;
    Error error;
    if (baseline_parse(&baseline, text, &error)) {
        Finding finding = {.desync.tick = -1};
        finding_judge(&finding, &baseline, &baseline);
        if (finding.kind != FINDING_SAME) {
            abort();
        }
    }
    baseline_free(&baseline);
}

static void compare_image(Image image) {
    Image images[2] = {image};
    if (image.width * image.height < 100000 &&
        image_create(&images[1], image.width, image.height)) {
        Difference difference = difference_start("a", "b");
        difference_of_images(&difference, images);
        difference_mark(images);
        free(images[1].rgb);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {"fuzz", (const char *)bytes, size};
    ChecksumList list;
    Image image;
    Error error;
    if (png_has_signature(text) && png_read(&image, text, &error)) {
        compare_image(image);
        free(image.rgb);
    } else if (checksum_list_parse(&list, text, &error)) {
        match_capture(list);
        if (!list.is_log) {
            compare_list(list);
        }
        free(list.frames);
    } else {
        judge_baseline(text);
    }
    return 0;
}
