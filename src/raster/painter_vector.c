/* 16-byte stores, which the compiler gives as SSE2 or NEON. */
#include "raster/painter.h"

#ifdef RASTER_HAS_VECTORS
#define PAINTERS PAINTERS_VECTOR
#define VECTOR_SIZE 16
#include "raster/painter_loops.h"
#endif
