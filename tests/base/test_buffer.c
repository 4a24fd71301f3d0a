#include "base/buffer.h"
#include "support/test.h"

/* One byte at a time, so that some print ends exactly where the memory does. */
TEST(a_buffer_keeps_everything_as_it_grows) {
    Buffer buffer = {0};
    for (int i = 0; i < 30000; i++) {
        buffer_print(&buffer, "%d", i % 10);
    }
    buffer_print(&buffer, "%90000s", "long");
    buffer_append(&buffer, "!", 1);
    assert_int_equal(buffer.size, 120001);
    for (int i = 0; i < 30000; i++) {
        assert_int_equal(buffer.bytes[i], '0' + i % 10);
    }
    assert_memory_equal(buffer.bytes + 119995, " long!", 6);
    buffer_free(&buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_buffer_keeps_everything_as_it_grows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
