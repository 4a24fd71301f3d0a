#include "bot/bot.h"
#include "island/connect.h"
#include "raster/checksum.h"
#include "render/picture.h"
#include "support/depth_buffer.h"
#include "support/test.h"

#include <math.h>

typedef struct {
    Picture *picture;
    Frame frame;
} Easel;

enum { EXTREME_TRIALS = 8 };

static Match match;
static Bot bot;

static Easel easel_create(int width, int height, Depth depth) {
    Easel easel = {.picture = picture_create(width, height, depth)};
    assert_true(frame_create(&easel.frame, width, height, depth));
    return easel;
}

static void easel_destroy(Easel *easel) {
    picture_destroy(easel->picture);
    frame_destroy(&easel->frame);
}

static uint32_t draw(Easel *easel, PictureView view) {
    picture_draw(easel->picture, &easel->frame, &match, &view);
    return frame_checksum(&easel->frame);
}

static void tick(void) {
    match_tick(&match, bot_command(&bot, &match));
}

static void start(int island, uint32_t seed) {
    Rules rules;
    rules_built_in(&rules);
    match_start(&match, &rules, (MatchSetup){.island = island, .seed = seed});
    bot_start(&bot, SKILL_CAREFUL, seed);
    while (match.state.phase != PHASE_PLAY) {
        tick();
    }
}

TEST(kept_pixels_equal_fresh_ones_whatever_was_drawn_before) {
    Random random = random_stream(7, 0);
    Easel kept = easel_create(240, 160, DEPTH_32);
    for (int island = 1; island <= ISLAND_COUNT; island++) {
        start(island, random_next(&random));
        PictureView view = {0};
        while (!match_over(&match)) {
            uint32_t bits = random_next(&random);
            if (bits % 8 == 0) {
                view = (PictureView){.scene = {.no_shake = bits >> 8 & 1,
                                               .no_flashes = bits >> 9 & 1,
                                               .high_contrast = (bits >> 10 & 3) == 0,
                                               .showcase = (bits >> 12 & 7) == 0},
                                     .large_text = bits >> 15 & 1};
            }
            for (int ticks = random_between(&random, 0, 400); ticks > 0; ticks--) {
                tick();
                if (ticks < 6) {
                    draw(&kept, view);
                }
            }
            Easel fresh = easel_create(240, 160, DEPTH_16);
            assert_int_equal(draw(&kept, view), draw(&fresh, view));
            easel_destroy(&fresh);
        }
    }
    easel_destroy(&kept);
}

TEST(the_whole_island_is_in_the_frame_and_a_point_maps_back_to_the_ground) {
    const int sizes[][2] = {{240, 160}, {720, 720}, {1280, 720}, {240, 2160}, {3840, 160}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Easel easel = easel_create(sizes[i][0], sizes[i][1], DEPTH_16);
        start(i + 1, 99);
        draw(&easel, (PictureView){0});
        const Scene *scene = picture_scene(easel.picture);
        for (int plate = 0; plate < match.island.plate_count; plate++) {
            for (int corner = 0; corner < match.island.plates[plate].corner_count; corner++) {
                Vec2 at = match.island.plates[plate].corners[corner];
                Point point = scene_project(scene, at, 0);
                assert_in_range(point.x, 0, sizes[i][0] * SUBPIXEL);
                assert_in_range(point.y, sizes[i][1] * SUBPIXEL / 12, sizes[i][1] * SUBPIXEL);
                assert_true(vec2_length(vec2_sub(scene_ground_at(scene, point), at)) <
                            fix16_one / 8);
            }
        }
        easel_destroy(&easel);
    }
}

static int32_t either(Random *random, int32_t low, int32_t high) {
    return random_next(random) >> 31 ? high : low;
}

/* Replays bring their own recipes. Under the sanitizers this also finds any overflow. */
TEST(extreme_islands_draw_alike_both_ways_in_extreme_frames) {
    const int sizes[][2] = {{3840, 2160}, {240, 2160}, {3840, 160}, {240, 160}};
    Random random = random_stream(3, 0);
    for (int trial = 0; trial < EXTREME_TRIALS; trial++) {
        Rules rules;
        rules_built_in(&rules);
        IslandRecipe *recipe = &rules.islands[4].recipe;
        recipe->plates_min = recipe->plates_max =
            either(&random, RECIPE_PLATES_MIN, RECIPE_PLATES_MAX);
        recipe->radius = either(&random, RECIPE_RADIUS_MIN, RECIPE_RADIUS_MAX);
        recipe->size_variation = either(&random, 0, RECIPE_VARIATION_MAX);
        for (int sine = 0; sine < RECIPE_SINE_COUNT; sine++) {
            recipe->sine_lobes[sine] = random_between(&random, 0, RECIPE_LOBES_MAX);
            recipe->sine_depth[sine] = either(&random, 0, RECIPE_DEPTH_MAX);
        }
        match_start(&match, &rules, (MatchSetup){.island = 5, .seed = trial});
        bot_start(&bot, SKILL_SPENDTHRIFT, trial);
        const int *size = sizes[trial % COUNT_OF(sizes)];
        Easel easel = easel_create(size[0], size[1], DEPTH_16);
        draw(&easel, (PictureView){0});
        while (!plates_any(match.state.ground.falling) && !match_over(&match)) {
            tick();
        }
        for (int step = 0; step < 3; step++) {
            for (int ticks = 0; ticks < 22; ticks++) {
                tick();
            }
            picture_draw(easel.picture, &easel.frame, &match, &(PictureView){0});
        }
        uint32_t kept = frame_checksum(&easel.frame);
        assert_int_equal(draw(&easel, (PictureView){.redraw = true}), kept);
        easel_destroy(&easel);
    }
}

