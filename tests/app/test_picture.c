#include "raster/checksum.h"
#include "render/picture.h"
#include "support/arena.h"
#include "support/test.h"

/* As when a libretro state with other settings is loaded in mid-match. */
TEST(a_frame_after_any_change_of_view_is_the_one_drawn_from_nothing) {
    const Match *match = arena_start(1, 1);
    Picture *picture = picture_create(640, 480, DEPTH_16);
    Frame frame;
    assert_true(picture && frame_create(&frame, 640, 480, DEPTH_16));
    PictureView view = {0};
    bool *switches[] = {&view.large_text,       &view.no_hud,         &view.scene.high_contrast,
                        &view.scene.no_flashes, &view.scene.no_shake, &view.scene.showcase};
    for (size_t i = 0; i < 2 * sizeof switches / sizeof *switches; i++) {
        picture_draw(picture, &frame, match, &view);
        *switches[i / 2] ^= true;
        picture_draw(picture, &frame, match, &view);
        uint32_t repainted = frame_checksum(&frame);
        PictureView afresh = view;
        afresh.redraw = true;
        picture_draw(picture, &frame, match, &afresh);
        assert_int_equal(repainted, frame_checksum(&frame));
    }
    frame_destroy(&frame);
    picture_destroy(picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_after_any_change_of_view_is_the_one_drawn_from_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
