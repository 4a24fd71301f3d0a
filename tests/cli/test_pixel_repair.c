/* `regress` restores a frame that differs in one pixel, from the old checksum alone. */
#include "cli/regress/pixel_repair.h"

#include "base/random.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 64, TILE = 4 };

static Image tiled_image(void) {
    Image image;
    assert_true(image_create(&image, WIDTH, HEIGHT));
    for (int32_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        uint32_t colour = random_hash(pixel % WIDTH / TILE, pixel / WIDTH / TILE);
        memcpy(image.rgb + pixel * 3, &colour, 3);
    }
    return image;
}

TEST(one_changed_pixel_is_restored_anywhere) {
    Image old = tiled_image();
    Image changed = tiled_image();
    int32_t places[] = {0, WIDTH - 1, 1234, WIDTH * (HEIGHT - 1), WIDTH * HEIGHT - 1};
    for (int32_t i = 0; i < 5; i++) {
        changed.rgb[places[i] * 3 + i % 3] ^= 1 << i;
        changed.rgb[places[i] * 3 + 2] ^= 0x80;
        assert_true(pixel_repair(&changed, image_checksum(&old)));
        assert_memory_equal(changed.rgb, old.rgb, image_bytes(&old));
    }
    free(old.rgb);
    free(changed.rgb);
}

TEST(two_changed_pixels_or_none_are_left_alone) {
    Image image = tiled_image();
    uint32_t old = image_checksum(&image);
    assert_false(pixel_repair(&image, old));
    image.rgb[7] ^= 0x10;
    for (int32_t pixel = 10; pixel < WIDTH * HEIGHT; pixel += 97) {
        image.rgb[pixel * 3] ^= 0x08;
        uint32_t before = image_checksum(&image);
        assert_false(pixel_repair(&image, old));
        assert_int_equal(image_checksum(&image), before);
        image.rgb[pixel * 3] ^= 0x08;
    }
    free(image.rgb);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_changed_pixel_is_restored_anywhere),
        cmocka_unit_test(two_changed_pixels_or_none_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
