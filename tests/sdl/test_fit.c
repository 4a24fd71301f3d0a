#include "raster/rect.h"
#include "sdl/fit.h"
#include "support/reference_raster.h"
#include "support/test.h"

#include <string.h>

static const Size HANDHELD = {1280, 800};

TEST(every_handheld_screen_is_drawn_at_its_own_size) {
    static const Size SCREENS[] = {{320, 240}, {480, 320},  {640, 480},  {720, 720},
                                   {752, 560}, {1024, 768}, {1280, 720}, {1280, 800}};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Fit fit = fit_screen(SCREENS[i], 0, HANDHELD);
        assert_memory_equal(&fit, (&(Fit){SCREENS[i], 1, 0, 0}), sizeof fit);
    }
}

TEST(a_scale_gives_way_to_the_limits) {
    assert_int_equal(fit_screen((Size){1920, 1080}, 0, HANDHELD).scale, 2);
    assert_int_equal(fit_screen((Size){1920, 1080}, 4, HANDHELD).frame.height, 270);
    assert_int_equal(fit_screen((Size){640, 480}, 8, HANDHELD).scale, 2);
    assert_int_equal(fit_screen((Size){752, 560}, 1, (Size){640, 480}).frame.width, 376);
    assert_int_equal(fit_frame((Size){1000, 700}, (Size){320, 240}).left, 180);
}

TEST(any_window_gets_a_frame_that_the_game_can_draw) {
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        Size screen = {random_between(&random, 1, 8000), 0};
        screen.height = random_between(&random, 1, 5000);
        Fit fit = fit_screen(screen, i % 9, HANDHELD);
        assert_in_range(fit.frame.width, FRAME_WIDTH_MIN, HANDHELD.width);
        assert_in_range(fit.frame.height, FRAME_HEIGHT_MIN, HANDHELD.height);
        if (screen.width >= FRAME_WIDTH_MIN && screen.height >= FRAME_HEIGHT_MIN &&
            screen.width < 3 * screen.height && screen.height < screen.width) {
            assert_in_range(screen.width - fit.frame.width * fit.scale, 0, fit.scale - 1);
            assert_in_range(screen.height - fit.frame.height * fit.scale, 0, fit.scale - 1);
        }
    }
}

TEST(a_copy_scales_exactly_its_rectangle_and_stays_on_the_screen) {
    Random random = {2};
    for (int i = 0; i < 200; i++) {
        Depth depth = i % 2 ? DEPTH_16 : DEPTH_32;
        Size size = {random_between(&random, 10, 110), 0};
        size.height = random_between(&random, 10, 80);
        Frame frame;
        Frame screen;
        assert_true(frame_create(&frame, 20, 15, depth));
        assert_true(frame_create(&screen, size.width, size.height, depth));
        memset(screen.pixels, 0, screen.pitch * screen.height);
        for (int k = 0; k < frame.pitch * frame.height; k++) {
            ((uint8_t *)frame.pixels)[k] = random_next(&random);
        }
        Fit fit = fit_frame(size, (Size){20, 15});
        Rect rect = {i % 13, i % 11, 20 - i % 7, 15 - i % 4};
        Rect place = fit_copy(&fit, &frame, rect, &screen);
        for (int k = 0; k < size.width * size.height; k++) {
            Point at = {k % size.width, k / size.width};
            Point from = {(at.x - fit.left + fit.scale) / fit.scale - 1,
                          (at.y - fit.top + fit.scale) / fit.scale - 1};
            bool inside = rect_holds(rect, (Rect){from.x, from.y, from.x + 1, from.y + 1});
            assert_int_equal(rect_holds(place, (Rect){at.x, at.y, at.x + 1, at.y + 1}), inside);
            assert_int_equal(reference_pixel(&screen, at.x, at.y),
                             inside ? reference_pixel(&frame, from.x, from.y) : 0);
        }
        frame_destroy(&frame);
        frame_destroy(&screen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_handheld_screen_is_drawn_at_its_own_size),
        cmocka_unit_test(a_scale_gives_way_to_the_limits),
        cmocka_unit_test(any_window_gets_a_frame_that_the_game_can_draw),
        cmocka_unit_test(a_copy_scales_exactly_its_rectangle_and_stays_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
