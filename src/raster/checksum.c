#include "raster/checksum.h"

#include "raster/rect.h"

#include <libdeflate.h>
#include <stdlib.h>

/* Each row is cut into cells, whose CRCs are kept. Narrower ones would cost more in calls than they
 * save in pixels. */
enum { CELL_BITS_MIN = 6, CELL_COUNT_MAX = 15 };
_Static_assert(CELL_COUNT_MAX <= 32, "Row.stale_cells has a bit for each cell");

uint32_t frame_checksum(const Frame *frame) {
    uint8_t rgb[FRAME_WIDTH_MAX * RGB_BYTES];
    uint32_t crc = 0;
    for (int32_t y = 0; y < frame->height; y++) {
        frame_row_rgb24(frame, y, rgb);
        crc = libdeflate_crc32(crc, rgb, (size_t)frame->width * RGB_BYTES);
    }
    return crc;
}

/* A CRC is linear: crc(A then B) = skip(crc(A)) ^ crc(B), where skip depends only on B's length. A
 * Skip holds that function as one table for each byte of its argument. */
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
    uint32_t stale_cells; /* bit n for cell n */
    uint32_t crc;
    uint32_t cells[CELL_COUNT_MAX];
} Row;

struct Checksummer {
    int32_t cell_bits, last_cell; /* a cell is 1 << cell_bits pixels wide */
    bool all_stale;
    Skip cell_skip, last_cell_skip, row_skip;
    Row rows[];
};

Checksummer *checksummer_create(int32_t width, int32_t height) {
    Checksummer *checksummer = calloc(1, sizeof(Checksummer) + (size_t)height * sizeof(Row));
    if (!checksummer) {
        return NULL;
    }
    int32_t bits = CELL_BITS_MIN;
    while (width > CELL_COUNT_MAX << bits) {
        bits++;
    }
    checksummer->cell_bits = bits;
    checksummer->last_cell = (width - 1) >> bits;
    checksummer->all_stale = true;
    skip_init(&checksummer->cell_skip, 1 << bits);
    skip_init(&checksummer->last_cell_skip, width - (checksummer->last_cell << bits));
    skip_init(&checksummer->row_skip, width);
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
            uint8_t rgb[FRAME_WIDTH_MAX * RGB_BYTES];
            int32_t left = cell << checksummer->cell_bits;
            int32_t right = int_min((cell + 1) << checksummer->cell_bits, frame->width);
            frame_span_rgb24(frame, y, left, right, rgb);
            row->cells[cell] = libdeflate_crc32(0, rgb, (size_t)(right - left) * RGB_BYTES);
        }
        bool last = cell == checksummer->last_cell;
        crc = join(last ? &checksummer->last_cell_skip : &checksummer->cell_skip, crc,
                   row->cells[cell]);
    }
    row->crc = crc;
    row->stale_cells = 0;
}

static void mark_stale(Checksummer *checksummer, Rect rect) {
    int32_t bits = checksummer->cell_bits;
    uint32_t cells = (2U << ((rect.right - 1) >> bits)) - (1U << (rect.left >> bits));
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        checksummer->rows[y].stale_cells |= cells;
    }
}

uint32_t checksummer_update(Checksummer *checksummer, const Frame *frame, const Damage *damage) {
    /* Under a shake or a moving camera the next frame is likely to be all new too. */
    if (damage->count == 1 && rect_holds(damage->rects[0], frame_rect(frame))) {
        checksummer->all_stale = true;
        return frame_checksum(frame);
    }
    if (checksummer->all_stale) {
        mark_stale(checksummer, frame_rect(frame));
        checksummer->all_stale = false;
    }
    for (int32_t i = 0; i < damage->count; i++) {
        mark_stale(checksummer, damage->rects[i]);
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
