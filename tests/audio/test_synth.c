/* The synthesiser and the notation, on pure tones, where a wrong pitch or a click stands out. */
#include "audio/sequencer.h"
#include "base/random.h"
#include "support/tape.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

static const char TONES[] = "[waves]\n"
                            "sine = 1:100\n"
                            "[organ]\n"
                            "layer = sine level 30 sustain 100 release 10\n"
                            "[hum]\n"
                            "layer = sine level 40 hz 40 fade 3000\n"
                            "[loud-hum]\n"
                            "priority = 9\n"
                            "layer = sine level 100 hz 55 fade 300\n";
enum { ORGAN, HUM, LOUD_HUM };

static Bank bank;
static Score score;
static Sequencer sequencer;
static Synth synth;
static Tape tape;
static Error error;

static Text text_of(const char *string) {
    return (Text){"test", string, strlen(string)};
}

static void restart(void) {
    synth = (Synth){0};
    sequencer = (Sequencer){0};
    tape.frames = 0;
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        synth.faders[bus] = (Fader){.volume = GAIN_ONE, .gain = GAIN_ONE};
    }
}

static void load(const char *sounds, const char *tune) {
    memset(&bank, 0, sizeof bank);
    if (!bank_read(&bank, text_of(sounds), &error) ||
        !score_read(&score, &bank, text_of(tune), &error)) {
        fail_msg("%s", error.message);
    }
    restart();
}

static void record(int32_t steps) {
    for (int32_t i = 0; i < steps; i++) {
        sequencer_step(&sequencer, &score, &bank, &synth);
        synth_step(&synth, &bank);
        synth_mix(&synth, &bank, tape_extend(&tape, STEP_SAMPLES / AUDIO_CHANNELS));
    }
}

/* Records the middle of the next quarter second. */
static void record_beat(void) {
    record(10);
    tape.frames = 0;
    record(40);
    int32_t frames = tape.frames;
    record(10);
    tape.frames = frames;
}

static void assert_beat_is(double hz) {
    record_beat();
    assert_float_equal(1200 * log2(tape_pitch(&tape) / hz), 0, 2);
}

TEST(every_semitone_is_within_a_cent) {
    load(TONES, "");
    for (int32_t semitones = -40; semitones <= 36; semitones++) {
        restart();
        synth_play(&synth, &bank, BUS_MATCH, (Note){ORGAN, .semitones = semitones, .steps = 999});
        record_beat();
        assert_float_equal(1200 * log2(tape_pitch(&tape) / 440), semitones * 100, 1);
    }
}

TEST(a_tune_plays_its_notes_in_time_and_loops) {
    load(TONES, "tempo = 240\n[chords]\none = C\ntwo = Am/F#dim Ebsus\n[phrases]\n"
                "notes = c4:4 F#5 bb3 -\nchord = 1:4 3 5 ^1 | 3:4 8 ^2 ^4\n"
                "[parts]\nonce = one organ:notes\nloop = two organ:chord:1\n");
    assert_beat_is(261.63);
    assert_beat_is(739.99);
    assert_beat_is(233.08);
    record_beat();
    assert_true(tape_peak(&tape) == 0);
    /* A4 C5 | C6 A4 | G#5 D#6 A#4 G#5 */
    static const double LOOP[] = {440, 523.25, 1046.5, 440, 830.61, 1244.51, 466.16, 830.61};
    for (int32_t beat = 0; beat < 24; beat++) {
        assert_beat_is(LOOP[beat % 8]);
    }
}

/* The steepest fade there is bends the wave by 1/200 of full scale; a cut would, by up to all. */
TEST(nothing_clicks_when_voices_are_stolen_stopped_paused_or_turned_down) {
    load(TONES, "");
    Random random = random_stream(1, 0);
    while (tape.frames < 9 * AUDIO_RATE) {
        Bus bus = random_between(&random, 0, BUS_COUNT - 1);
        int32_t deed = random_between(&random, 0, 39);
        if (deed == 0) {
            synth_stop(&synth, bus);
        } else if (deed < 4) {
            synth.faders[bus].paused = deed == 1;
        } else if (deed < 6) {
            synth.faders[bus].volume = random_between(&random, 0, GAIN_ONE);
        } else {
            synth_play(&synth, &bank, bus,
                       (Note){deed % 3 ? HUM : LOUD_HUM, .semitones = deed % 7});
        }
        record(random_between(&random, 0, 3));
    }
    assert_true(tape_peak(&tape) > 0.5);
    assert_true(tape_sharpest(&tape) < 0.01);
}

