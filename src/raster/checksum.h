/* A frame's checksum is zlib's CRC-32 of its pixels as top-down RGB24, so both depths agree. */
#pragma once

#include "raster/damage.h"
#include "raster/rgb.h"

uint32_t frame_checksum(const Frame *frame);

/* A Checksummer gives the same checksum for a series of frames, but reads only changed pixels. */
typedef struct Checksummer Checksummer;

/* Creates a Checksummer for frames of this size. Returns NULL if memory is short. */
Checksummer *checksummer_create(int32_t width, int32_t height);
void checksummer_destroy(Checksummer *checksummer);

/* `damage` must cover all changes since the last call. The first call reads the whole frame. */
uint32_t checksummer_update(Checksummer *checksummer, const Frame *frame, const Damage *damage);
