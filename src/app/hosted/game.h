/* The app as a libretro core holds it: a frame at a time, from the state of one controller, with
 * save states. It reads no clock and touches no file. */
#pragma once

#include "app/hosted/snapshot.h"
#include "audio/audio.h"

/* Every state has this size, with room for the largest. */
enum { GAME_STATE_SIZE = 40 << 10 };

typedef struct {
    uint32_t buttons; /* a set of 1 << (Control - PAD_A) */
    int32_t axes[AXIS_COUNT];
} Pad;

typedef struct {
    App *app;
    Frame frame;
    uint32_t frame_count; /* stands in for a clock, which only a random seed asks for */
    uint32_t buttons;     /* as the app last heard them */
    int32_t rumble;       /* 0..255 */
    int32_t rumble_ticks;
    int16_t samples[AUDIO_TICK_SAMPLES]; /* of the last tick */
    /* What a refused state gives way to: the moment before it, or failing that the title. */
    uint8_t undo[GAME_STATE_SIZE], first[GAME_STATE_SIZE];
} Game;

static inline uint32_t pad_bit(int32_t control) {
    return 1U << (control - PAD_A);
}

/* At the title, in RGB565. NULL when memory is short. */
Game *game_create(int32_t width, int32_t height);
void game_destroy(Game *game);

/* False when memory is short, and the old size then stands. */
bool game_resize(Game *game, int32_t width, int32_t height);

/* Runs one tick, and fills in `samples` and `rumble`. */
void game_tick(Game *game, const Pad *pad);

const Frame *game_draw(Game *game);

/* The same bytes on every CPU. */
void game_save(Game *game, uint8_t state[GAME_STATE_SIZE]);

/* Refuses, with the cause, any bytes that are not safe to play, and then changes nothing. */
bool game_load(Game *game, const uint8_t *state, size_t size, Error *error);

/* Writes the header for the `used` bytes after it. game_save ends with this. */
enum { GAME_HEADER_SIZE = 16 };
void game_seal(uint8_t state[GAME_STATE_SIZE], size_t used);
