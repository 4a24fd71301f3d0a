/* A readout gives the checksum of a match's standard view. It draws a hidden frame of its own, so
 * no setting or overlay can change the checksum. */
#pragma once

#include "raster/checksum.h"
#include "render/picture.h"

/* A zeroed Readout is closed. */
typedef struct {
    Picture *picture;
    Checksummer *checksummer;
    Frame frame;
    uint32_t checksum;
} Readout;

/* Updates `checksum`, and opens the readout if necessary. It stays closed when memory is short. */
void readout_update(Readout *readout, const Match *match, int32_t width, int32_t height);
void readout_close(Readout *readout);
