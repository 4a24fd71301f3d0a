#pragma once

/* The length of the well-formed UTF-8 sequence of two or more bytes at `bytes`, or 0. */
int utf8_length(const unsigned char *bytes);