TEST(all_voices_in_phase_at_full_level_do_not_clip) {
    load(TONES, "");
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        synth_play(&synth, &bank, BUS_MUSIC, (Note){.sound = LOUD_HUM});
        synth_play(&synth, &bank, BUS_MATCH, (Note){.sound = LOUD_HUM});
    }
    record(100);
    assert_true(tape_peak(&tape) > 0.9 && tape_peak(&tape) < 0.95);
    assert_true(tape_sharpest(&tape) < 0.01);
}

TEST(a_crowd_of_lesser_sounds_cannot_take_a_greater_ones_voice) {
    load("[waves]\nsine = 1:100\n[alarm]\npriority = 9\nlayer = sine level 9 hz 1000 hold 900\n"
         "[crowd]\nlayer = sine level 9 hz 200 hold 900\n",
         "");
    for (int32_t i = 0; i < 40; i++) {
        synth_play(&synth, &bank, BUS_MATCH, (Note){.sound = i != 20});
        record(1);
    }
    record_beat();
    assert_float_equal(tape_level_at(&tape, 1000), 0.09, 0.005);
}

TEST(every_built_in_sound_starts_and_ends_in_silence_with_no_offset) {
    load("", "");
    assert_true(bank_read_built_in(&bank, &error));
    for (int32_t sound = 0; sound < bank.sound_names.count; sound++) {
        restart();
        synth_play(&synth, &bank, BUS_MATCH, (Note){sound, .amount = 1000, .steps = 100});
        record(3 * STEP_RATE);
        if (tape.samples[0][LEFT] || tape_offset(&tape) > 0.0005 || tape_peak(&tape) < 0.02) {
            fail_msg("%s", bank.sound_names.names[sound]);
        }
        record_beat();
        assert_true(tape_peak(&tape) == 0);
    }
}

TEST(slips_in_the_notation_are_named) {
    static const char *const SOUNDS[][2] = {
        {"[a]\nlayer = saw", "test:2: there is no wave called \"saw\""},
        {"[a]\nlayer = sine speed 3", "no setting called \"speed\""},
        {"[a]\nlayer = sine level 101", "level"},
        {"[hum]\nvary = 3", "\"hum\" is defined twice"},
        {"[waves]\nhigh = 33:1", "a partial"},
    };
    static const char *const TUNES[][2] = {
        {"[phrases]\na = c4:16 | c4:15", "test:2: a bar has 15 rows, not 16"},
        {"[phrases]\na = h4:16", "\"h4\" is not a note"},
        {"[chords]\na = Cmaj", "\"Cmaj\" is not a chord"},
        {"[chords]\na = C\n[parts]\nloop = a organ:b", "no phrase called \"b\""},
        {"[chords]\na = C\n[parts]\nloop = a\nonce = a", "cannot follow"},
    };
    for (size_t i = 0; i < sizeof TUNES / sizeof *TUNES; i++) {
        load(TONES, "");
        assert_false(score_read(&score, &bank, text_of(TUNES[i][0]), &error));
        assert_contains(error.message, TUNES[i][1]);
        assert_false(bank_read(&bank, text_of(SOUNDS[i][0]), &error));
        assert_contains(error.message, SOUNDS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_semitone_is_within_a_cent),
        cmocka_unit_test(a_tune_plays_its_notes_in_time_and_loops),
        cmocka_unit_test(nothing_clicks_when_voices_are_stolen_stopped_paused_or_turned_down),
        cmocka_unit_test(all_voices_in_phase_at_full_level_do_not_clip),
        cmocka_unit_test(a_crowd_of_lesser_sounds_cannot_take_a_greater_ones_voice),
        cmocka_unit_test(every_built_in_sound_starts_and_ends_in_silence_with_no_offset),
        cmocka_unit_test(slips_in_the_notation_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
