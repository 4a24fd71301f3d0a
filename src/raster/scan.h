/* This module finds the spans of any polygon, however large or concave, with exact integer sums.
 * For small convex polygons, outline.h finds the same spans faster. */
#pragma once

#include "raster/painter.h"

/* A sink receives `count` spans, one for each row from `top` down, all within the clip. */
typedef void SpanSink(const Canvas *canvas, int32_t top, const Span *spans, int32_t count,
                      const Ink *ink);

void scan_polygon(const Canvas *canvas, const Point *corners, int32_t count, SpanSink *sink,
                  const Ink *ink);
