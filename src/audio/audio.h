/* Audio turns a match's events into samples, one tick at a time. It uses only integers, so the same
 * calls give the same samples on every CPU. Every change fades, so no call can click. */
#pragma once

#include "base/serializer.h"
#include "match/state.h"

enum {
    AUDIO_RATE = 48000, /* frames a second */
    AUDIO_CHANNELS = 2, /* A frame is a left sample, then a right one. */
    AUDIO_TICK_FRAMES = AUDIO_RATE / 60,
    AUDIO_TICK_SAMPLES = AUDIO_TICK_FRAMES * AUDIO_CHANNELS,
    AUDIO_VOLUME_MAX = 10,
};

/* Libretro states store these numbers: see serialize_tune. */
typedef enum {
    TUNE_OF_MATCH, /* The match chooses: its level's tune, the boss's, victory or defeat. */
    TUNE_NONE,
    TUNE_TITLE,
    TUNE_ENDING,
    TUNE_VICTORY,
    TUNE_DEFEAT,
    TUNE_BOSS,
    TUNE_ISLAND_1, /* Island N has TUNE_ISLAND_1 + N - 1. */
    TUNE_COUNT = TUNE_ISLAND_1 + ISLAND_COUNT
} Tune;

typedef enum {
    MENU_SOUND_MOVE,
    MENU_SOUND_ACCEPT,
    MENU_SOUND_BACK,
    MENU_SOUND_REFUSE,
    MENU_SOUND_COUNT
} MenuSound;

/* An Audio is one block of plain data. It keeps no pointer to a match and allocates nothing more.
 */
typedef struct Audio Audio;

/* Starts silent, at full volumes, with TUNE_OF_MATCH. Returns NULL when memory is short. */
Audio *audio_create(void);
void audio_destroy(Audio *audio);

/* Gives the next tick of sound, in native byte order. `state` is the match just after match_tick,
 * or NULL when none is to be heard; the tune and menu sounds then play on. Passing the same tick
 * twice running sounds its events once. */
void audio_tick(Audio *audio, const MatchState *state, int16_t samples[AUDIO_TICK_SAMPLES]);

/* These are the halves of audio_tick, for a device that pulls sound at its own pace. Each may be
 * called any number of times, but two calls on one Audio must never run at once. */
void audio_hear(Audio *audio, const MatchState *state);
void audio_render(Audio *audio, int16_t samples[AUDIO_TICK_SAMPLES]);

/* Leaves `audio` exactly as audio_tick would, at a small part of the cost. */
void audio_advance(Audio *audio, const MatchState *state);

/* Each volume is 0 (off) to AUDIO_VOLUME_MAX. Menu sounds count as effects. */
void audio_set_volumes(Audio *audio, int32_t effects, int32_t music);

/* Choosing the tune that is already chosen does nothing, so this may be called every tick. */
void audio_set_tune(Audio *audio, Tune tune);

/* While paused, the tune and the match's sounds hold their place in silence; menu sounds play. */
void audio_set_paused(Audio *audio, bool paused);

void audio_play_menu(Audio *audio, MenuSound sound);

/* Ends the match's sounds: call it after a seek, a rewind or a restart. The tune plays on. */
void audio_silence(Audio *audio);

/* Writes or reads all that is playing, for a save state. */
void audio_serialize(Audio *audio, Serializer *io);
