/* Checks the painter's order against a depth buffer over whole bot matches.
 *
 *     depth_check EVERY SEEDS [PREFIX]
 *
 * Compares every EVERYth frame of each island on SEEDS seeds. With PREFIX it also writes the worst
 * frame both ways, as PREFIX-ours.png and PREFIX-reference.png. */
#include "bot/bot.h"
#include "render/png.h"
#include "support/depth_buffer.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 240 };

static const double MEAN_LIMIT = 0.1; /* percent of the pixels */
static const double WORST_LIMIT = 0.5;

typedef struct {
    Scene *scene;
    Stage *stage;
    Frame frame;
    DepthBuffer buffer;
    const char *prefix;
    long frames, falling_frames, differences;
    int worst;
    char worst_place[64];
} Check;

static void write_picture(const char *prefix, const char *name, const Frame *frame) {
    char path[512];
    Error error;
    snprintf(path, sizeof path, "%s-%s.png", prefix, name);
    if (!png_write_frame(path, frame, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(2);
    }
}

static bool anything_falls(const Match *match) {
    for (int plate = 0; plate < match->island.plate_count; plate++) {
        if (match->state.ground.plates[plate].state == PLATE_FALLING) {
            return true;
        }
    }
    return false;
}

static void compare(Check *check, const Match *match) {
    depth_buffer_clear(&check->buffer);
    scene_draw(check->scene, check->stage, &check->frame, match, &(SceneView){.no_shake = true},
               true);
    stage_end(check->stage);
    int differences = depth_buffer_differences(&check->buffer, &check->frame);
    check->frames++;
    check->falling_frames += anything_falls(match);
    check->differences += differences;
    if (differences <= check->worst) {
        return;
    }
    check->worst = differences;
    snprintf(check->worst_place, sizeof check->worst_place, "island %d, seed %u, tick %d",
             match->state.island, match->state.seed, match->state.now - 1);
    if (check->prefix) {
        write_picture(check->prefix, "ours", &check->frame);
        write_picture(check->prefix, "reference",
                      &(Frame){check->buffer.colours, WIDTH, HEIGHT, WIDTH * 2, DEPTH_16});
    }
}

static void play(Check *check, int island, uint32_t seed, int every) {
    static Match match;
    Rules rules;
    Bot bot;
    rules_built_in(&rules);
    match_start(&match, &rules, (MatchSetup){.island = island, .seed = seed});
    bot_start(&bot, SKILL_CAREFUL, seed);
    while (!match_over(&match)) {
        match_tick(&match, bot_command(&bot, &match));
        if (match.state.now % every == 0) {
            compare(check, &match);
        }
    }
}

int main(int argc, char **argv) {
    int every = argc > 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (every < 1) {
        fprintf(stderr, "usage: depth_check EVERY SEEDS [PREFIX]\n");
        return 2;
    }
    Check check = {.scene = scene_create(WIDTH, HEIGHT),
                   .stage = stage_create(WIDTH, HEIGHT, DEPTH_16),
                   .prefix = argv[3]};
    frame_create(&check.frame, WIDTH, HEIGHT, DEPTH_16);
    depth_buffer_create(&check.buffer, WIDTH, HEIGHT);
    scene_probe(check.scene, depth_buffer_probe(&check.buffer));
    for (uint32_t seed = 1; seed <= strtoul(argv[2], NULL, 10); seed++) {
        for (int island = 1; island <= ISLAND_COUNT; island++) {
            play(&check, island, seed, every);
        }
    }
    double mean = 100.0 * (double)check.differences / (double)check.frames / (WIDTH * HEIGHT);
    double worst = 100.0 * check.worst / (WIDTH * HEIGHT);
    printf("drawing order: %ld frames, %ld with land falling; %.3f%% of pixels differ on average "
           "and %.3f%% at worst (%s)\n",
           check.frames, check.falling_frames, mean, worst, check.worst_place);
    return check.falling_frames > 0 && mean < MEAN_LIMIT && worst < WORST_LIMIT ? 0 : 1;
}
