#include "audio/voice.h"

#include "base/integer.h"
#include "base/random.h"

/* Equal temperament, 16.16. */
static const uint32_t SEMITONES[12] = {65536, 69433, 73562,  77936,  82570,  87480,
                                       92682, 98193, 104032, 110218, 116772, 123715};

static Ramp ramp_over(int32_t steps) {
    return (Ramp){RAMP_FULL, steps > 1 ? RAMP_FULL / steps + 1 : RAMP_FULL};
}

static void ramp_step(Ramp *ramp) {
    ramp->left = int_max(ramp->left - ramp->slope, 0);
}

/* Falls quickly and lands softly, much as a struck thing does. */
static int32_t ramp_curve(Ramp ramp) {
    return gain_scale(ramp.left >> RAMP_BITS, ramp.left >> RAMP_BITS);
}

static int32_t gain_of_percent(int32_t percent) {
    return percent * GAIN_ONE / 100;
}

static int32_t wide_scale(int32_t value, int32_t gain) {
    return (int32_t)((int64_t)value * gain >> GAIN_BITS);
}

/* The phase to add each frame. Pitches stop short of a third of the rate. */
static int32_t speed_of(int32_t hz, int32_t semitones, const Wavetable *table) {
    enum { OCTAVES = 8, SPEED_OF_HZ = (INT64_C(1) << 32) / VOICE_RATE, LIMIT = UINT32_MAX / 3 };
    int32_t above = int_clamp(semitones, -12 * OCTAVES, 12 * OCTAVES) + 12 * OCTAVES;
    uint64_t speed = (uint64_t)(hz * SPEED_OF_HZ) * SEMITONES[above % 12];
    speed >>= 16 + OCTAVES - above / 12;
    return (speed < LIMIT ? (int32_t)speed : LIMIT) / table->cycles;
}

/* The note's amount as a percentage of the sound's full amount. */
static int32_t size_of(const Bank *bank, const Note *note) {
    int32_t full = bank->sounds[note->sound].full;
    return note->amount >= full ? 100 : int_max(note->amount, 0) * 100 / full;
}

int32_t voice_first_claim(const Bank *bank, int32_t layer, const Note *note) {
    return bank->sounds[note->sound].priority * bank->layers[layer].level * GAIN_ONE;
}

void voice_start(Voice *voice, const Bank *bank, int32_t layer, const Note *note, uint32_t noise) {
    const Layer *shape = &bank->layers[layer];
    const Wavetable *table = &bank->tables[shape->table];
    int32_t size = size_of(bank, note);
    int32_t grown = 100 - shape->grow * (100 - size) / 100;
    int32_t level = gain_of_percent(shape->level) * grown / 100 * (100 - note->softness) / 100;
    int32_t pan = int_clamp(note->pan + shape->pan, -100, 100);
    int32_t semitones = note->semitones + shape->shift * size / 100;
    int32_t vary = bank->sounds[note->sound].vary * GAIN_ONE / 1000;
    int32_t detune = GAIN_ONE + random_spread(noise, -vary, vary);
    *voice = (Voice){
        .playing = true,
        .sound = note->sound,
        .layer = layer,
        .claim = voice_first_claim(bank, layer, note) / GAIN_ONE,
        .place = (Place)(PLACE_CENTRE + (pan + (pan < 0 ? -20 : 20)) / 41),
        .level = level,
        .attack = ramp_over(steps_of_ms(shape->attack)),
        .fade = ramp_over(steps_of_ms(shape->fade * grown / 100)),
        .release = ramp_over(steps_of_ms(shape->release)),
        .glide = ramp_over(steps_of_ms(shape->glide)),
        .hold = steps_of_ms(shape->hold * grown / 100),
        .note = shape->sustain ? note->steps : NOTE_ENDLESS,
        .sustain = gain_of_percent(shape->sustain),
        .vibrato = shape->vibrato * GAIN_ONE / 1000,
        .tremolo = gain_of_percent(shape->tremolo),
        .envelope = GAIN_ONE,
        .wobble_step = (Angle)(shape->wobble * 65536 / STEP_RATE),
        .first_speed = wide_scale(speed_of(shape->hz, semitones, table), detune),
        .last_speed = wide_scale(speed_of(shape->to, semitones, table), detune),
        .phase = table->bits == WAVETABLE_NOISE_BITS ? random_scramble(noise) : 0,
    };
}

void voice_stop(Voice *voice, int32_t steps) {
    voice->note = 0;
    voice->release.slope = int_max(voice->release.slope, ramp_over(steps).slope);
}

/* Returns the gain. `envelope` leaves out the attack, so that a swelling voice keeps its claim. */
static int32_t step_envelope(Voice *voice) {
    if (voice->attack.left > 0) {
        ramp_step(&voice->attack);
    } else if (voice->hold > 0) {
        voice->hold--;
    } else {
        ramp_step(&voice->fade);
    }
    voice->envelope =
        voice->sustain + gain_scale(GAIN_ONE - voice->sustain, ramp_curve(voice->fade));
    if (voice->note == 0) {
        ramp_step(&voice->release);
        voice->envelope = gain_scale(voice->envelope, ramp_curve(voice->release));
    } else if (voice->note != NOTE_ENDLESS) {
        voice->note--;
    }
    return gain_scale(voice->envelope, GAIN_ONE - (voice->attack.left >> RAMP_BITS));
}

/* Two parabolas, close to a sine and much cheaper: -GAIN_ONE to GAIN_ONE. */
static int32_t swing_of(Angle angle) {
    int32_t x = ANGLE_HALF - angle;
    return x * (ANGLE_HALF - int_abs(x)) >> 13;
}

void voice_step(Voice *voice) {
    voice->playing = voice->envelope > 0;
    voice->phase += voice->speed * STEP_FRAMES;
    int32_t gain = step_envelope(voice);
    int32_t speed = voice->last_speed;
    if (voice->glide.left > 0) {
        speed += wide_scale(voice->first_speed - speed, ramp_curve(voice->glide));
        ramp_step(&voice->glide);
    }
    voice->speed = (uint32_t)speed;
    if (voice->wobble_step) {
        voice->wobble = (Angle)(voice->wobble + voice->wobble_step);
        int32_t swing = swing_of(voice->wobble);
        voice->speed += (uint32_t)wide_scale(speed, gain_scale(swing, voice->vibrato));
        gain -= gain_scale(gain, gain_scale((GAIN_ONE - swing) >> 1, voice->tremolo));
    }
    voice->to = gain_scale(voice->level, gain);
}

/* Nearly all the time goes here. The gain takes a few more bits, for slow slopes. */
void voice_mix(const Voice *voice, const Bank *bank, int32_t mix[STEP_FRAMES + 1]) {
    enum { FINER = 1 << (MIX_BITS - WAVETABLE_SAMPLE_BITS) };
    const Wavetable *table = &bank->tables[bank->layers[voice->layer].table];
    const int16_t *samples = &bank->samples[table->start];
    int32_t shift = 32 - table->bits;
    uint32_t phase = voice->phase;
    uint32_t speed = voice->speed;
    int32_t gain = voice->from * FINER;
    int32_t slope = (voice->to - voice->from) * FINER / STEP_FRAMES;
#pragma GCC unroll 20
    for (int32_t i = 0; i < STEP_FRAMES; i++) {
        mix[i] += samples[phase >> shift] * gain;
        phase += speed;
        gain += slope;
    }
    mix[STEP_FRAMES] += samples[phase >> shift] * voice->to * FINER;
}
