/* The game's sound as a front end gets it. */
#include "audio/audio.h"
#include "audio/conductor.h"
#include "bot/bot.h"
#include "support/tape.h"
#include "support/test.h"

#include <math.h>

static Audio *audio;
static MatchState state;
static Tape tape;

static void record(int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        state.now++;
        audio_tick(audio, &state, tape_extend(&tape, AUDIO_TICK_FRAMES));
        state.event_count = 0;
    }
}

static void record_afresh(int32_t ticks) {
    tape.frames = 0;
    record(ticks);
}

static void restart(Tune tune) {
    audio_destroy(audio);
    audio = audio_create();
    audio_set_tune(audio, tune);
    state = (MatchState){.island = 1, .phase = PHASE_PLAY, .enemy_slots = ENEMY_MAX};
    record_afresh(3);
    tape.frames = 0;
}

static void add_event(EventKind kind, int32_t amount, int32_t x) {
    state.events[state.event_count++] = (Event){kind, amount, {x * fix16_one, 0}};
}

static void record_event(EventKind kind, int32_t amount, int32_t x) {
    restart(TUNE_NONE);
    add_event(kind, amount, x);
    record(90);
}

static void hold_chunk(int32_t ticks) {
    state.ground.plates[7] =
        (PlateLife){.state = PLATE_DETACHING, .heavy = true, .until = state.now + ticks};
}

static void assert_falls_silent(int32_t ticks) {
    record_afresh(ticks);
    record_afresh(10);
    assert_true(tape_peak(&tape) == 0);
}

TEST(every_event_and_menu_choice_is_heard) {
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        record_event(kind, 1, 0);
        bool has_sting = kind == EVENT_ISLAND_WON || kind == EVENT_MATCH_LOST;
        assert_true((tape_loudest_above(&tape, 300) > 0.015) != has_sting);
    }
    for (MenuSound sound = 0; sound < MENU_SOUND_COUNT; sound++) {
        restart(TUNE_NONE);
        audio_set_paused(audio, true);
        audio_play_menu(audio, sound);
        record(20);
        assert_true(tape_loudest_above(&tape, 300) > 0.015);
    }
}

static void assert_carries_over(double tune) {
    double above = tape_loudest_above(&tape, 300);
    assert_true(above > 0.75 * tape_loudest_above(&tape, 10));
    assert_true(above > tune);
}

TEST(warnings_carry_above_300_hz_and_over_the_tunes) {
    double tune = 0;
    for (Tune island = TUNE_BOSS; island < TUNE_COUNT; island++) {
        restart(island);
        record(TAPE_TICKS);
        assert_true(tape_offset(&tape) < 0.0005 && tape_peak(&tape) > 0.1);
        tune = fmax(tune, tape_loudest_above(&tape, 300));
    }
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        record_event(EVENT_ENEMY_WARNED, kind, 0);
        assert_carries_over(tune);
        record_event(EVENT_ENEMY_WINDS, kind, 0);
        assert_carries_over(tune);
    }
    record_event(EVENT_HEART_HURT, 10, 0);
    assert_carries_over(tune);
    for (int32_t danger = 0; danger < 4; danger++) {
        restart(TUNE_NONE);
        state.heart.starving = danger == 0;
        state.enemies[5].state = danger == 1 ? ENEMY_FREE : ENEMY_ABSENT;
        state.enemies[6].state = danger == 3 ? ENEMY_CHARGING : ENEMY_ABSENT;
        if (danger == 2) {
            hold_chunk(200);
        }
        record(120);
        record_afresh(60);
        assert_carries_over(tune);
        state = (MatchState){.now = state.now, .island = 1, .phase = PHASE_PLAY};
        assert_falls_silent(30);
    }
}

TEST(a_fall_grows_with_its_seams_and_comes_from_their_side) {
    double last = 0;
    for (int32_t seams = 2; seams <= 26; seams += 6) {
        record_event(EVENT_CHUNK_FELL, seams, 0);
        assert_true(tape_energy(&tape, LEFT) == tape_energy(&tape, RIGHT));
        assert_true(tape_energy(&tape, LEFT) > last);
        last = tape_energy(&tape, LEFT);
    }
    record_event(EVENT_CHUNK_FELL, 2, 0);
    assert_true(last > 5 * tape_energy(&tape, LEFT));
    record_event(EVENT_CHUNK_FELL, 10, -10);
    assert_true(tape_energy(&tape, LEFT) > 4 * tape_energy(&tape, RIGHT));
    record_event(EVENT_CHUNK_FELL, 10, 10);
    assert_true(tape_energy(&tape, RIGHT) > 4 * tape_energy(&tape, LEFT));
}

