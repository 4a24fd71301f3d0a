/* Parses a checksum list or a screenshot, and compares it as `compare` would. */
#include "cli/compare/difference.h"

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
        compare_list(list);
        free(list.frames);
    }
    return 0;
}
