/* 32-byte stores, for the x86-64 CPUs that have them. */
#include "raster/painter.h"

#ifdef RASTER_HAS_AVX2
#define PAINTERS PAINTERS_AVX2
#define VECTOR_SIZE 32
#define PAINTER_TARGET TARGET_AVX2
#include "raster/painter_loops.h"
#endif
