/* CI systems read JUnit's XML. Each replay is a test case. */
#pragma once

#include "cli/regress/suite.h"

void junit_print(const Suite *suite, FILE *stream);
