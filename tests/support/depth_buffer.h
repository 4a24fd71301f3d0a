/* A second renderer for the scene's shapes: a depth buffer in floating point, which shares no code
 * with the rasterizer and takes no notice of the order in which solid shapes come. */
#pragma once

#include "scene/probe.h"

/* 1 / depth = a x + b y + c, with x and y in subpixels. */
typedef struct {
    double a, b, c;
    bool known;
} DepthPlane;

typedef struct {
    int width, height;
    Colour *colours;
    float *depths;
    DepthPlane plates[PLATE_MAX];
} DepthBuffer;

void depth_buffer_create(DepthBuffer *buffer, int width, int height);
void depth_buffer_destroy(DepthBuffer *buffer);
void depth_buffer_clear(DepthBuffer *buffer);
Probe depth_buffer_probe(DepthBuffer *buffer);

/* How many pixels of a 16-bit frame differ from the buffer's. */
int depth_buffer_differences(const DepthBuffer *buffer, const Frame *frame);

/* Whether nothing but sky is at this pixel. */
bool depth_buffer_is_sky(const DepthBuffer *buffer, int x, int y);
