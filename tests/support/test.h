/* cmocka, after the headers that it needs. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that uses no fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!__builtin_strstr((text), (part))) {                                                   \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part));                                       \
        }                                                                                          \
    } while (0)
