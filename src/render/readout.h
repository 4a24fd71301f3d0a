/* The checksum of a match's standard view. It draws a frame of its own, out of sight, so no
 * setting or overlay can change the figure. */
#pragma once

#include "raster/checksum.h"
#include "render/picture.h"

/* All zero is closed. */
typedef struct {
    Picture *picture;
    Checksummer *checksummer;
    Frame frame;
    uint32_t checksum;
} Readout;

/* Opens it at this size if need be. When memory is short it stays closed. */
void readout_update(Readout *readout, const Match *match, int32_t width, int32_t height);
void readout_close(Readout *readout);