TEST(a_bigger_catch_climbs_higher) {
    record_event(EVENT_CATCH, 2, 0);
    double small = tape_level_at(&tape, 1319) + tape_level_at(&tape, 784);
    record_event(EVENT_CATCH, 5, 0);
    assert_true(tape_level_at(&tape, 1319) + tape_level_at(&tape, 784) > 5 * small);
}

TEST(a_great_catch_is_louder_and_longer_with_each_few_enemies) {
    double last = 0;
    for (int32_t enemies = 8; enemies <= 20; enemies += 4) {
        record_event(EVENT_CATCH, enemies, 0);
        assert_true(tape_energy(&tape, LEFT) > last && tape_peak(&tape) < 0.95);
        last = tape_energy(&tape, LEFT);
    }
}

TEST(the_colossus_has_its_tune_and_shimmers_only_while_every_foot_is_stuck) {
    restart(TUNE_NONE);
    state.wave = (Wave){.number = 4, .count = 5, .overdue_at = 1000};
    state.enemies[0] = (Enemy){.kind = ENEMY_LEG, .state = ENEMY_FREE};
    state.enemies[1] = (Enemy){.kind = ENEMY_LEG, .state = ENEMY_ROOTED};
    assert_int_equal(conductor_tune(&state, TUNE_ISLAND_1), TUNE_BOSS);
    assert_falls_silent(10);
    state.enemies[1].state = ENEMY_FREE;
    record(30);
    assert_true(tape_peak(&tape) > 0.05);
    state.enemies[0].state = state.enemies[1].state = ENEMY_FALLING;
    assert_int_equal(conductor_tune(&state, TUNE_BOSS), TUNE_ISLAND_1);
}

TEST(endless_music_follows_the_danger_and_moves_through_the_levels) {
    double last = 0;
    for (int32_t danger = 0; danger < 4; danger++) {
        restart(TUNE_OF_MATCH);
        state.heart = (Heart){.health = 100 - 20 * danger, .health_max = 100};
        for (int32_t i = 0; i < 1 + 4 * danger; i++) {
            state.enemies[i].state = ENEMY_WALKING;
        }
        record(TAPE_TICKS);
        record_afresh(TAPE_TICKS);
        assert_true(tape_energy(&tape, LEFT) > last);
        last = tape_energy(&tape, LEFT);
    }
    uint32_t tunes = 0;
    for (state.wave.number = 1; state.wave.number < 30; state.wave.number++) {
        tunes |= 1U << conductor_tune(&state, TUNE_NONE);
    }
    assert_int_equal(__builtin_popcount(tunes), ISLAND_COUNT);
    state.wave.count = 5;
    assert_int_equal(conductor_mood(&state), MOOD_AS_WRITTEN);
}

/* In version 1, tune 6 was the first island's. The two tune numbers start the bytes. */
TEST(a_state_of_version_1_keeps_its_tune) {
    static uint8_t bytes[1 << 14];
    restart(TUNE_ISLAND_1);
    record(120);
    double expected = tape_energy(&tape, LEFT);
    restart(TUNE_ISLAND_1);
    Serializer out = {.to = bytes, .size = sizeof bytes, .old_version = 1};
    audio_serialize(audio, &out);
    serialize_put(bytes, 6);
    serialize_put(bytes + 4, 6);
    restart(TUNE_NONE);
    Serializer in = {.from = bytes, .size = out.used, .old_version = 1};
    audio_serialize(audio, &in);
    assert_false(in.failed);
    record(120);
    assert_true(expected > 0 && tape_energy(&tape, LEFT) == expected);
}

/* Knocks in the next second: ticks in which the treble, which the groan lacks, leaps up. */
static int32_t count_knocks(void) {
    int32_t knocks = 0;
    double before = INFINITY;
    for (int32_t tick = 0; tick < 60; tick++) {
        record_afresh(1);
        double treble = 0;
        for (int32_t hz = 2500; hz < 5000; hz += 30) {
            treble = fmax(treble, tape_level_at(&tape, hz));
        }
        knocks += treble > 0.02 && treble > 3 * before;
        before = treble;
    }
    return knocks;
}

TEST(the_countdown_quickens) {
    restart(TUNE_NONE);
    hold_chunk(200);
    record(20);
    assert_in_range(count_knocks(), 1, 3);
    record(60);
    assert_in_range(count_knocks(), 7, 12);
}

