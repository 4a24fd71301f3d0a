/* A ramp is a gradient from shade to sunlight. A face's angle to the sun picks its colour. */
#pragma once

#include "base/text.h"
#include "raster/frame.h"
#include "scene/space.h"

enum { RAMP_STOP_MAX = 8 };

typedef struct {
    int32_t count;
    uint32_t stops[RAMP_STOP_MAX]; /* 0xRRGGBB */
} Ramp;

/* This vector points to the sun, which is high, to the left and a little in front. */
#define SUN ((Vec3){-ONE * 58 / 100, ONE * 70 / 100, ONE * 42 / 100})

/* Parses a list of colours, darkest first. Each has six hexadecimal digits. */
bool ramp_read(Ramp *ramp, Slice words, Error *error);

/* Returns the colour at `tone`, which is clamped to 0..WHOLE. */
Colour ramp_at(const Ramp *ramp, int32_t tone);

/* Returns the tone of a face with this normal. `sun` must be in the same space as the normal. */
static inline int32_t ramp_tone(Vec3 normal, Vec3 sun) {
    return int_clamp(WHOLE * 3 / 8 + (vec3_dot(normal, sun) >> 20) * 5 / 8, 0, WHOLE - 1);
}

static inline Colour colour_mix(Colour from, Colour to, int32_t fraction) {
    int32_t red = mix((from >> 11) * 16 + 8, (to >> 11) * 16 + 8, fraction) >> 4;
    int32_t green = mix((from >> 5 & 63) * 16 + 8, (to >> 5 & 63) * 16 + 8, fraction) >> 4;
    int32_t blue = mix((from & 31) * 16 + 8, (to & 31) * 16 + 8, fraction) >> 4;
    return (Colour)(red << 11 | green << 5 | blue);
}
