/* states write FOLDER   saves NAME.state at each stop of a tour of the screens
 * states play FILE...   loads each, plays on, and prints a checksum of the frames and sound */
#include "support/pad_tour.h"

#include "os/files.h"
#include "os/path.h"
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

static void write_state(HostedGame *game, const HostedPad *pad, const char *stop, void *folder) {
    static uint8_t state[HOSTED_STATE_SIZE];
    (void)pad;
    if (stop) {
        Error error;
        hosted_save(game, state);
        Path path = path_format("%s/%s.state", (const char *)folder, stop);
        require(file_write(path.text, state, sizeof state, &error), &error);
    }
}

static uint32_t play_state(HostedGame *game, const char *path) {
    Text text;
    Error error;
    require(file_read(&text, path, HOSTED_STATE_SIZE, &error), &error);
    require(hosted_load(game, (const uint8_t *)text.bytes, text.size, &error), &error);
    file_release(&text);
    uint32_t checksum = 0;
    for (uint32_t tick = 0; tick < 20; tick++) {
        hosted_tick(game, &(HostedPad){.buttons = tick % 8 > 4 ? pad_bit(PAD_DOWN) : 0});
        checksum = random_hash(checksum, frame_checksum(hosted_draw(game)));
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
    HostedGame *game = hosted_create(320, 240);
    for (int i = 2; i < argc; i++) {
        printf("%08x %s\n", (unsigned)play_state(game, argv[i]), argv[i]);
    }
    hosted_destroy(game);
    return 0;
}
