/* Reads a rule file, then plays and draws a match with whatever it accepts. */
#include "bot/bot.h"
#include "match/state/validate.h"
#include "render/picture.h"

#include <stdlib.h>
#include <xxhash.h>

enum { TICKS = 1500, WIDTH = FRAME_WIDTH_MIN, HEIGHT = FRAME_HEIGHT_MIN };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play(const Rules *rules, Random random) {
    static Match match;
    static uint16_t pixels[HEIGHT][WIDTH];
    Frame frame = {pixels, WIDTH, HEIGHT, sizeof pixels[0], DEPTH_16};
    Picture *picture = picture_create(WIDTH, HEIGHT, DEPTH_16);
    MatchSetup setup = {.mode = (uint8_t)random_between(&random, 0, MODE_COUNT - 1)};
    setup.island = random_between(&random, 1, ISLAND_COUNT);
    setup.seed = random_next(&random);
    setup.skipped_waves = random_between(&random, 0, WAVE_MAX);
    Bot bot;
    match_start(&match, rules, setup);
    bot_start(&bot, (Skill)random_between(&random, 0, SKILL_COUNT - 1), setup.seed);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        match_tick(&match, bot_command(&bot, &match));
        if (match_validate(&match)) {
            abort();
        }
        if (random_between(&random, 0, 99) == 0) {
            picture_draw(picture, &frame, &match, &(PictureView){0});
        }
    }
    picture_destroy(picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Rules rules;
    Error error;
    rules_built_in(&rules);
    if (rules_read(&rules, (Text){"fuzz", (const char *)bytes, size}, &error)) {
        play(&rules, random_stream(XXH32(bytes, size, 0), 0));
    }
    return 0;
}
