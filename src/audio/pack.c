#include "audio/pack.h"

enum { LONG_STEPS = 1 << 20, SEMITONES_MAX = 1 << 12 };

static void pack_ramp(Ramp *ramp, Packer *packer) {
    PACK(packer, ramp->left, 0, RAMP_FULL);
    PACK(packer, ramp->slope, 0, RAMP_FULL);
}

/* `from` is left out: each step sets it first. */
static void pack_voice(Voice *voice, const Bank *bank, Packer *packer) {
    PACK_FLAG(packer, voice->playing);
    PACK(packer, voice->sound, 0, bank->sound_names.count - 1);
    PACK(packer, voice->layer, 0, bank->layer_count - 1);
    PACK(packer, voice->claim, 0, INT32_MAX / GAIN_ONE);
    PACK(packer, voice->place, 0, PLACE_COUNT - 1);
    pack_ramp(&voice->attack, packer);
    pack_ramp(&voice->fade, packer);
    pack_ramp(&voice->release, packer);
    pack_ramp(&voice->glide, packer);
    PACK(packer, voice->hold, 0, LONG_STEPS);
    PACK(packer, voice->note, 0, NOTE_ENDLESS);
    PACK(packer, voice->sustain, 0, GAIN_ONE);
    PACK(packer, voice->vibrato, 0, GAIN_ONE);
    PACK(packer, voice->tremolo, 0, GAIN_ONE);
    PACK(packer, voice->envelope, 0, GAIN_ONE);
    /* The limiter counts no voice that has ended, so those must stay silent. */
    voice->level = pack_number(packer, voice->envelope > 0 ? voice->level : 0, 0,
                               voice->envelope > 0 ? GAIN_ONE : 0);
    PACK(packer, voice->to, 0, voice->playing ? GAIN_ONE : 0);
    PACK(packer, voice->wobble, 0, UINT16_MAX);
    PACK(packer, voice->wobble_step, 0, UINT16_MAX);
    PACK(packer, voice->first_speed, 0, INT32_MAX);
    PACK(packer, voice->last_speed, 0, INT32_MAX);
    PACK_BITS(packer, voice->phase);
    PACK_BITS(packer, voice->speed);
}

static void pack_cue(Cue *cue, const Bank *bank, Packer *packer) {
    PACK(packer, cue->note.sound, 0, bank->sound_names.count - 1);
    PACK(packer, cue->note.amount, 0, INT32_MAX);
    PACK(packer, cue->note.pan, -100, 100);
    PACK(packer, cue->note.semitones, -SEMITONES_MAX, SEMITONES_MAX);
    PACK(packer, cue->note.softness, 0, 100);
    PACK(packer, cue->note.steps, 0, NOTE_ENDLESS);
    PACK(packer, cue->bus, 0, BUS_COUNT - 1);
    PACK(packer, cue->layer, 0, bank->layer_count - 1);
    PACK(packer, cue->wait, -LONG_STEPS, LONG_STEPS);
    PACK(packer, cue->times, 1, bank->layers[cue->layer].times);
}

void synth_pack(Synth *synth, const Bank *bank, Packer *packer) {
    int32_t sum = 0;
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        pack_voice(&synth->voices[i], bank, packer);
        PACK(packer, synth->buses[i], 0, BUS_COUNT - 1);
        sum += synth->voices[i].to;
    }
    pack_require(packer, sum < GAIN_ONE);
    for (Fader *fader = synth->faders; fader < synth->faders + BUS_COUNT; fader++) {
        PACK(packer, fader->volume, 0, GAIN_ONE);
        PACK(packer, fader->gain, 0, GAIN_ONE);
        PACK_FLAG(packer, fader->paused);
    }
    PACK(packer, synth->duck, 0, GAIN_ONE);
    PACK_BITS(packer, synth->started);
    PACK(packer, synth->cue_count, 0, CUE_MAX);
    for (int32_t i = 0; i < synth->cue_count; i++) {
        pack_cue(&synth->cues[i], bank, packer);
    }
}

void sequencer_pack(Sequencer *sequencer, const Score *score, Packer *packer) {
    PACK(packer, sequencer->part, 0, score->part_count);
    if (sequencer->part == score->part_count) {
        return;
    }
    const Part *part = &score->parts[sequencer->part];
    PACK(packer, sequencer->row, 0, (part->chords.count * score->bar - 1) / 2);
    PACK(packer, sequencer->wait, 0, LONG_STEPS);
    for (int32_t i = 0; i < part->track_count; i++) {
        PACK(packer, sequencer->tracks[i].mark, 0, part->tracks[i].marks.count - 1);
        PACK(packer, sequencer->tracks[i].row, 0, LONG_STEPS);
    }
}

void listener_pack(Listener *listener, Packer *packer) {
    PACK(packer, listener->heard, 0, PACK_TICKS_MAX);
    PACK(packer, listener->groan_pan, -100, 100);
    PACK(packer, listener->next_count, 0, PACK_TICKS_MAX);
    PACK(packer, listener->next_pang, 0, PACK_TICKS_MAX);
}
