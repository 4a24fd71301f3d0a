#include "audio/serialize.h"

enum { LONG_STEPS = 1 << 20, SEMITONES_MAX = 1 << 12 };

static void serialize_ramp(Ramp *ramp, Serializer *io) {
    SERIALIZE(io, ramp->left, 0, RAMP_FULL);
    SERIALIZE(io, ramp->slope, 0, RAMP_FULL);
}

/* `from` is left out: each step sets it first. */
static void serialize_voice(Voice *voice, const Bank *bank, Serializer *io) {
    SERIALIZE_FLAG(io, voice->playing);
    SERIALIZE(io, voice->sound, 0, bank->sound_names.count - 1);
    SERIALIZE(io, voice->layer, 0, bank->layer_count - 1);
    SERIALIZE(io, voice->claim, 0, INT32_MAX / GAIN_ONE);
    SERIALIZE(io, voice->place, 0, PLACE_COUNT - 1);
    serialize_ramp(&voice->attack, io);
    serialize_ramp(&voice->fade, io);
    serialize_ramp(&voice->release, io);
    serialize_ramp(&voice->glide, io);
    SERIALIZE(io, voice->hold, 0, LONG_STEPS);
    SERIALIZE(io, voice->note, 0, NOTE_ENDLESS);
    SERIALIZE(io, voice->sustain, 0, GAIN_ONE);
    SERIALIZE(io, voice->vibrato, 0, GAIN_ONE);
    SERIALIZE(io, voice->tremolo, 0, GAIN_ONE);
    SERIALIZE(io, voice->envelope, 0, GAIN_ONE);
    /* The limiter counts no voice that has ended, so those must stay silent. */
    voice->level = serialize_number(io, voice->envelope > 0 ? voice->level : 0, 0,
                                    voice->envelope > 0 ? GAIN_ONE : 0);
    SERIALIZE(io, voice->to, 0, voice->playing ? GAIN_ONE : 0);
    SERIALIZE(io, voice->wobble, 0, UINT16_MAX);
    SERIALIZE(io, voice->wobble_step, 0, UINT16_MAX);
    SERIALIZE(io, voice->first_speed, 0, INT32_MAX);
    SERIALIZE(io, voice->last_speed, 0, INT32_MAX);
    SERIALIZE_BITS(io, voice->phase);
    SERIALIZE_BITS(io, voice->speed);
}

static void serialize_cue(Cue *cue, const Bank *bank, Serializer *io) {
    SERIALIZE(io, cue->note.sound, 0, bank->sound_names.count - 1);
    SERIALIZE(io, cue->note.amount, 0, INT32_MAX);
    SERIALIZE(io, cue->note.pan, -100, 100);
    SERIALIZE(io, cue->note.semitones, -SEMITONES_MAX, SEMITONES_MAX);
    SERIALIZE(io, cue->note.softness, 0, 100);
    SERIALIZE(io, cue->note.steps, 0, NOTE_ENDLESS);
    SERIALIZE(io, cue->bus, 0, BUS_COUNT - 1);
    SERIALIZE(io, cue->layer, 0, bank->layer_count - 1);
    SERIALIZE(io, cue->wait, -LONG_STEPS, LONG_STEPS);
    SERIALIZE(io, cue->times, 1, bank->layers[cue->layer].times);
}

void synth_serialize(Synth *synth, const Bank *bank, Serializer *io) {
    int32_t sum = 0;
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        serialize_voice(&synth->voices[i], bank, io);
        SERIALIZE(io, synth->buses[i], 0, BUS_COUNT - 1);
        sum += synth->voices[i].to;
    }
    serialize_require(io, sum < GAIN_ONE);
    for (Fader *fader = synth->faders; fader < synth->faders + BUS_COUNT; fader++) {
        SERIALIZE(io, fader->volume, 0, GAIN_ONE);
        SERIALIZE(io, fader->gain, 0, GAIN_ONE);
        SERIALIZE_FLAG(io, fader->paused);
    }
    SERIALIZE(io, synth->duck, 0, GAIN_ONE);
    SERIALIZE_BITS(io, synth->started);
    SERIALIZE(io, synth->cue_count, 0, CUE_MAX);
    for (int32_t i = 0; i < synth->cue_count; i++) {
        serialize_cue(&synth->cues[i], bank, io);
    }
}

void sequencer_serialize(Sequencer *sequencer, const Score *score, Serializer *io) {
    if (serialize_has(io, 2)) {
        SERIALIZE(io, sequencer->mood, 0, MOOD_COUNT - 1);
        SERIALIZE(io, sequencer->next_mood, 0, MOOD_COUNT - 1);
    } else {
        sequencer->mood = sequencer->next_mood = MOOD_AS_WRITTEN;
    }
    SERIALIZE(io, sequencer->part, 0, score->part_count);
    if (sequencer->part == score->part_count) {
        return;
    }
    const Part *part = &score->parts[sequencer->part];
    SERIALIZE(io, sequencer->row, 0, (part->chords.count * score->bar - 1) / 2);
    SERIALIZE(io, sequencer->wait, 0, LONG_STEPS);
    for (int32_t i = 0; i < part->track_count; i++) {
        SERIALIZE(io, sequencer->tracks[i].symbol, 0, part->tracks[i].symbols.count - 1);
        SERIALIZE(io, sequencer->tracks[i].row, 0, LONG_STEPS);
    }
}

void listener_serialize(Listener *listener, Serializer *io) {
    SERIALIZE(io, listener->heard, 0, SERIALIZE_TICKS_MAX);
    SERIALIZE(io, listener->groan_pan, -100, 100);
    SERIALIZE(io, listener->next_count, 0, SERIALIZE_TICKS_MAX);
    SERIALIZE(io, listener->next_pang, 0, SERIALIZE_TICKS_MAX);
}