/* Whether the ground all round a pixel is well inside the coast. */
static bool is_inland(const Scene *scene, int x, int y) {
    Vec2 at = scene_ground_at(scene, (Point){x * SUBPIXEL, y * SUBPIXEL});
    for (int turn = 0; turn < 8; turn++) {
        Vec2 near = vec2_add(at, vec2_polar(turn * ANGLE_EIGHTH, 2 * fix16_one));
        if (island_plate_at(&match.island, near) == PLATE_NONE) {
            return false;
        }
    }
    return true;
}

TEST(no_sky_shows_between_standing_plates) {
    for (int trial = 0; trial < 30; trial++) {
        int width = 240 + 8 * trial;
        int height = 160 + 6 * trial;
        Easel easel = easel_create(width, height, DEPTH_16);
        DepthBuffer buffer;
        depth_buffer_create(&buffer, width, height);
        depth_buffer_clear(&buffer);
        scene_probe(picture_scene(easel.picture), depth_buffer_probe(&buffer));
        start(trial % ISLAND_COUNT + 1, trial);
        draw(&easel, (PictureView){.scene.high_contrast = true, .no_hud = true});
        int land = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                bool sky = depth_buffer_is_sky(&buffer, x, y);
                land += !sky;
                if (sky && is_inland(picture_scene(easel.picture), x, y)) {
                    fail_msg("a pinhole at (%d, %d) in trial %d", x, y, trial);
                }
            }
        }
        assert_true(land > width * height / 4);
        depth_buffer_destroy(&buffer);
        easel_destroy(&easel);
    }
}

typedef struct {
    Vertex tops[PLATE_MAX]; /* a corner of each plate, on screen */
    PlateSet seen;
} Tops;

static void see_top(void *user, const ProbedShape *shape) {
    Tops *tops = user;
    if (shape->surface >= 0 && !plates_has(tops->seen, shape->surface)) {
        plates_add(&tops->seen, shape->surface);
        tops->tops[shape->surface] = shape->corners[0];
    }
}

/* Where those corners are in view space, in metres, given the camera's focal length and centre. */
static double apart(const Tops *tops, int a, int b, double focal, Point centre) {
    Vertex p = tops->tops[a];
    Vertex q = tops->tops[b];
    double x = ((p.x - centre.x) * (double)p.depth - (q.x - centre.x) * (double)q.depth) / focal;
    double y = ((p.y - centre.y) * (double)p.depth - (q.y - centre.y) * (double)q.depth) / focal;
    return sqrt(x * x + y * y + pow(p.depth - q.depth, 2)) / METRE;
}

TEST(a_falling_chunks_plates_keep_their_places_and_tilt_together) {
    static Camera camera;
    Easel easel = easel_create(640, 480, DEPTH_16);
    Tops before = {0};
    Tops after = {0};
    start(1, 1);
    scene_probe(picture_scene(easel.picture), (Probe){see_top, &before});
    draw(&easel, (PictureView){0});
    PlateSet chunk = plates_none();
    while (plates_count(chunk) < 3) {
        assert_false(match_over(&match));
        tick();
        PlateSet falling = match.state.ground.falling;
        chunk = island_take_chunk(&match.island, &falling);
    }
    for (int i = 0; i < 24; i++) {
        tick();
    }
    scene_probe(picture_scene(easel.picture), (Probe){see_top, &after});
    draw(&easel, (PictureView){.redraw = true});

    camera_prepare(&camera);
    Shot shot = camera_frame(&camera, &match.island, 640, 480);
    int first = plates_take(&chunk);
    int turned = 0;
    while (plates_any(chunk)) {
        int plate = plates_take(&chunk);
        assert_true(fabs(apart(&before, first, plate, shot.focal, shot.centre) -
                         apart(&after, first, plate, shot.focal, shot.centre)) < 0.1);
        turned = int_max(turned, int_abs((after.tops[plate].depth - after.tops[first].depth) -
                                         (before.tops[plate].depth - before.tops[first].depth)));
    }
    assert_true(turned > CM(10));
    easel_destroy(&easel);
}

static void count_shape(void *user, const ProbedShape *shape) {
    if (shape->surface >= 0) {
        ((int *)user)[shape->surface]++;
    }
}

TEST(only_plates_that_changed_are_rebuilt) {
    Easel easel = easel_create(320, 240, DEPTH_16);
    start(5, 1);
    draw(&easel, (PictureView){0});
    draw(&easel, (PictureView){0});
    int shapes[PLATE_MAX] = {0};
    scene_probe(picture_scene(easel.picture), (Probe){count_shape, shapes});
    PlateSet rim = match.island.rim;
    int gone = plates_take(&rim);
    match.state.ground.plates[gone].state = PLATE_GONE;
    plates_remove(&match.state.ground.standing, gone);
    draw(&easel, (PictureView){0});
    int rebuilt = 0;
    for (int plate = 0; plate < match.island.plate_count; plate++) {
        rebuilt += shapes[plate] > 0;
    }
    assert_in_range(rebuilt, 0, 8);
    draw(&easel, (PictureView){.redraw = true});
    for (int plate = 0; plate < match.island.plate_count; plate++) {
        assert_int_equal(shapes[plate] > 0, plate != gone);
    }
    easel_destroy(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kept_pixels_equal_fresh_ones_whatever_was_drawn_before),
        cmocka_unit_test(the_whole_island_is_in_the_frame_and_a_point_maps_back_to_the_ground),
        cmocka_unit_test(extreme_islands_draw_alike_both_ways_in_extreme_frames),
        cmocka_unit_test(no_sky_shows_between_standing_plates),
        cmocka_unit_test(a_falling_chunks_plates_keep_their_places_and_tilt_together),
        cmocka_unit_test(only_plates_that_changed_are_rebuilt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
