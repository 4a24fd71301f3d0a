/* Loads the input as a save state, then plays, draws and saves. The checksum is written afresh, as
 * it would turn away almost every input. */
#include "base/integer.h"
#include "base/random.h"
#include "libretro/hosted_game.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS = 48, DRAW_EVERY = 16, CHANGES_MAX = 32 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

static uint32_t word_at(const uint8_t *bytes, size_t at) {
    return serialize_bits(&(Serializer){.from = bytes + at, .size = 4}, 0);
}

/* Mostly near a word in use: most of a state is empty slots. */
static size_t pick_word(const uint8_t *bytes, size_t size, Random *random) {
    size_t at = 0;
    for (int tries = 0; tries < 20 && (at == 0 || word_at(bytes, at) == 0); tries++) {
        at = random_next(random) % (size / 4) * 4;
    }
    size_t near = at + (size_t)(random_next(random) % 4) * 4;
    return near + 4 <= size ? near : at;
}

static HostedGame *the_game(void) {
    static HostedGame *game;
    game = game ? game : hosted_create(240, 160);
    return game;
}

static bool load_resealed(const uint8_t *bytes, size_t size) {
    static uint8_t state[HOSTED_STATE_SIZE];
    Error error;
    if (size < HOSTED_HEADER_SIZE || size > sizeof state) {
        return false;
    }
    memcpy(state, bytes, size);
    hosted_seal(state, size - HOSTED_HEADER_SIZE);
    return hosted_load(the_game(), state, size, &error);
}

static void put_word(uint8_t *bytes, size_t at, uint32_t word) {
    serialize_bits(&(Serializer){.to = bytes + at, .size = 4}, word);
}

/* A state is fields at fixed places, which inserting or removing bytes would only spoil. Playing
 * costs far more than loading, so each input gathers many changes that load, and a last that may
 * not. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    Random random = {seed};
    if (size < 64 || seed % 16 == 0) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    for (int32_t left = random_between(&random, 0, CHANGES_MAX); left >= 0; left--) {
        size_t at = pick_word(bytes, size, &random);
        uint32_t power = 1U << random_between(&random, 0, 31);
        uint32_t small = random_next(&random) % 12;
        uint32_t other = word_at(bytes, pick_word(bytes, size, &random));
        uint32_t old = word_at(bytes, at);
        uint32_t values[] = {0, small, small, power, power - 1, 0 - power, old + 1, old - 1, other};
        put_word(bytes, at, values[random_between(&random, 0, COUNT_OF(values) - 1)]);
        if ((left > 0 || seed % 4 > 0) && !load_resealed(bytes, size)) {
            put_word(bytes, at, old);
        }
    }
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static uint8_t saved[HOSTED_STATE_SIZE];
    HostedGame *game = the_game();
    Error error;
    if (!hosted_load(game, bytes, size, &error) && !load_resealed(bytes, size)) {
        return 0;
    }
    hosted_draw(game);
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        uint32_t noise = random_hash(game->frame_count / 4, 0);
        hosted_tick(game, &(HostedPad){.buttons = tick < TICKS / 2 ? 0 : noise & noise >> 15});
        if (tick % DRAW_EVERY == 1) {
            hosted_draw(game);
        }
    }
    hosted_save(game, saved);
    return 0;
}
