/* What tools/embed.sh defines for data.c. Packing takes 35 KB off the program. */
#pragma once

#include "base/data.h"

extern const unsigned char data_packed[];
extern const size_t data_packed_size;

/* Where data_files points. Written once, before any file is handed out, and constant after. */
extern char data_unpacked[];
extern const size_t data_unpacked_size;
