#include "raster/checksum.h"
#include "raster/rect.h"
#include "support/reference_raster.h"
#include "support/test.h"

/* CRC-32 from its definition, one bit at a time. */
static uint32_t reference_checksum(const Frame *frame) {
    uint32_t crc = UINT32_MAX;
    for (int32_t i = 0; i < frame->width * frame->height * 3; i++) {
        uint32_t pixel = reference_pixel(frame, i / 3 % frame->width, i / 3 / frame->width);
        crc ^= pixel >> (16 - i % 3 * 8) & 0xFF;
        for (int32_t bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
        }
    }
    return ~crc;
}

static Rect scribble(const Frame *frame, Random *random) {
    Rect rect;
    rect.left = random_between(random, 0, frame->width - 1);
    rect.right = random_between(random, rect.left + 1, frame->width);
    rect.top = random_between(random, 0, frame->height - 1);
    rect.bottom = random_between(random, rect.top + 1, frame->height);
    Canvas canvas = canvas_of(frame, 0, 0);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            raster_rect(&canvas, (Rect){x, y, x + 1, y + 1}, (Colour)random_next(random));
        }
    }
    return rect;
}

TEST(whole_and_incremental_checksums_are_the_crc_of_rgb24) {
    static const int32_t WIDTHS[] = {240, 241, 256, 257, 319, 320, 752, FRAME_WIDTH_MAX};
    Random random = {3};
    for (int32_t i = 0; i < 2 * COUNT_OF(WIDTHS); i++) {
        Frame frame;
        assert_true(frame_create(&frame, WIDTHS[i / 2], 9, i % 2 ? DEPTH_32 : DEPTH_16));
        Checksummer *checksummer = checksummer_create(frame.width, frame.height);
        scribble(&frame, &random);
        for (int32_t step = 0; step < 12; step++) {
            Damage damage = {0};
            while (damage.count < step % 3) {
                damage.rects[damage.count++] = scribble(&frame, &random);
            }
            uint32_t expected = reference_checksum(&frame);
            assert_int_equal(frame_checksum(&frame), expected);
            assert_int_equal(checksummer_update(checksummer, &frame, &damage), expected);
        }
        checksummer_destroy(checksummer);
        frame_destroy(&frame);
    }
}

TEST(every_colour_widens_by_repeating_its_bits) {
    for (uint32_t colour = 0; colour <= UINT16_MAX; colour++) {
        assert_int_equal(colour_widen((Colour)colour), reference_rgb((Colour)colour));
        assert_int_equal(COLOUR_HEX(colour_widen((Colour)colour)), colour);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_and_incremental_checksums_are_the_crc_of_rgb24),
        cmocka_unit_test(every_colour_widens_by_repeating_its_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
