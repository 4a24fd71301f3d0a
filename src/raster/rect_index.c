#include "raster/rect_index.h"

static void axis_start(RectAxis *axis, int32_t from, int32_t to) {
    *axis = (RectAxis){.start = from};
    while ((to - from) >> axis->shift >= RECT_INDEX_BANDS) {
        axis->shift++;
    }
}

static void axis_add(RectAxis *axis, int32_t from, int32_t to, RectSet member) {
    axis->begun_by[rect_axis_band(axis, from)] |= member;
    axis->ending_from[rect_axis_band(axis, to - 1)] |= member;
}

static void axis_finish(RectAxis *axis) {
    for (int32_t band = 1; band < RECT_INDEX_BANDS; band++) {
        axis->begun_by[band] |= axis->begun_by[band - 1];
        axis->ending_from[RECT_INDEX_BANDS - 1 - band] |=
            axis->ending_from[RECT_INDEX_BANDS - band];
    }
}

void rect_index_build(RectIndex *index, const Rect *rects, int32_t count, Rect area) {
    axis_start(&index->x, area.left, area.right);
    axis_start(&index->y, area.top, area.bottom);
    for (int32_t r = 0; r < count; r++) {
        axis_add(&index->x, rects[r].left, rects[r].right, 1U << r);
        axis_add(&index->y, rects[r].top, rects[r].bottom, 1U << r);
    }
    axis_finish(&index->x);
    axis_finish(&index->y);
}
