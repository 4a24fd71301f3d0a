/* This module writes users' text, such as file names, into XML and HTML. */
#pragma once

#include <stdio.h>

/* The text stays text in an element and in a quoted attribute. Whatever XML cannot hold becomes the
 * replacement character. */
void markup_write_text(FILE *stream, const char *text);
