#include "match/state/serialize.h"
#include "raster/checksum.h"
#include "render/picture.h"
#include "replay/playback.h"
#include "support/script.h"
#include "support/test.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { HOUR = 3600 * TICKS_PER_SECOND, STOP_SPACING = 23 };

/* Covers what only the picture reads, too. */
static uint32_t serialized_state(const Playback *playback) {
    static Match match;
    uint8_t bytes[MATCH_SERIALIZED_SIZE];
    match = *playback_match(playback);
    match_serialize(&match, &match.rules, &(Serializer){.to = bytes, .size = sizeof bytes});
    return libdeflate_crc32(0, bytes, sizeof bytes);
}

static uint32_t draw(Picture *picture, const Frame *frame, const Playback *playback) {
    picture_draw(picture, frame, playback_match(playback), &(PictureView){0});
    return frame_checksum(frame);
}

static void assert_seeks_match_straight_playback(const Replay *replay, unsigned flags,
                                                 int32_t seeks) {
    int32_t stops = replay->tick_count / STOP_SPACING + 1;
    struct {
        uint32_t state, frame;
    } *straight = calloc(stops, sizeof *straight);
    Frame frame;
    assert_true(frame_create(&frame, 240, 160, DEPTH_16));
    Picture *picture = picture_create(240, 160, DEPTH_16);
    Playback *playback = playback_create(replay, 0);
    for (int32_t stop = 0; stop < stops; stop++) {
        straight[stop].state = serialized_state(playback);
        straight[stop].frame = draw(picture, &frame, playback);
        for (int32_t i = 0; i < STOP_SPACING; i++) {
            playback_step(playback);
        }
    }
    assert_int_equal(playback_match(playback)->state.island, 5);
    playback_destroy(playback);

    playback = playback_create(replay, flags);
    Random random = random_stream(6, flags);
    for (int32_t i = 0; i < seeks; i++) {
        int32_t stop = i % 10 == 9 ? 0 : random_between(&random, 0, stops - 1);
        playback_seek(playback, stop * STOP_SPACING);
        assert_int_equal(serialized_state(playback), straight[stop].state);
        assert_int_equal(draw(picture, &frame, playback), straight[stop].frame);
    }
    playback_seek(playback, INT32_MAX);
    assert_int_equal(playback_match(playback)->state.now, replay->tick_count);
    assert_false(playback_step(playback));
    assert_int_equal(playback_desync(playback).tick, -1);
    playback_destroy(playback);
    picture_destroy(picture);
    frame_destroy(&frame);
    free(straight);
}

TEST(any_seek_gives_the_state_and_frame_of_straight_playback) {
    Take *take = take_start(NULL, (MatchSetup){MODE_CAMPAIGN, 4, 0, WAVE_MAX});
    while (take->match.state.island == 4 && !match_over(&take->match)) {
        take_play(take, 1);
    }
    take_play(take, 1000);
    recorder_flush(take->recorder);
    const Replay *replay = recorder_replay(take->recorder);
    assert_seeks_match_straight_playback(replay, PLAYBACK_SEEKS | PLAYBACK_CHECKS, 200);
    assert_seeks_match_straight_playback(replay, PLAYBACK_CHECKS, 10);
    take_free(take);
}

static int64_t cost_of_seek(Playback *playback, int32_t ticks) {
    int64_t before = playback_work(playback);
    playback_seek(playback, ticks);
    assert_int_equal(playback_match(playback)->state.now, ticks);
    return playback_work(playback) - before;
}

TEST(a_seek_in_an_hour_reruns_under_four_seconds) {
    Script script = script_of(
        "faultwarden replay 1\nrules built-in\nrule island1.wave1 1 crawler\n216000 wait\n");
    Replay replay;
    script_parse(&script, &replay);
    replay.rules.heart.overdue_per_s = 0;
    replay.rules.enemies[ENEMY_CRAWLER].bite = 0;
    replay.rules.enemies[ENEMY_CRAWLER].blow = 0;
    Playback *playback = playback_create(&replay, PLAYBACK_SEEKS);
    playback_seek(playback, 100001);
    uint32_t midway = serialized_state(playback);
    assert_int_equal(cost_of_seek(playback, HOUR), HOUR - 100001);
    Random random = random_stream(7, 7);
    for (int32_t i = 0; i < 300; i++) {
        assert_true(cost_of_seek(playback, random_between(&random, 0, HOUR)) <
                    4 * TICKS_PER_SECOND);
    }
    cost_of_seek(playback, 100500);
    int64_t stepping_back = 0;
    for (int32_t ticks = 100500; ticks >= 100001; ticks--) {
        stepping_back += cost_of_seek(playback, ticks);
    }
    assert_true(stepping_back / 500 < TICKS_PER_SECOND);
    assert_int_equal(serialized_state(playback), midway);
    playback_destroy(playback);
    replay_free(&replay);
    script_free(&script);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_seek_gives_the_state_and_frame_of_straight_playback),
        cmocka_unit_test(a_seek_in_an_hour_reruns_under_four_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
