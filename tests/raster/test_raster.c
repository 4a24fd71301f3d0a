/* Every painter, at both depths, against a slow reference. */
#include "raster/painter.h"
#include "raster/trace.h"
#include "support/reference_raster.h"
#include "support/test.h"

#include <stdlib.h>

enum { WIDTH = 150, HEIGHT = 70, SHEET_MAX = 6 };

/* An argument asks for an eighth of the trials, to suit an emulator. */
static int32_t thinning;

/* The same picture under each painter and depth, beside what it should be. The frames have no
 * spare bytes, so that a sanitizer sees any store that drifts. */
typedef struct {
    int32_t count;
    Frame frames[SHEET_MAX];
    Canvas canvases[SHEET_MAX];
    Colour expected[HEIGHT][WIDTH];
    Rect area, clip;
    Random random;
} Sheets;

static void add_painters(Sheets *sheets, const Painter *painters) {
    for (int32_t wide = 0; wide < 2; wide++) {
        Frame *frame = &sheets->frames[sheets->count];
        assert_true(frame_create(frame, WIDTH, HEIGHT, wide ? DEPTH_32 : DEPTH_16));
        Canvas *canvas = &sheets->canvases[sheets->count++];
        *canvas = canvas_of(frame, 5, -3);
        canvas->painter = &painters[wide];
        sheets->area = canvas->area;
    }
}

static int sheets_create(void **fixture) {
    Sheets *sheets = *fixture = calloc(1, sizeof(Sheets));
    add_painters(sheets, PAINTERS_PORTABLE);
#ifdef RASTER_HAS_VECTORS
    add_painters(sheets, PAINTERS_VECTOR);
#endif
#ifdef RASTER_HAS_AVX2
    if (canvas_of(&sheets->frames[0], 0, 0).painter == PAINTERS_AVX2) {
        add_painters(sheets, PAINTERS_AVX2);
    }
#endif
    return 0;
}

static int sheets_destroy(void **fixture) {
    Sheets *sheets = *fixture;
    for (int32_t i = 0; i < sheets->count; i++) {
        frame_destroy(&sheets->frames[i]);
    }
    free(sheets);
    return 0;
}

static Rect random_rect(Random *random, Rect area) {
    Rect rect;
    rect.left = random_between(random, area.left - 20, area.right);
    rect.top = random_between(random, area.top - 20, area.bottom);
    rect.right = rect.left + random_between(random, 0, WIDTH);
    rect.bottom = rect.top + random_between(random, 0, HEIGHT);
    return rect;
}

/* Gives half of the shapes a random clip, and returns the next one's colour. */
static Colour next_shape(Sheets *sheets) {
    sheets->clip = sheets->area;
    if (random_between(&sheets->random, 0, 1)) {
        sheets->clip = rect_intersection(sheets->area, random_rect(&sheets->random, sheets->area));
    }
    for (int32_t i = 0; i < sheets->count; i++) {
        sheets->canvases[i].clip = sheets->clip;
    }
    return (Colour)random_next(&sheets->random);
}

static void expect(Sheets *sheets, int32_t x, int32_t y, Colour colour) {
    if (rect_holds(sheets->clip, (Rect){x, y, x + 1, y + 1})) {
        sheets->expected[y - sheets->area.top][x - sheets->area.left] = colour;
    }
}

static void expect_polygon(Sheets *sheets, const Point *corners, int32_t count, Colour colour,
                           Pattern pattern) {
    Rect near = RECT_NONE;
    for (int32_t i = 0; i < count; i++) {
        Point pixel = {corners[i].x / SUBPIXEL, corners[i].y / SUBPIXEL};
        near = rect_union(near, (Rect){pixel.x - 1, pixel.y - 1, pixel.x + 2, pixel.y + 2});
    }
    near = rect_intersection(near, sheets->clip);
    for (int32_t y = near.top; y < near.bottom; y++) {
        for (int32_t x = near.left; x < near.right; x++) {
            if ((pattern >> ((y & 7) * 8 + (x & 7)) & 1) &&
                reference_covers(corners, count, x, y)) {
                expect(sheets, x, y, colour);
            }
        }
    }
}

