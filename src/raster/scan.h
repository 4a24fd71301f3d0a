/* The spans of any polygon, however large or dented, by exact sums of whole numbers. Small convex
 * polygons get the same spans sooner from outline.h. */
#pragma once

#include "raster/painter.h"

/* Takes `count` spans, one for each row from `top` down, all within the canvas's clip. */
typedef void SpanSink(const Canvas *canvas, int32_t top, const Span *spans, int32_t count,
                      const Ink *ink);

void scan_polygon(const Canvas *canvas, const Point *corners, int32_t count, SpanSink *sink,
                  const Ink *ink);
