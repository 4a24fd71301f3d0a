#include "audio/synth.h"

#include "base/integer.h"
#include "base/random.h"

#include <string.h>

enum {
    CEILING = 31000,            /* half a decibel spare, for a player's resampler */
    FADER_SLOPE = GAIN_ONE / 8, /* a step */
    DUCK_RECOVERY = GAIN_ONE / 100,
    STOP_STEPS = 16,
    STARTS_PER_STEP = 2, /* bounds the cost of a tick; the rest of a burst is a step or two late */
};

void synth_play(Synth *synth, const Bank *bank, Bus bus, Note note) {
    if (note.sound == NAME_NONE) {
        return;
    }
    const Sound *sound = &bank->sounds[note.sound];
    for (int32_t i = sound->first_layer; i < sound->first_layer + sound->layer_count; i++) {
        const Layer *layer = &bank->layers[i];
        if (note.amount >= layer->from && synth->cue_count < CUE_MAX) {
            synth->cues[synth->cue_count++] =
                (Cue){note, bus, i, steps_of_ms(layer->delay), layer->times};
        }
    }
}

void synth_hold(Synth *synth, const Bank *bank, Bus bus, Note note, bool on) {
    bool held = false;
    for (Voice *voice = synth->voices; voice < synth->voices + VOICE_COUNT; voice++) {
        if (voice->sound == note.sound && voice->playing && voice->note == NOTE_ENDLESS) {
            held = true;
            voice->note = on ? NOTE_ENDLESS : 0;
        }
    }
    for (int32_t i = 0; on && i < synth->cue_count; i++) {
        held = held || synth->cues[i].note.sound == note.sound;
    }
    if (on && !held) {
        note.steps = NOTE_ENDLESS;
        synth_play(synth, bank, bus, note);
    }
}

static bool frozen(const Fader *fader) {
    return fader->paused && fader->gain == 0;
}

void synth_stop(Synth *synth, Bus bus) {
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        if (synth->buses[i] == bus) {
            voice_stop(&synth->voices[i], frozen(&synth->faders[bus]) ? 1 : STOP_STEPS);
        }
    }
    for (int32_t i = synth->cue_count - 1; i >= 0; i--) {
        if (synth->cues[i].bus == bus) {
            synth->cues[i] = synth->cues[--synth->cue_count];
        }
    }
}

/* The voice that would be missed least; a free one has no claim. */
static int32_t weakest_voice(const int32_t *claims, Bus bus) {
    int32_t weakest = bus == BUS_MUSIC ? 0 : MUSIC_VOICES;
    int32_t end = bus == BUS_MUSIC ? MUSIC_VOICES : VOICE_COUNT;
    for (int32_t i = weakest + 1; i < end; i++) {
        weakest = claims[i] < claims[weakest] ? i : weakest;
    }
    return weakest;
}

/* A voice that is still sounding takes this step to fade out, and the cue must then try again. */
static bool take_voice(Synth *synth, const Bank *bank, const Cue *cue, int32_t index) {
    Voice *voice = &synth->voices[index];
    if (voice->to > 0) {
        voice_stop(voice, 1);
        return false;
    }
    voice_start(voice, bank, cue->layer, &cue->note, random_hash(0, synth->started++));
    synth->buses[index] = cue->bus;
    return true;
}

static void repeat_or_remove(Synth *synth, const Bank *bank, Cue *cue) {
    const Layer *layer = &bank->layers[cue->layer];
    if (--cue->times == 0) {
        *cue = synth->cues[--synth->cue_count];
    } else {
        cue->wait += steps_of_ms(layer->every);
        cue->note.semitones += layer->climb;
    }
}

static void step_cues(Synth *synth, const Bank *bank) {
    int32_t claims[VOICE_COUNT];
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        claims[i] = voice_claim(&synth->voices[i]);
    }
    int32_t starts = 0;
    for (int32_t i = synth->cue_count - 1; i >= 0; i--) {
        Cue *cue = &synth->cues[i];
        if (synth->faders[cue->bus].paused || cue->wait-- > 0 || starts == STARTS_PER_STEP) {
            continue;
        }
        int32_t claim = voice_first_claim(bank, cue->layer, &cue->note);
        int32_t weakest = weakest_voice(claims, cue->bus);
        if (claim > claims[weakest]) {
            claims[weakest] = claim;
            if (!take_voice(synth, bank, cue, weakest)) {
                continue;
            }
            starts++;
        }
        repeat_or_remove(synth, bank, cue);
    }
}

