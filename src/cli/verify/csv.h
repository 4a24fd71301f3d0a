/* This is the table that `verify --csv` prints, with a row for each file. */
#pragma once

#include "cli/verify/report.h"

void csv_print_header(void);
void csv_print_report(const Report *report);

/* Prints the row of a file that could not be read. */
void csv_print_unreadable(const char *file, const Error *cause);
