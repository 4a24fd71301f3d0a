#include "support/depth_buffer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float SKY_DEPTH = 1e9F;

/* Depths are rounded to steps, so surfaces this close count as one, and the later shape shows. */
static const float SAME_DEPTH = 8;

void depth_buffer_create(DepthBuffer *buffer, int width, int height) {
    size_t count = (size_t)width * height;
    *buffer = (DepthBuffer){.width = width,
                            .height = height,
                            .colours = calloc(count, sizeof(Colour)),
                            .depths = calloc(count, sizeof(float))};
}

void depth_buffer_destroy(DepthBuffer *buffer) {
    free(buffer->colours);
    free(buffer->depths);
}

void depth_buffer_clear(DepthBuffer *buffer) {
    for (int i = 0; i < buffer->width * buffer->height; i++) {
        buffer->depths[i] = SKY_DEPTH;
    }
    memset(buffer->plates, 0, sizeof buffer->plates);
}

static double twice_area(Vertex a, Vertex b, Vertex c) {
    return (double)(b.x - a.x) * (c.y - a.y) - (double)(b.y - a.y) * (c.x - a.x);
}

static DepthPlane plane_through(Vertex p, Vertex q, Vertex r) {
    double area = twice_area(p, q, r);
    double to_q = 1.0 / q.depth - 1.0 / p.depth;
    double to_r = 1.0 / r.depth - 1.0 / p.depth;
    double a = area == 0 ? 0 : (to_q * (r.y - p.y) - to_r * (q.y - p.y)) / area;
    double b = area == 0 ? 0 : (to_r * (q.x - p.x) - to_q * (r.x - p.x)) / area;
    return (DepthPlane){a, b, 1.0 / p.depth - a * p.x - b * p.y, true};
}

/* Through the three corners that span most, since rounding tilts a sliver's plane. */
static DepthPlane plane_of(const ProbedShape *shape) {
    const Vertex *corners = shape->corners;
    int best[2] = {1, 2};
    for (int i = 1; i < shape->count; i++) {
        for (int j = i + 1; j < shape->count; j++) {
            if (fabs(twice_area(corners[0], corners[i], corners[j])) >
                fabs(twice_area(corners[0], corners[best[0]], corners[best[1]]))) {
                best[0] = i;
                best[1] = j;
            }
        }
    }
    return plane_through(corners[0], corners[best[0]], corners[best[1]]);
}

/* The winding number of the pixel's centre, counting the edges at or left of it. */
static bool covers(const ProbedShape *shape, Vertex centre) {
    int winding = 0;
    for (int i = 0, last = shape->count - 1; i < shape->count; last = i++) {
        Vertex from = shape->corners[last];
        Vertex to = shape->corners[i];
        if ((from.y <= centre.y) != (to.y <= centre.y)) {
            double side = twice_area(from, to, centre);
            winding += to.y < from.y ? side >= 0 : -(side <= 0);
        }
    }
    return winding > 0;
}

static void see(void *user, const ProbedShape *shape) {
    DepthBuffer *buffer = user;
    Rect box = {buffer->width, buffer->height, 0, 0};
    int nearest = INT32_MAX;
    int furthest = 0;
    for (int i = 0; i < shape->count; i++) {
        Vertex corner = shape->corners[i];
        box = (Rect){int_min(box.left, corner.x / SUBPIXEL), int_min(box.top, corner.y / SUBPIXEL),
                     int_max(box.right, corner.x / SUBPIXEL + 1),
                     int_max(box.bottom, corner.y / SUBPIXEL + 1)};
        nearest = int_min(nearest, corner.depth);
        furthest = int_max(furthest, corner.depth);
    }
    DepthPlane plane = shape->surface >= SURFACE_OWN ? plane_of(shape) : (DepthPlane){0};
    if (shape->surface >= 0) {
        DepthPlane *top = &buffer->plates[shape->surface];
        *top = top->known ? *top : plane;
        plane = *top;
    }
    for (int y = int_max(box.top, 0); y < int_min(box.bottom, buffer->height); y++) {
        for (int x = int_max(box.left, 0); x < int_min(box.right, buffer->width); x++) {
            Vertex centre = {x * SUBPIXEL + SUBPIXEL / 2, y * SUBPIXEL + SUBPIXEL / 2, 0};
            if (!(shape->pattern >> (y % 8 * 8 + x % 8) & 1) || !covers(shape, centre)) {
                continue;
            }
            int at = y * buffer->width + x;
            float depth = shape->surface == SURFACE_SKY ? SKY_DEPTH : buffer->depths[at];
            if (plane.known) {
                depth = (float)(1 / (plane.a * centre.x + plane.b * centre.y + plane.c));
            }
            if (shape->surface == SURFACE_OWN) {
                depth = fminf(fmaxf(depth, (float)nearest), (float)furthest);
            }
            bool backing = shape->surface == SURFACE_BACKING;
            if ((backing ? (float)nearest : depth) <= buffer->depths[at] + SAME_DEPTH) {
                buffer->depths[at] = fminf(depth, buffer->depths[at]);
                buffer->colours[at] = shape->colour;
            }
        }
    }
}

Probe depth_buffer_probe(DepthBuffer *buffer) {
    return (Probe){see, buffer};
}

int depth_buffer_differences(const DepthBuffer *buffer, const Frame *frame) {
    int count = 0;
    for (int y = 0; y < buffer->height; y++) {
        const Colour *row = (const Colour *)((const char *)frame->pixels + y * frame->pitch);
        for (int x = 0; x < buffer->width; x++) {
            count += row[x] != buffer->colours[y * buffer->width + x];
        }
    }
    return count;
}

bool depth_buffer_is_sky(const DepthBuffer *buffer, int x, int y) {
    return buffer->depths[y * buffer->width + x] == SKY_DEPTH;
}