/* Ducks at once and recovers slowly. The ceiling follows the loudest fader, or else turning the
 * volume down would leave the biggest crashes as loud as before. */
static void limit(Synth *synth, int32_t sum) {
    int32_t loudest = 0;
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        loudest = int_max(loudest, synth->faders[bus].gain);
    }
    int32_t ceiling = gain_scale(CEILING, loudest);
    int32_t needed = sum > ceiling ? GAIN_ONE - ceiling * GAIN_ONE / sum : 0;
    synth->duck = int_max(needed, synth->duck - DUCK_RECOVERY);
    for (int32_t i = 0; synth->duck > 0 && i < VOICE_COUNT; i++) {
        synth->voices[i].to = gain_scale(synth->voices[i].to, GAIN_ONE - synth->duck);
    }
}

void synth_step(Synth *synth, const Bank *bank) {
    for (Fader *fader = synth->faders; fader < synth->faders + BUS_COUNT; fader++) {
        int32_t wanted = fader->paused ? 0 : fader->volume;
        fader->gain = int_clamp(wanted, fader->gain - FADER_SLOPE, fader->gain + FADER_SLOPE);
    }
    step_cues(synth, bank);
    int32_t sum = 0;
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        Voice *voice = &synth->voices[i];
        const Fader *fader = &synth->faders[synth->buses[i]];
        voice->from = voice->to;
        if (voice->playing && (!frozen(fader) || voice->to > 0)) {
            voice_step(voice);
            voice->to = gain_scale(voice->to, fader->gain);
            sum += voice->to;
        }
    }
    limit(synth, sum);
}

typedef struct {
    int32_t places[PLACE_COUNT][STEP_FRAMES + 1];
} Mix;

/* The far speaker hears a half, or a quarter: a machine with only one still plays everything. */
static int32_t heard_on_left(const Mix *mix, int32_t frame) {
    return mix->places[PLACE_FAR_LEFT][frame] + mix->places[PLACE_LEFT][frame] +
           mix->places[PLACE_CENTRE][frame] + (mix->places[PLACE_RIGHT][frame] >> 1) +
           (mix->places[PLACE_FAR_RIGHT][frame] >> 2);
}

static int32_t heard_on_right(const Mix *mix, int32_t frame) {
    return mix->places[PLACE_FAR_RIGHT][frame] + mix->places[PLACE_RIGHT][frame] +
           mix->places[PLACE_CENTRE][frame] + (mix->places[PLACE_LEFT][frame] >> 1) +
           (mix->places[PLACE_FAR_LEFT][frame] >> 2);
}

/* Doubles the rate, by putting the mean between each two frames. */
static void write_doubled(const Mix *mix, int16_t *samples) {
    int32_t left = heard_on_left(mix, 0);
    int32_t right = heard_on_right(mix, 0);
    for (int32_t frame = 1; frame <= STEP_FRAMES; frame++) {
        int32_t next_left = heard_on_left(mix, frame);
        int32_t next_right = heard_on_right(mix, frame);
        *samples++ = (int16_t)(left >> MIX_BITS);
        *samples++ = (int16_t)(right >> MIX_BITS);
        *samples++ = (int16_t)((left + next_left) >> (MIX_BITS + 1));
        *samples++ = (int16_t)((right + next_right) >> (MIX_BITS + 1));
        left = next_left;
        right = next_right;
    }
}

void synth_mix(const Synth *synth, const Bank *bank, int16_t samples[STEP_SAMPLES]) {
    Mix mix = {{{0}}};
    bool silent = true;
    for (const Voice *voice = synth->voices; voice < synth->voices + VOICE_COUNT; voice++) {
        if (voice->from > 0 || voice->to > 0) {
            voice_mix(voice, bank, mix.places[voice->place]);
            silent = false;
        }
    }
    if (silent) {
        memset(samples, 0, STEP_SAMPLES * sizeof *samples);
    } else {
        write_doubled(&mix, samples);
    }
}
