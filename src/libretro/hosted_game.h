/* The app as a libretro core holds it: a frame at a time, from the state of one controller, with
 * save states. It reads no clock and touches no file. */
#pragma once

#include "app/app.h"
#include "audio/audio.h"
#include "save/progress.h"

/* Every state has this size, with room for the largest. */
enum { HOSTED_STATE_SIZE = 80 << 10 };

typedef struct {
    uint32_t buttons; /* a set of 1 << (Control - PAD_A) */
    int32_t axes[AXIS_COUNT];
} HostedPad;

typedef struct {
    App *app;
    Frame frame;
    uint32_t frame_count; /* stands in for a clock, which only a random seed asks for */
    uint32_t buttons;     /* as the app last heard them */
    int32_t rumble;       /* 0..255 */
    int32_t rumble_ticks;
    int16_t samples[AUDIO_TICK_SAMPLES]; /* of the last tick */
    /* What a refused state gives way to: the moment before it, or failing that the title. */
    uint8_t undo[HOSTED_STATE_SIZE], first[HOSTED_STATE_SIZE];
} HostedGame;

static inline uint32_t pad_bit(int32_t control) {
    return 1U << (control - PAD_A);
}

/* At the title, in RGB565. NULL when memory is short. */
HostedGame *hosted_create(int32_t width, int32_t height);
void hosted_destroy(HostedGame *game);

/* False when memory is short, and the old size then stands. */
bool hosted_resize(HostedGame *game, int32_t width, int32_t height);

/* Gives a new game the player's islands and medals, and as many records as a state holds. Those on
 * the islands' usual seeds come first. */
void hosted_give_progress(HostedGame *game, const Progress *progress);

/* Runs one tick, and fills in `samples` and `rumble`. */
void hosted_tick(HostedGame *game, const HostedPad *pad);

const Frame *hosted_draw(HostedGame *game);

/* The same bytes on every CPU. */
void hosted_save(HostedGame *game, uint8_t state[HOSTED_STATE_SIZE]);

/* Refuses, with the cause, any bytes that are not safe to play, and then changes nothing. */
bool hosted_load(HostedGame *game, const uint8_t *state, size_t size, Error *error);

/* Returns the checksum in the header of a state that was saved or loaded. */
uint32_t hosted_checksum(const uint8_t *state);

/* Writes the header for the `used` bytes after it. hosted_save ends with this. */
enum { HOSTED_HEADER_SIZE = 16 };
void hosted_seal(uint8_t state[HOSTED_STATE_SIZE], size_t used);
