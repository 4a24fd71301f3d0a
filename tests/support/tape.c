#include "support/tape.h"

#include "support/test.h"

#include <math.h>

static double sample_at(const Tape *tape, int32_t frame, int32_t channel) {
    return frame < 0 ? 0 : tape->samples[frame][channel] / 32768.0;
}

static double mono_at(const Tape *tape, int32_t frame) {
    return (sample_at(tape, frame, LEFT) + sample_at(tape, frame, RIGHT)) / 2;
}

int16_t *tape_extend(Tape *tape, int32_t frames) {
    assert_true(tape->frames + frames <= TAPE_TICKS * AUDIO_TICK_FRAMES);
    tape->frames += frames;
    return (int16_t *)tape->samples + (tape->frames - frames) * AUDIO_CHANNELS;
}

double tape_peak(const Tape *tape) {
    double peak = 0;
    for (int32_t i = 0; i < tape->frames * AUDIO_CHANNELS; i++) {
        double size = fabs(sample_at(tape, i / 2, i % 2));
        peak = size > peak ? size : peak;
    }
    return peak;
}

double tape_offset(const Tape *tape) {
    double sum = 0;
    for (int32_t i = 0; i < tape->frames; i++) {
        sum += mono_at(tape, i);
    }
    return fabs(sum / tape->frames);
}

double tape_energy(const Tape *tape, int32_t channel) {
    double sum = 0;
    for (int32_t i = 0; i < tape->frames; i++) {
        sum += sample_at(tape, i, channel) * sample_at(tape, i, channel);
    }
    return sum;
}

double tape_sharpest(const Tape *tape) {
    double sharpest = 0;
    for (int32_t i = 2; i < tape->frames; i++) {
        double bend = fabs(mono_at(tape, i) - 2 * mono_at(tape, i - 1) + mono_at(tape, i - 2));
        sharpest = bend > sharpest ? bend : sharpest;
    }
    return sharpest;
}

/* A second-order Butterworth high-pass filter. */
double tape_loudest_above(const Tape *tape, double hz) {
    enum { WINDOW = AUDIO_RATE / 20 };
    double k = tan(M_PI * hz / AUDIO_RATE);
    double scale = 1 / (1 + M_SQRT2 * k + k * k);
    double out[2] = {0, 0};
    double sum = 0;
    double loudest = 0;
    for (int32_t i = 0; i < tape->frames; i++) {
        double in = mono_at(tape, i) - 2 * mono_at(tape, i - 1) + mono_at(tape, i - 2);
        double next = scale * (in - 2 * (k * k - 1) * out[0] - (1 - M_SQRT2 * k + k * k) * out[1]);
        out[1] = out[0];
        out[0] = fabs(next) < 1e-12 ? 0 : next; /* denormals are slow */
        sum += next * next;
        if (i % WINDOW == 0) {
            loudest = fmax(loudest, sum);
            sum = 0;
        }
    }
    return sqrt(loudest / WINDOW);
}

/* Goertzel's algorithm. */
double tape_level_at(const Tape *tape, double hz) {
    double twice_cos = 2 * cos(2 * M_PI * hz / AUDIO_RATE);
    double last = 0;
    double before = 0;
    for (int32_t i = 0; i < tape->frames; i++) {
        double next = mono_at(tape, i) + twice_cos * last - before;
        before = last;
        last = next;
    }
    return 2 * sqrt(fabs(last * last + before * before - twice_cos * last * before)) / tape->frames;
}

double tape_pitch(const Tape *tape) {
    double first = 0;
    double last = 0;
    int32_t crossings = 0;
    for (int32_t i = 1; i < tape->frames; i++) {
        double before = mono_at(tape, i - 1);
        double now = mono_at(tape, i);
        if (before < 0 && now >= 0) {
            last = i - now / (now - before);
            first = crossings++ ? first : last;
        }
    }
    return (crossings - 1) * (double)AUDIO_RATE / (last - first);
}
