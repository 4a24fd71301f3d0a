#include "raster/scan.h"

#include "raster/rect.h"

enum { BATCH_ROWS = 64 };

/* Where an edge crosses the present row, and how that moves from one row to the next. */
typedef struct {
    int32_t top, bottom; /* rows */
    int32_t winding;     /* 1 for a left edge, -1 for a right one */
    int32_t x, step;
    int32_t fraction, fraction_step, unit; /* -unit <= fraction < 0 */
} Edge;

static inline void edge_carry(Edge *edge) {
    int32_t carry = ~(edge->fraction >> 31);
    edge->x -= carry;
    edge->fraction -= edge->unit & carry;
}

/* The crossing at the present row. Moves on to the next. */
static inline int32_t edge_next(Edge *edge) {
    int32_t x = edge->x;
    edge->x += edge->step;
    edge->fraction += edge->fraction_step;
    edge_carry(edge);
    return x;
}

static void edge_start(Edge *edge, Point upper, Point lower) {
    enum { SPLIT = 512 };
    int32_t dx = lower.x - upper.x;
    int32_t dy = lower.y - upper.y;
    int32_t whole = dx / dy - (dx % dy < 0);
    int32_t part = dx - whole * dy;
    int32_t lead = edge->top * SUBPIXEL + SUBPIXEL / 2 - upper.y;
    int32_t x = upper.x + SUBPIXEL / 2 - 1 + whole * lead;
    int32_t over = part * (lead % SPLIT);
    if (lead >= SPLIT) { /* part * lead may not fit 32 bits: long division */
        int32_t high = part * (lead / SPLIT);
        x += high / dy * SPLIT;
        over += high % dy * SPLIT;
    }
    x += over / dy;
    edge->x = x >> SUBPIXEL_BITS;
    edge->step = whole;
    edge->unit = dy * SUBPIXEL;
    edge->fraction = (x & (SUBPIXEL - 1)) * dy + over % dy + dy - 1 - edge->unit;
    edge->fraction_step = part * SUBPIXEL;
    edge_carry(edge);
}

/* Finds the edges that cross a row of the clip, and returns how many. */
static int32_t edges_start(Edge *edges, const Point *corners, int32_t count, Rect clip) {
    Edge *edge = edges;
    Point from = corners[count - 1];
    for (int32_t i = 0; i < count; from = corners[i++]) {
        bool up = corners[i].y < from.y;
        Point upper = up ? corners[i] : from;
        Point lower = up ? from : corners[i];
        edge->top = int_max(raster_pixel_from(upper.y), clip.top);
        edge->bottom = int_min(raster_pixel_from(lower.y), clip.bottom);
        edge->winding = up ? 1 : -1;
        if (edge->top < edge->bottom) {
            edge_start(edge++, upper, lower);
        }
    }
    return (int32_t)(edge - edges);
}

static Span span_within(int32_t left, int32_t right, Rect clip) {
    return (Span){int_max(left, clip.left), int_min(right, clip.right)};
}

static void scan_between(const Canvas *canvas, Edge *left_edge, Edge *right_edge, int32_t top,
                         int32_t rows, SpanSink *sink, const Ink *ink) {
    Span spans[BATCH_ROWS];
    Edge left = *left_edge;
    Edge right = *right_edge;
    for (int32_t row = 0; row < rows; row++) {
        spans[row] = span_within(edge_next(&left), edge_next(&right), canvas->clip);
    }
    *left_edge = left;
    *right_edge = right;
    sink(canvas, top, spans, rows, ink);
}

/* One row that more than two edges cross. */
static void scan_concave_row(const Canvas *canvas, Edge **edges, int32_t count, int32_t y,
                             SpanSink *sink, const Ink *ink) {
    for (int32_t i = 1; i < count; i++) {
        for (int32_t j = i; j > 0 && edges[j]->x < edges[j - 1]->x; j--) {
            Edge *swapped = edges[j];
            edges[j] = edges[j - 1];
            edges[j - 1] = swapped;
        }
    }
    int32_t winding = 0;
    int32_t left = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t x = edge_next(edges[i]);
        if (winding > 0) {
            Span span = span_within(left, x, canvas->clip);
            sink(canvas, y, &span, 1, ink);
        }
        winding += edges[i]->winding;
        left = x;
    }
}

void scan_polygon(const Canvas *canvas, const Point *corners, int32_t count, SpanSink *sink,
                  const Ink *ink) {
    if (!rect_holds(RECT_IN_REACH, polygon_measure(corners, count, NULL).bounds)) {
        return;
    }
    Edge edges[RASTER_CORNER_MAX];
    int32_t edge_count = edges_start(edges, corners, count, canvas->clip);
    int32_t y = INT32_MAX;
    for (int32_t i = 0; i < edge_count; i++) {
        y = int_min(y, edges[i].top);
    }
    for (;;) {
        Edge *crossing[RASTER_CORNER_MAX];
        int32_t crossing_count = 0;
        int32_t rows = BATCH_ROWS; /* until an edge starts or ends */
        for (Edge *edge = edges; edge < edges + edge_count; edge++) {
            if (edge->top > y) {
                rows = int_min(rows, edge->top - y);
            } else if (edge->bottom > y) {
                rows = int_min(rows, edge->bottom - y);
                crossing[crossing_count++] = edge;
            }
        }
        if (crossing_count < 2) {
            return;
        }
        if (crossing_count == 2) {
            int32_t left = crossing[1]->winding > 0;
            scan_between(canvas, crossing[left], crossing[1 - left], y, rows, sink, ink);
            y += rows;
        } else {
            scan_concave_row(canvas, crossing, crossing_count, y++, sink, ink);
        }
    }
}
