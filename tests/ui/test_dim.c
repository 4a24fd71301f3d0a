#include "ui/dim.h"

#include "base/random.h"
#include "support/test.h"

enum { WIDTH = 253, HEIGHT = 160 };

/* Spans of a few colours, black among them, so that blocks repeat, nearly repeat and differ. */
static void paint_spans(const Frame *frame, Random random) {
    Colour colour = 0;
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            if (random_between(&random, 0, 19) == 0) {
                colour = random_between(&random, 0, 5) * 0x3333;
            }
            if (frame->depth == DEPTH_16) {
                ((uint16_t *)frame_row(frame, y))[x] = colour;
            } else {
                ((uint32_t *)frame_row(frame, y))[x] = colour_widen(colour);
            }
        }
    }
}

TEST(dimming_treats_each_pixel_as_if_it_were_alone) {
    for (int32_t strength = 0; strength <= DIM_MAX; strength++) {
        for (Depth depth = DEPTH_16; depth <= DEPTH_32; depth += DEPTH_16) {
            Frame whole;
            Frame singly;
            assert_true(frame_create(&whole, WIDTH, HEIGHT, depth));
            assert_true(frame_create(&singly, WIDTH, HEIGHT, depth));
            paint_spans(&whole, random_stream(strength, 0));
            paint_spans(&singly, random_stream(strength, 0));
            dim_frame(&whole, strength);
            for (int32_t y = 0; y < HEIGHT; y++) {
                Frame pixel = singly;
                pixel.width = pixel.height = 1;
                for (int32_t x = 0; x < WIDTH; x++) {
                    pixel.pixels = (uint8_t *)frame_row(&singly, y) + x * depth / 8;
                    dim_frame(&pixel, strength);
                }
                assert_memory_equal(frame_row(&whole, y), frame_row(&singly, y), WIDTH * depth / 8);
            }
            frame_destroy(&whole);
            frame_destroy(&singly);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dimming_treats_each_pixel_as_if_it_were_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
