/* The expected texts follow RFC 8259, and RFC 3629 for what is valid UTF-8. */
#include "base/integer.h"
#include "base/json.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Json json;
static char *text;
static size_t text_size;

static void begin(JsonStyle style, JsonContainer container) {
    json_begin(&json, open_memstream(&text, &text_size), style, container);
}

static void expect(const char *wanted) {
    json_end(&json);
    fclose(json.stream);
    assert_string_equal(text, wanted);
    free(text);
}

/* This is the first example of the RFC's section 13, less its URL. */
TEST(the_example_of_the_rfc_is_written) {
    static const int IDS[] = {116, 943, 234, 38793};
    begin(JSON_SPACED, JSON_OBJECT);
    json_open(&json, "Image", JSON_OBJECT);
    json_int(&json, "Width", 800);
    json_string(&json, "Title", "View from 15th Floor");
    json_open(&json, "Thumbnail", JSON_OBJECT);
    json_int(&json, "Height", 125);
    json_close(&json);
    json_bool(&json, "Animated", false);
    json_open(&json, "IDs", JSON_ARRAY);
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        json_int(&json, NULL, IDS[i]);
    }
    expect("{\"Image\": {\"Width\": 800, \"Title\": \"View from 15th Floor\", \"Thumbnail\": "
           "{\"Height\": 125}, \"Animated\": false, \"IDs\": [116, 943, 234, 38793]}}\n");
}

TEST(each_style_has_its_own_spacing) {
    static const char *const WANTED[] = {
        [JSON_SPACED] = "[[], {\"a\": true, \"b\": {}}]\n",
        [JSON_COMPACT] = "[[],{\"a\":true,\"b\":{}}]\n",
        [JSON_ROWS] = "[[],\n {\"a\": true, \"b\": {}}]\n",
    };
    for (int style = 0; style < COUNT_OF(WANTED); style++) {
        begin(style, JSON_ARRAY);
        json_open(&json, NULL, JSON_ARRAY);
        json_close(&json);
        json_open(&json, NULL, JSON_OBJECT);
        json_bool(&json, "a", true);
        json_open(&json, "b", JSON_OBJECT);
        expect(WANTED[style]);
    }
}

TEST(numbers_are_exact_to_the_ends_of_their_range) {
    begin(JSON_COMPACT, JSON_ARRAY);
    json_int(&json, NULL, 0);
    json_int(&json, NULL, -10);
    json_int(&json, NULL, INT64_MIN);
    json_int(&json, NULL, INT64_MAX);
    json_thousandths(&json, NULL, 0);
    json_thousandths(&json, NULL, -7);
    json_thousandths(&json, NULL, 12050);
    json_hash(&json, NULL, 0xAB);
    expect("[0,-10,-9223372036854775808,9223372036854775807,0.000,-0.007,12.050,"
           "\"00000000000000ab\"]\n");
}

TEST(keys_and_strings_are_escaped) {
    static const char *const CASES[][2] = {
        {"", ""},
        {"\"\\/\x7F", "\\\"\\\\/\x7F"},
        {"\x01\n\x1F ", "\\u0001\\u000a\\u001f "},
        {"\xC3\xA9\xE2\x82\xAC\xF0\x9D\x84\x9E", "\xC3\xA9\xE2\x82\xAC\xF0\x9D\x84\x9E"},
        {"\x80", "\\ufffd"},                                  /* a lone continuation */
        {"\xE2\x82\"", "\\ufffd\\ufffd\\\""},                 /* a cut sequence */
        {"\xC0\xA2", "\\ufffd\\ufffd"},                       /* an overlong quote */
        {"\xED\xA0\x80", "\\ufffd\\ufffd\\ufffd"},            /* a surrogate */
        {"\xF4\x90\x80\x80", "\\ufffd\\ufffd\\ufffd\\ufffd"}, /* past U+10FFFF */
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char wanted[128];
        snprintf(wanted, sizeof wanted, "{\"%s\":\"%s\"}\n", CASES[i][1], CASES[i][1]);
        begin(JSON_COMPACT, JSON_OBJECT);
        json_string(&json, CASES[i][0], CASES[i][0]);
        expect(wanted);
    }
}

TEST(text_of_any_length_arrives_whole) {
    char value[3 * sizeof json.pending] = "";
    char wanted[sizeof value + 8];
    for (size_t length = 0; length + 1 < sizeof value; length++) {
        value[length] = (char)('a' + length % 26);
        snprintf(wanted, sizeof wanted, "[\"%s\"]\n", value);
        begin(JSON_COMPACT, JSON_ARRAY);
        json_string(&json, NULL, value);
        expect(wanted);
    }
}

static void omit_a_key(void) {
    json_int(&json, NULL, 1);
}

static void give_a_key_in_an_array(void) {
    json_open(&json, "a", JSON_ARRAY);
    json_int(&json, "b", 1);
}

static void close_too_often(void) {
    json_close(&json);
}

static void nest_too_deep(void) {
    for (int i = 0; i < COUNT_OF(json.containers); i++) {
        json_open(&json, "a", JSON_OBJECT);
    }
}

static void write_after_the_end(void) {
    json_end(&json);
    json_int(&json, "a", 1);
}

TEST(misuse_stops_the_program) {
    static void (*const MISUSES[])(void) = {omit_a_key, give_a_key_in_an_array, close_too_often,
                                            nest_too_deep, write_after_the_end};
    for (int i = 0; i < COUNT_OF(MISUSES); i++) {
        pid_t child = fork();
        if (child == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            close(STDERR_FILENO);
            begin(JSON_SPACED, JSON_OBJECT);
            MISUSES[i]();
            _exit(0);
        }
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_of_the_rfc_is_written),
        cmocka_unit_test(each_style_has_its_own_spacing),
        cmocka_unit_test(numbers_are_exact_to_the_ends_of_their_range),
        cmocka_unit_test(keys_and_strings_are_escaped),
        cmocka_unit_test(text_of_any_length_arrives_whole),
        cmocka_unit_test(misuse_stops_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
