/* A frame's checksum: zlib's CRC-32 of its pixels as packed, top-down RGB24. Both depths agree. */
#pragma once

#include "raster/damage.h"
#include "raster/rgb.h"

uint32_t frame_checksum(const Frame *frame);

/* The same checksum for one frame after another, reading only the pixels that changed. */
typedef struct Checksummer Checksummer;

/* For frames of this size. NULL when memory is short. */
Checksummer *checksummer_create(int32_t width, int32_t height);
void checksummer_destroy(Checksummer *checksummer);

/* `damage` covers all that changed since the last call. The first call reads the whole frame. */
uint32_t checksummer_update(Checksummer *checksummer, const Frame *frame, const Damage *damage);
