/* Stores of one machine word, for any CPU. */
#define PAINTERS PAINTERS_PORTABLE
#include "raster/painter_loops.h"
