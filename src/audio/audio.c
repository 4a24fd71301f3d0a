#include "audio/audio.h"

#include "audio/conductor.h"
#include "audio/listener.h"
#include "audio/sequencer.h"
#include "audio/serialize.h"
#include "base/data.h"
#include "base/integer.h"

#include <stdlib.h>

enum {
    TUNE_GAP_STEPS = 24,           /* for the last tune to fade */
    MUSIC_GAIN = GAIN_ONE * 3 / 5, /* at full volume, which leaves the tune under the warnings */
};

/* Each level names its own tune. */
static const char *const TUNE_FILES[TUNE_ISLAND_1] = {[TUNE_TITLE] = "sound/title.tune",
                                                      [TUNE_ENDING] = "sound/ending.tune",
                                                      [TUNE_VICTORY] = "sound/victory.tune",
                                                      [TUNE_DEFEAT] = "sound/defeat.tune",
                                                      [TUNE_BOSS] = "sound/boss.tune"};

static const char *const MENU_SOUNDS[MENU_SOUND_COUNT] = {"menu-move", "menu-accept", "menu-back",
                                                          "menu-refuse"};

struct Audio {
    Synth synth;
    Listener listener;
    Sequencer sequencer;
    Tune chosen, playing;
    Score scores[TUNE_COUNT];
    Bank bank;
};

Audio *audio_create(void) {
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        return NULL;
    }
    Error error;
    data_require(bank_read_built_in(&audio->bank, &error), &error);
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        int32_t island = (int32_t)tune - TUNE_ISLAND_1 + 1;
        Text file = data_file(island < 1 ? TUNE_FILES[tune] : level_of(island)->tune);
        data_require(score_read(&audio->scores[tune], &audio->bank, file, &error), &error);
    }
    listener_start(&audio->listener, &audio->bank);
    audio->playing = TUNE_NONE;
    audio_set_volumes(audio, AUDIO_VOLUME_MAX, AUDIO_VOLUME_MAX);
    return audio;
}

void audio_destroy(Audio *audio) {
    free(audio);
}

static void choose_tune(Audio *audio, const MatchState *state) {
    Tune tune = audio->chosen;
    if (tune == TUNE_OF_MATCH) {
        tune = state ? conductor_tune(state, audio->playing) : audio->playing;
    }
    if (tune != audio->playing) {
        audio->playing = tune;
        audio->sequencer = (Sequencer){.wait = TUNE_GAP_STEPS};
        synth_stop(&audio->synth, BUS_MUSIC);
    }
    if (state && audio->chosen == TUNE_OF_MATCH) {
        audio->sequencer.next_mood = conductor_mood(state);
    }
}

static bool is_paused(const Audio *audio) {
    return audio->synth.faders[BUS_MATCH].paused;
}

void audio_hear(Audio *audio, const MatchState *state) {
    choose_tune(audio, state);
    if (!is_paused(audio)) {
        listener_hear(&audio->listener, state, &audio->bank, &audio->synth);
    }
}

static void step(Audio *audio) {
    if (!is_paused(audio)) {
        sequencer_step(&audio->sequencer, &audio->scores[audio->playing], &audio->bank,
                       &audio->synth);
    }
    synth_step(&audio->synth, &audio->bank);
}

void audio_render(Audio *audio, int16_t samples[AUDIO_TICK_SAMPLES]) {
    for (int32_t i = 0; i < STEPS_PER_TICK; i++) {
        step(audio);
        synth_mix(&audio->synth, &audio->bank, samples + i * STEP_SAMPLES);
    }
}

void audio_tick(Audio *audio, const MatchState *state, int16_t samples[AUDIO_TICK_SAMPLES]) {
    audio_hear(audio, state);
    audio_render(audio, samples);
}

void audio_advance(Audio *audio, const MatchState *state) {
    audio_hear(audio, state);
    for (int32_t i = 0; i < STEPS_PER_TICK; i++) {
        step(audio);
    }
}

/* Squared, so that the notches sound about evenly spaced. */
static int32_t gain_of_volume(int32_t volume) {
    int32_t notch = int_clamp(volume, 0, AUDIO_VOLUME_MAX);
    return GAIN_ONE * notch * notch / (AUDIO_VOLUME_MAX * AUDIO_VOLUME_MAX);
}

void audio_set_volumes(Audio *audio, int32_t effects, int32_t music) {
    Fader *faders = audio->synth.faders;
    faders[BUS_MATCH].volume = faders[BUS_MENU].volume = gain_of_volume(effects);
    faders[BUS_MUSIC].volume = gain_scale(gain_of_volume(music), MUSIC_GAIN);
}

void audio_set_tune(Audio *audio, Tune tune) {
    audio->chosen = tune;
}

void audio_set_paused(Audio *audio, bool paused) {
    audio->synth.faders[BUS_MATCH].paused = audio->synth.faders[BUS_MUSIC].paused = paused;
}

void audio_play_menu(Audio *audio, MenuSound sound) {
    Note note = {.sound = names_find(&audio->bank.sound_names, slice_of(MENU_SOUNDS[sound]))};
    synth_play(&audio->synth, &audio->bank, BUS_MENU, note);
}

void audio_silence(Audio *audio) {
    synth_stop(&audio->synth, BUS_MATCH);
    listener_forget(&audio->listener);
}

/* Version 1 had no tune for the boss, so its islands' tunes had numbers that were one lower. */
static Tune serialize_tune(Serializer *io, Tune tune, Tune lowest) {
    bool old = !serialize_has(io, 2);
    int32_t number = serialize_number(io, (int32_t)tune, (int32_t)lowest, TUNE_COUNT - 1 - old);
    return (Tune)(number + (old && number >= TUNE_BOSS));
}

void audio_serialize(Audio *audio, Serializer *io) {
    audio->chosen = serialize_tune(io, audio->chosen, TUNE_OF_MATCH);
    audio->playing = serialize_tune(io, audio->playing, TUNE_NONE);
    listener_serialize(&audio->listener, io);
    synth_serialize(&audio->synth, &audio->bank, io);
    sequencer_serialize(&audio->sequencer, &audio->scores[audio->playing], io);
}
