#include "base/angle.h"
#include "base/random.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

TEST(sine_and_cosine_follow_libm) {
    for (int angle = 0; angle < 65536; angle++) {
        double radians = angle * M_PI / 32768;
        assert_true(fabs(angle_sin(angle) - sin(radians) * 65536) <= 2);
        assert_true(fabs(angle_cos(angle) - cos(radians) * 65536) <= 2);
    }
    assert_int_equal(angle_sin(ANGLE_HALF), 0);
    assert_int_equal(angle_sin(ANGLE_QUARTER), 65536);
}

TEST(angle_of_follows_libm_at_any_scale) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 200000; i++) {
        int32_t x = (int32_t)random_next(&random) >> (i % 31);
        int32_t z = (int32_t)random_next(&random) >> (i % 31);
        Angle expected = (Angle)lround(atan2(z, x) * 32768 / M_PI);
        assert_true(abs(angle_turn(expected, angle_of(x, z))) <= 2);
    }
    assert_int_equal(angle_of(INT32_MIN, 0), ANGLE_HALF);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_follow_libm),
        cmocka_unit_test(angle_of_follows_libm_at_any_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
