#include "raster/checksum.h"

#include "base/integer.h"

#include <libdeflate.h>
#include <stdlib.h>

/* Each row is cut into cells of this many pixels, whose CRCs are kept. */
enum { CELL_WIDTH = 64, RGB_BYTES = 3 };

static void convert(const Frame *frame, int32_t y, int32_t left, int32_t right, uint8_t *rgb) {
    const uint16_t *narrow = frame_row(frame, y);
    const uint32_t *wide = frame_row(frame, y);
    for (int32_t x = left; x < right; x++) {
        uint32_t pixel = frame->depth == DEPTH_16 ? colour_widen(narrow[x]) : wide[x];
        *rgb++ = (uint8_t)(pixel >> 16);
        *rgb++ = (uint8_t)(pixel >> 8);
        *rgb++ = (uint8_t)pixel;
    }
}

void frame_row_rgb24(const Frame *frame, int32_t y, uint8_t *rgb) {
    convert(frame, y, 0, frame->width, rgb);
}

uint32_t frame_checksum(const Frame *frame) {
    uint8_t rgb[FRAME_WIDTH_MAX * RGB_BYTES];
    uint32_t crc = 0;
    for (int32_t y = 0; y < frame->height; y++) {
        frame_row_rgb24(frame, y, rgb);
        crc = libdeflate_crc32(crc, rgb, (size_t)frame->width * RGB_BYTES);
    }
    return crc;
}

/* A CRC is linear: crc(A then B) = skip(crc(A)) ^ crc(B), where skip depends only on B's length.
 * This is skip as one table for each byte of its argument. */
typedef struct {
    uint32_t bytes[4][256];
} Skip;

static void skip_init(Skip *skip, int32_t pixels) {
    uint8_t zeros[FRAME_WIDTH_MAX * RGB_BYTES] = {0};
    size_t size = (size_t)pixels * RGB_BYTES;
    uint32_t of_zeros = libdeflate_crc32(0, zeros, size);
    for (int32_t byte = 0; byte < 4; byte++) {
        uint32_t *table = skip->bytes[byte];
        table[0] = 0;
        for (uint32_t bit = 1; bit < 256; bit <<= 1) {
            uint32_t of_bit = libdeflate_crc32(bit << 8 * byte, zeros, size) ^ of_zeros;
            for (uint32_t lower = 0; lower < bit; lower++) {
                table[bit | lower] = of_bit ^ table[lower];
            }
        }
    }
}

static uint32_t join(const Skip *skip, uint32_t first, uint32_t second) {
    return skip->bytes[0][first & 0xFF] ^ skip->bytes[1][first >> 8 & 0xFF] ^
           skip->bytes[2][first >> 16 & 0xFF] ^ skip->bytes[3][first >> 24] ^ second;
}

typedef struct {
    uint64_t stale_cells; /* bit n for cell n */
    uint32_t crc;
    uint32_t cells[FRAME_WIDTH_MAX / CELL_WIDTH];
} Row;

_Static_assert(FRAME_WIDTH_MAX % CELL_WIDTH == 0 && FRAME_WIDTH_MAX / CELL_WIDTH < 64,
               "a row's cells must fit stale_cells");

struct Checksummer {
    int32_t last_cell;
    Skip cell_skip, last_cell_skip, row_skip;
    Row rows[];
};

Checksummer *checksummer_create(int32_t width, int32_t height) {
    Checksummer *checksummer = malloc(sizeof(Checksummer) + (size_t)height * sizeof(Row));
    if (!checksummer) {
        return NULL;
    }
    checksummer->last_cell = (width - 1) / CELL_WIDTH;
    skip_init(&checksummer->cell_skip, CELL_WIDTH);
    skip_init(&checksummer->last_cell_skip, width - checksummer->last_cell * CELL_WIDTH);
    skip_init(&checksummer->row_skip, width);
    for (int32_t y = 0; y < height; y++) {
        checksummer->rows[y].stale_cells = UINT64_MAX;
    }
    return checksummer;
}

void checksummer_destroy(Checksummer *checksummer) {
    free(checksummer);
}

static void update_row(Checksummer *checksummer, const Frame *frame, int32_t y) {
    Row *row = &checksummer->rows[y];
    uint32_t crc = 0;
    for (int32_t cell = 0; cell <= checksummer->last_cell; cell++) {
        if (row->stale_cells >> cell & 1) {
            uint8_t rgb[CELL_WIDTH * RGB_BYTES];
            int32_t left = cell * CELL_WIDTH;
            int32_t right = int_min(left + CELL_WIDTH, frame->width);
            convert(frame, y, left, right, rgb);
            row->cells[cell] = libdeflate_crc32(0, rgb, (size_t)(right - left) * RGB_BYTES);
        }
        bool last = cell == checksummer->last_cell;
        crc = join(last ? &checksummer->last_cell_skip : &checksummer->cell_skip, crc,
                   row->cells[cell]);
    }
    row->crc = crc;
    row->stale_cells = 0;
}

uint32_t checksummer_update(Checksummer *checksummer, const Frame *frame, const Damage *damage) {
    for (int32_t i = 0; i < damage->count; i++) {
        Rect rect = damage->rects[i];
        uint64_t cells = (UINT64_C(2) << (rect.right - 1) / CELL_WIDTH) -
                         (UINT64_C(1) << rect.left / CELL_WIDTH);
        for (int32_t y = rect.top; y < rect.bottom; y++) {
            checksummer->rows[y].stale_cells |= cells;
        }
    }
    uint32_t crc = 0;
    for (int32_t y = 0; y < frame->height; y++) {
        if (checksummer->rows[y].stale_cells != 0) {
            update_row(checksummer, frame, y);
        }
        crc = join(&checksummer->row_skip, crc, checksummer->rows[y].crc);
    }
    return crc;
}
