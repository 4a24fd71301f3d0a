#pragma once

/* Returns the length of the valid multi-byte UTF-8 sequence at `bytes`, or 0 if there is none. */
int utf8_length(const unsigned char *bytes);
