#include "cli/regress/pixel_repair.h"

#include "base/integer.h"

#include <string.h>

#define CRC_POLYNOMIAL UINT32_C(0xEDB88320)

/* One place in 256 fits the checksum with some colour. The game's shapes are flat, so asking for a
 * colour from this near, in pixels, keeps the true place and makes a false one very rare. */
enum { NEAR = 2, PIXEL_BITS = 24 };

/* Runs the CRC's register backwards over one pixel of zeros. */
static uint32_t step_back(uint32_t crc) {
    for (int32_t bit = 0; bit < PIXEL_BITS; bit++) {
        crc = crc >> 31 ? (crc ^ CRC_POLYNOMIAL) << 1 | 1 : crc << 1;
    }
    return crc;
}

static bool is_colour_near(const Image *image, int32_t pixel, const uint8_t colour[3]) {
    int32_t x = pixel % image->width;
    int32_t y = pixel / image->width;
    for (int32_t row = int_max(y - NEAR, 0); row <= int_min(y + NEAR, image->height - 1); row++) {
        for (int32_t column = int_max(x - NEAR, 0); column <= int_min(x + NEAR, image->width - 1);
             column++) {
            if (memcmp(image->rgb + (row * image->width + column) * 3, colour, 3) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* A CRC is linear: two checksums differ by the CRC of the two images' difference. Run backwards to
 * the changed pixel, that CRC becomes the pixel's own three bytes of difference. */
bool pixel_repair(Image *image, uint32_t wanted) {
    uint32_t change = image_checksum(image) ^ wanted;
    for (int32_t pixel = image->width * image->height - 1; change != 0 && pixel >= 0; pixel--) {
        change = step_back(change);
        if (change >> PIXEL_BITS != 0) {
            continue;
        }
        uint8_t *rgb = image->rgb + pixel * 3;
        uint8_t colour[3] = {(uint8_t)(rgb[0] ^ change), (uint8_t)(rgb[1] ^ change >> 8),
                             (uint8_t)(rgb[2] ^ change >> 16)};
        if (is_colour_near(image, pixel, colour)) {
            memcpy(rgb, colour, 3);
            return true;
        }
    }
    return false;
}