static void assert_as_expected(const Sheets *sheets, int32_t shape) {
    uint32_t wide[HEIGHT][WIDTH];
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            wide[y][x] = reference_rgb(sheets->expected[y][x]);
        }
    }
    for (int32_t i = 0; i < sheets->count; i++) {
        const Frame *frame = &sheets->frames[i];
        const void *expected = frame->depth == DEPTH_16 ? (const void *)sheets->expected : wide;
        if (memcmp(frame->pixels, expected, (size_t)HEIGHT * frame->pitch) != 0) {
            fail_msg("painter %d at %d bits is wrong after shape %d", i / 2, frame->depth, shape);
        }
    }
}

TEST(polygons_match_the_reference) {
    Sheets *sheets = *fixture;
    for (int32_t shape = 0; shape < 20000 / thinning; shape++) {
        Colour colour = next_shape(sheets);
        Point corners[RASTER_CORNER_MAX];
        int32_t count = reference_random_polygon(&sheets->random, sheets->area, corners);
        for (int32_t i = 0; i < sheets->count; i++) {
            raster_polygon(&sheets->canvases[i], corners, count, colour);
        }
        expect_polygon(sheets, corners, count, colour, UINT64_MAX);
        if (shape % 4 == 3) {
            assert_as_expected(sheets, shape);
        }
    }
}

TEST(stencilled_polygons_match_the_reference) {
    Sheets *sheets = *fixture;
    for (int32_t shape = 0; shape < 3000 / thinning; shape++) {
        Colour colour = next_shape(sheets);
        Point corners[RASTER_CORNER_MAX];
        int32_t count = reference_random_polygon(&sheets->random, sheets->area, corners);
        Pattern pattern = (Pattern)random_hash(1, shape) << 32 | random_hash(2, shape);
        if (shape % 2) { /* rows that repeat every two or four pixels */
            pattern = (pattern & 0x0303030303030303) * 0x55 ^ (pattern & 0x0800040002000100) * 0x11;
        }
        for (int32_t i = 0; i < sheets->count; i++) {
            raster_stencilled(&sheets->canvases[i], corners, count, colour, pattern);
        }
        expect_polygon(sheets, corners, count, colour, pattern);
        assert_as_expected(sheets, shape);
    }
}

TEST(rectangles_fill_exactly) {
    Sheets *sheets = *fixture;
    for (int32_t shape = 0; shape < 1500 / thinning; shape++) {
        Colour colour = next_shape(sheets);
        Rect rect = random_rect(&sheets->random, sheets->area);
        for (int32_t i = 0; i < sheets->count; i++) {
            raster_rect(&sheets->canvases[i], rect, colour);
        }
        for (int32_t y = rect.top; y < rect.bottom; y++) {
            for (int32_t x = rect.left; x < rect.right; x++) {
                expect(sheets, x, y, colour);
            }
        }
        assert_as_expected(sheets, shape);
    }
}

TEST(bitmaps_paint_their_set_bits_at_any_scale) {
    Sheets *sheets = *fixture;
    for (int32_t shape = 0; shape < 1500 / thinning; shape++) {
        Colour colour = next_shape(sheets);
        Rect at = random_rect(&sheets->random, sheets->area);
        int32_t scale = 1 + shape % 5;
        uint16_t rows[9];
        for (int32_t row = 0; row < COUNT_OF(rows); row++) {
            rows[row] = (uint16_t)random_hash(shape, shape % 2 ? row : row / 3);
        }
        for (int32_t i = 0; i < sheets->count; i++) {
            raster_bitmap(&sheets->canvases[i], at.left, at.top, rows, COUNT_OF(rows), scale,
                          colour);
        }
        for (int32_t y = 0; y < COUNT_OF(rows) * scale; y++) {
            for (int32_t x = 0; x < 16 * scale; x++) {
                if (rows[y / scale] >> x / scale & 1) {
                    expect(sheets, at.left + x, at.top + y, colour);
                }
            }
        }
        assert_as_expected(sheets, shape);
    }
}

/* A mesh painted forwards and then backwards can only come out the same, with nothing of the
 * colour beneath, if every pixel is painted exactly once. */
