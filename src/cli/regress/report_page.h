/* The report is one HTML page with no scripts. Its pictures are files beside it. */
#pragma once

#include "cli/regress/suite.h"

void report_page_print(const Suite *suite, FILE *stream);