TEST(each_volume_scales_only_its_own_sounds) {
    double full[2] = {0, 0};
    for (int32_t volume = AUDIO_VOLUME_MAX; volume >= 0; volume -= 5) {
        for (int32_t music = 0; music < 2; music++) {
            restart(TUNE_TITLE);
            audio_set_volumes(audio, music ? 0 : volume, music ? volume : 0);
            record(3);
            add_event(EVENT_STRIKE, 14, 0);
            record_afresh(60);
            full[music] = fmax(full[music], tape_peak(&tape));
            assert_true(full[music] > 0.05);
            assert_float_equal(tape_peak(&tape) / full[music], pow(volume / 10.0, 2), 0.01);
        }
    }
}

TEST(a_pause_holds_the_sound_and_a_seek_ends_it) {
    record_event(EVENT_CHUNK_FELL, 30, 0);
    audio_set_paused(audio, true);
    assert_falls_silent(300);
    audio_set_paused(audio, false);
    record_afresh(5);
    assert_true(tape_peak(&tape) > 0.05);
    audio_silence(audio);
    assert_falls_silent(5);
}

TEST(a_tick_heard_twice_sounds_once) {
    record_event(EVENT_DASH, 0, 0);
    add_event(EVENT_DASH, 0, 0);
    audio_hear(audio, &state);
    state.event_count = 0;
    assert_falls_silent(0);
}

TEST(the_end_of_an_island_plays_a_sting_once) {
    for (Phase phase = PHASE_VICTORY; phase <= PHASE_DEFEAT; phase++) {
        restart(TUNE_OF_MATCH);
        state.phase = phase;
        record(60);
        assert_true(tape_peak(&tape) > 0.1);
        assert_falls_silent(360);
    }
}

TEST(everything_at_once_does_not_clip) {
    restart(TUNE_ISLAND_1 + 4);
    hold_chunk(300);
    Random random = random_stream(2, 0);
    for (int32_t tick = 0; tick < 300; tick++) {
        while (tick % 3 == 0 && state.event_count < EVENT_MAX) {
            EventKind kind = random_between(&random, 0, EVENT_KIND_COUNT - 1);
            add_event(kind, random_between(&random, 0, ENEMY_KIND_COUNT - 1), tick / 10 - 15);
        }
        record(1);
    }
    assert_true(tape_peak(&tape) > 0.5 && tape_peak(&tape) < 0.95);
    assert_true(tape_offset(&tape) < 0.001);
}

TEST(advancing_through_a_match_gives_the_same_samples_as_mixing_it) {
    static Match match;
    static Rules rules;
    Bot bot;
    rules_built_in(&rules);
    match_start(&match, &rules, (MatchSetup){.island = 5, .seed = 3});
    bot_start(&bot, SKILL_CAREFUL, 3);
    Audio *skipping = audio_create();
    audio_destroy(audio);
    audio = audio_create();
    for (int32_t tick = 0; tick < 3000; tick++) {
        match_tick(&match, bot_command(&bot, &match));
        int16_t whole[AUDIO_TICK_SAMPLES];
        int16_t part[AUDIO_TICK_SAMPLES];
        audio_tick(audio, &match.state, whole);
        if (tick % 7) {
            audio_advance(skipping, &match.state);
        } else {
            audio_tick(skipping, &match.state, part);
            assert_memory_equal(whole, part, sizeof whole);
        }
    }
    audio_destroy(skipping);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_and_menu_choice_is_heard),
        cmocka_unit_test(warnings_carry_above_300_hz_and_over_the_tunes),
        cmocka_unit_test(a_fall_grows_with_its_seams_and_comes_from_their_side),
        cmocka_unit_test(a_bigger_catch_climbs_higher),
        cmocka_unit_test(a_great_catch_is_louder_and_longer_with_each_few_enemies),
        cmocka_unit_test(the_colossus_has_its_tune_and_shimmers_only_while_every_foot_is_stuck),
        cmocka_unit_test(endless_music_follows_the_danger_and_moves_through_the_levels),
        cmocka_unit_test(a_state_of_version_1_keeps_its_tune),
        cmocka_unit_test(the_countdown_quickens),
        cmocka_unit_test(each_volume_scales_only_its_own_sounds),
        cmocka_unit_test(a_pause_holds_the_sound_and_a_seek_ends_it),
        cmocka_unit_test(a_tick_heard_twice_sounds_once),
        cmocka_unit_test(the_end_of_an_island_plays_a_sting_once),
        cmocka_unit_test(everything_at_once_does_not_clip),
        cmocka_unit_test(advancing_through_a_match_gives_the_same_samples_as_mixing_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
