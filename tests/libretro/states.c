/* states write FOLDER   saves NAME.state at each stop of a tour of the screens
 * states play FILE...   loads each, plays on, and prints a checksum of the frames and sound */
#include "support/pad_tour.h"

#include "app/files.h"
#include "app/store/path.h"
#include "raster/checksum.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool done, const Error *error) {
    if (!done) {
        fprintf(stderr, "%s\n", error->message);
        exit(1);
    }
}

static void write_state(Game *game, const Pad *pad, const char *stop, void *folder) {
    static uint8_t state[GAME_STATE_SIZE];
    (void)pad;
    if (stop) {
        Error error;
        game_save(game, state);
        Path path = path_format("%s/%s.state", (const char *)folder, stop);
        require(file_write(path.text, state, sizeof state, &error), &error);
    }
}

static uint32_t play_state(Game *game, const char *path) {
    Text text;
    Error error;
    require(file_read(&text, path, GAME_STATE_SIZE, &error), &error);
    require(game_load(game, (const uint8_t *)text.bytes, text.size, &error), &error);
    file_release(&text);
    uint32_t checksum = 0;
    for (uint32_t tick = 0; tick < 20; tick++) {
        game_tick(game, &(Pad){.buttons = tick % 8 > 4 ? pad_bit(PAD_DOWN) : 0});
        checksum = random_hash(checksum, frame_checksum(game_draw(game)));
        for (int i = 0; i < AUDIO_TICK_SAMPLES; i++) {
            checksum = random_hash(checksum, (uint16_t)game->samples[i]);
        }
    }
    return checksum;
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "write") == 0) {
        pad_tour_run(write_state, argv[2]);
        return 0;
    }
    if (argc < 3 || strcmp(argv[1], "play") != 0) {
        fputs("usage: states write FOLDER | states play FILE...\n", stderr);
        return 2;
    }
    Game *game = game_create(320, 240);
    for (int i = 2; i < argc; i++) {
        printf("%08x %s\n", (unsigned)play_state(game, argv[i]), argv[i]);
    }
    game_destroy(game);
    return 0;
}
