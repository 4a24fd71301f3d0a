#include "audio/synth.h"

#include "base/integer.h"
#include "base/random.h"

#include <string.h>

enum {
    CEILING = 31000,            /* half a decibel spare, for a player's resampler */
    FADER_SLOPE = GAIN_ONE / 8, /* a step */
    DUCK_RECOVERY = GAIN_ONE / 100,
    STOP_STEPS = 16,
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

/* Starts the cue on a free voice, or else fades out the least missed one in this step and asks to
 * try again. `claims` holds each voice's, and is -1 for a free one. */
static bool start_cue(Synth *synth, const Bank *bank, const Cue *cue, int32_t *claims) {
    int32_t least = cue->bus == BUS_MUSIC ? 0 : MUSIC_VOICES;
    int32_t end = cue->bus == BUS_MUSIC ? MUSIC_VOICES : VOICE_COUNT;
    for (int32_t i = least + 1; i < end; i++) {
        least = claims[i] < claims[least] ? i : least;
    }
    int32_t claim = voice_first_claim(bank, cue->layer, &cue->note);
    if (claims[least] >= claim) {
        return true;
    }
    Voice *voice = &synth->voices[least];
    claims[least] = claim;
    if (voice->playing && (voice->to.left || voice->to.right)) {
        voice_stop(voice, 1);
        return false;
    }
    voice_start(voice, bank, cue->layer, &cue->note, random_hash(0, synth->started++));
    synth->buses[least] = cue->bus;
    return true;
}

static void step_cues(Synth *synth, const Bank *bank) {
    int32_t claims[VOICE_COUNT];
    bool claimed = false;
    for (int32_t i = synth->cue_count - 1; i >= 0; i--) {
        Cue *cue = &synth->cues[i];
        if (synth->faders[cue->bus].paused || cue->wait-- > 0) {
            continue;
        }
        for (int32_t v = 0; !claimed && v < VOICE_COUNT; v++) {
            claims[v] = synth->voices[v].playing ? voice_claim(&synth->voices[v]) : -1;
        }
        claimed = true;
        if (!start_cue(synth, bank, cue, claims)) {
            continue;
        }
        const Layer *layer = &bank->layers[cue->layer];
        cue->wait += steps_of_ms(layer->every);
        cue->note.semitones += layer->climb;
        if (--cue->times == 0) {
            *cue = synth->cues[--synth->cue_count];
        }
    }
}

static Stereo stereo_scale(Stereo stereo, int32_t gain) {
    return (Stereo){gain_scale(stereo.left, gain), gain_scale(stereo.right, gain)};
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
        synth->voices[i].to = stereo_scale(synth->voices[i].to, GAIN_ONE - synth->duck);
    }
}

void synth_step(Synth *synth, const Bank *bank) {
    for (Fader *fader = synth->faders; fader < synth->faders + BUS_COUNT; fader++) {
        int32_t wanted = fader->paused ? 0 : fader->volume;
        fader->gain = int_clamp(wanted, fader->gain - FADER_SLOPE, fader->gain + FADER_SLOPE);
    }
    step_cues(synth, bank);
    Stereo sum = {0, 0};
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        Voice *voice = &synth->voices[i];
        const Fader *fader = &synth->faders[synth->buses[i]];
        voice->from = voice->to;
        if (voice->playing && (!frozen(fader) || voice->to.left || voice->to.right)) {
            voice_step(voice);
            voice->to = stereo_scale(voice->to, fader->gain);
            sum = (Stereo){sum.left + voice->to.left, sum.right + voice->to.right};
        }
    }
    limit(synth, int_max(sum.left, sum.right));
}

/* Doubles the rate, by putting the mean between each two frames. */
static void write_doubled(const Stereo *mix, int16_t *samples) {
    Stereo now = {mix->left >> GAIN_BITS, mix->right >> GAIN_BITS};
#pragma GCC unroll 4
    for (int32_t i = 1; i <= STEP_FRAMES; i++) {
        Stereo next = {mix[i].left >> GAIN_BITS, mix[i].right >> GAIN_BITS};
        *samples++ = (int16_t)now.left;
        *samples++ = (int16_t)now.right;
        *samples++ = (int16_t)((now.left + next.left) >> 1);
        *samples++ = (int16_t)((now.right + next.right) >> 1);
        now = next;
    }
}

void synth_mix(const Synth *synth, const Bank *bank, int16_t samples[STEP_SAMPLES]) {
    Stereo mix[STEP_FRAMES + 1] = {{0, 0}};
    bool silent = true;
    for (const Voice *voice = synth->voices; voice < synth->voices + VOICE_COUNT; voice++) {
        if (voice->from.left | voice->from.right | voice->to.left | voice->to.right) {
            voice_mix(voice, bank, mix);
            silent = false;
        }
    }
    if (silent) {
        memset(samples, 0, STEP_SAMPLES * sizeof *samples);
    } else {
        write_doubled(mix, samples);
    }
}
