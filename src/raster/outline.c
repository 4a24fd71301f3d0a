#include "raster/outline.h"

#define ONE(n) (int32_t)((n) < 2 ? INT32_MAX : (0x80000000U + (n) / 2) / ((n) + !(n)))
#define FOUR(n) ONE(n), ONE((n) + 1), ONE((n) + 2), ONE((n) + 3)
#define RUN_16(n) FOUR(n), FOUR((n) + 4), FOUR((n) + 8), FOUR((n) + 12)
#define RUN_64(n) RUN_16(n), RUN_16((n) + 16), RUN_16((n) + 32), RUN_16((n) + 48)
#define RUN_256(n) RUN_64(n), RUN_64((n) + 64), RUN_64((n) + 128), RUN_64((n) + 192)
#define RUN_1024(n) RUN_256(n), RUN_256((n) + 256), RUN_256((n) + 512), RUN_256((n) + 768)

const int32_t RECIPROCALS[RECIPROCAL_COUNT] = {RUN_1024(0U), RUN_1024(1024U)};