TEST(shared_edges_leave_no_gap_and_no_double_pixel) {
    Sheets *sheets = *fixture;
    for (int32_t mesh = 0; mesh < 240 / thinning; mesh++) {
        const Canvas *canvas = &sheets->canvases[mesh % sheets->count];
        const Frame *frame = &sheets->frames[mesh % sheets->count];
        int32_t pitch = random_between(&sheets->random, 3, mesh % 4 ? 20 : 200) * SUBPIXEL;
        int32_t side = WIDTH * SUBPIXEL / pitch + 6;
        uint32_t first[HEIGHT][WIDTH];
        for (int32_t pass = 0; pass < 2; pass++) {
            raster_rect(canvas, canvas->area, 0);
            for (int32_t n = 0; n < 2 * side * side; n++) {
                int32_t triangle = pass == 0 ? n : 2 * side * side - 1 - n;
                Point corners[4];
                for (int32_t i = 0; i < 4; i++) {
                    int32_t column = triangle / 2 % side + (i == 1 || i == 2) - 3;
                    int32_t row = triangle / 2 / side + (i >= 2) - 3;
                    uint32_t noise = random_hash(mesh, row * 1000 + column);
                    int32_t grid = mesh % 3 ? -1 : -8;
                    corners[i].x = (column * pitch + (int32_t)(noise % (pitch / 3))) & grid;
                    corners[i].y = (row * pitch + (int32_t)((noise >> 16) % (pitch / 3))) & grid;
                }
                int32_t half = triangle % 2;
                corners[1] = corners[1 - half];
                raster_polygon(canvas, corners + half, 3, (Colour)(triangle + 1));
            }
            for (int32_t y = 0; y < HEIGHT; y++) {
                for (int32_t x = 0; x < WIDTH; x++) {
                    uint32_t pixel = reference_pixel(frame, x, y);
                    if (pixel == 0 || (pass == 1 && pixel != first[y][x])) {
                        fail_msg("mesh %d: %s at %d, %d", mesh, pixel ? "overlap" : "gap", x, y);
                    }
                    first[y][x] = pixel;
                }
            }
        }
    }
}

/* Stepping drifts most along the diagonal of the largest bounds that it accepts. */
TEST(stepping_is_exact_up_to_its_limit) {
    Random random = {7};
    for (int32_t trial = 0; trial < 40000 / thinning; trial++) {
        int32_t height = random_between(&random, 1, OUTLINE_HEIGHT_MAX);
        int32_t width = trial % 4 == 0 ? 63 : OUTLINE_WIDTH_MAX;
        while (!drift_is_harmless(edge_drift(width, height), height)) {
            width--;
        }
        Point low = {random_between(&random, -7, 8), 0};
        low.y = random_between(&random, -7, 8);
        Point high = {width * SUBPIXEL + random_between(&random, -7, 8), 0};
        high.y = height * SUBPIXEL + random_between(&random, -7, 8);
        Point box[5] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
        const Point *corners = box + trial % 3;
        Crossing crossings[CROSSING_MAX];
        Rows rows = {0};
        assert_true(trace_polygon(corners, 3, NULL, &RECT_IN_REACH, crossings, &rows));
        for (int32_t y = 0; y < height; y++) {
            int32_t left = crossing_pixel(rows.left - y);
            int32_t right = crossing_pixel(rows.right + y);
            bool filled = left < right;
            if (reference_covers(corners, 3, left - 1, y) ||
                reference_covers(corners, 3, right, y) ||
                reference_covers(corners, 3, left, y) != filled ||
                reference_covers(corners, 3, right - 1, y) != filled) {
                fail_msg("trial %d: row %d of %dx%d", trial, y, width, height);
            }
        }
    }
}

#define ON_SHEETS(test) cmocka_unit_test_setup_teardown(test, sheets_create, sheets_destroy)

int main(int argc, char **argv __attribute__((unused))) {
    thinning = argc > 1 ? 8 : 1;
    const struct CMUnitTest tests[] = {
        ON_SHEETS(polygons_match_the_reference),
        ON_SHEETS(stencilled_polygons_match_the_reference),
        ON_SHEETS(rectangles_fill_exactly),
        ON_SHEETS(bitmaps_paint_their_set_bits_at_any_scale),
        ON_SHEETS(shared_edges_leave_no_gap_and_no_double_pixel),
        cmocka_unit_test(stepping_is_exact_up_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
