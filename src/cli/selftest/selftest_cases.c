#include "cli/selftest/selftest_cases.h"

#include "app/tour/tour.h"
#include "audio/audio.h"
#include "base/buffer.h"
#include "base/integer.h"
#include "bot/bot.h"
#include "os/scratch_folder.h"
#include "render/replay_renderer.h"
#include "replay/recorder.h"
#include "replay/verify.h"

#include <libdeflate.h>

enum {
    ISLAND_SEEDS = 4,
    MATCH_TICKS = 40 * TICKS_PER_SECOND,
    SOUND_TICKS = 15 * TICKS_PER_SECOND,
    FRAME_STEP = 37, /* ticks between the frames drawn */
};

static void mix(SelftestResult *result, int64_t value) {
    result->hash = random_hash(result->hash, (uint32_t)value);
}

/* libfixmath's build options change its rounding. The first few answers can be checked by hand. */
static void check_arithmetic(SelftestResult *result) {
    result->consistent = fix16_div(25, -1113570) == -2 && fix16_mul(3, 0x8000) == 2 &&
                         fix16_sqrt(2 << 16) == 92682 && angle_cos(ANGLE_HALF) == -fix16_one &&
                         libdeflate_crc32(0, "123456789", 9) == 0xCBF43926U;
    Random random = random_stream(1, 1);
    for (int32_t i = 0; i < 2000; i++) {
        fix16_t a = random_between(&random, -(100 << 16), 100 << 16);
        fix16_t b = random_between(&random, 1 << 12, 100 << 16);
        mix(result, fix16_mul(a, b));
        mix(result, fix16_div(a, b));
        mix(result, fix16_sqrt(b));
        mix(result, angle_sin((Angle)a));
        mix(result, angle_of(a, b));
    }
}

static void mix_island(SelftestResult *result, const Island *island) {
    for (int32_t i = 0; i < island->plate_count; i++) {
        const Plate *plate = &island->plates[i];
        for (int32_t corner = 0; corner < plate->corner_count; corner++) {
            mix(result, plate->corners[corner].x);
            mix(result, plate->corners[corner].z);
            mix(result, plate->across[corner]);
        }
        result->consistent &= island_plate_at(island, island->sites[i]) == i;
    }
}

static void check_islands(SelftestResult *result, const Rules *rules) {
    Island island;
    for (uint32_t i = 0; i < ISLAND_COUNT * ISLAND_SEEDS; i++) {
        island_generate(&island, &rules->islands[i % ISLAND_COUNT].recipe, i);
        mix_island(result, &island);
    }
}

static void mix_sound(SelftestResult *result, Audio *audio, const MatchState *state) {
    int16_t samples[AUDIO_TICK_SAMPLES];
    audio_tick(audio, state, samples);
    for (int32_t i = 0; i < AUDIO_TICK_SAMPLES; i += AUDIO_CHANNELS) {
        mix(result, samples[i] * INT64_C(65536) + samples[i + 1]);
    }
}

static void play(SelftestResult *results, Match *match, Recorder *recorder, Audio *audio) {
    Bot bot;
    bot_start(&bot, SKILL_CAREFUL, match->setup.seed);
    for (int32_t tick = 0; tick < MATCH_TICKS; tick++) {
        Command command = bot_command(&bot, match);
        match_tick(match, command);
        recorder_tick(recorder, match, command, 0);
        if (tick < SOUND_TICKS) {
            mix_sound(&results[CASE_SOUND], audio, &match->state);
        }
    }
    recorder_end(recorder, match);
    mix(&results[CASE_MATCH], (uint32_t)state_digest(&match->state).whole);
}

static void append(void *text, const char *bytes, size_t size) {
    buffer_append(text, bytes, size);
}

static void check_replay(SelftestResult *result, const Buffer *text) {
    Replay replay;
    Verdict verdict = {0};
    Error ignored;
    result->hash = libdeflate_crc32(0, text->bytes, text->size);
    result->consistent = replay_parse(&replay, (Text){"", text->bytes, text->size}, &ignored) &&
                         replay_verify(&verdict, &replay, NULL, NULL) &&
                         verdict.status == VERDICT_OK;
    verdict_free(&verdict);
    replay_free(&replay);
}

/* Two ways to draw and two ways to hash, which must agree. */
static bool check_frames(SelftestResult *result, const Replay *replay) {
    ReplayRenderer changes = {0};
    ReplayRenderer whole = {0};
    Error ignored;
    bool opened = renderer_open(&changes, replay, 0,
                                (RenderOptions){320, 240, DEPTH_16, .checksums = true}, &ignored) &&
                  renderer_open(&whole, replay, 0,
                                (RenderOptions){320, 240, DEPTH_32, .redraw = true}, &ignored);
    for (int32_t tick = 0; opened && tick < replay->tick_count; tick += FRAME_STEP) {
        uint32_t checksum = renderer_checksum(&changes, tick);
        renderer_show(&whole, tick);
        result->consistent &= checksum == frame_checksum(&whole.frame);
        mix(result, checksum);
    }
    renderer_close(&changes);
    renderer_close(&whole);
    return opened;
}

static void mix_screen(Driver *driver, const char *name, void *result) {
    (void)name;
    mix(result, driver_checksum(driver));
}

/* The other cases need no disk, and so still serve a machine that has nowhere to write. */
static void check_screens(SelftestResult *result) {
    Path home;
    uint32_t seen;
    result->skipped = !scratch_folder_make(&home, &result->cause);
    if (!result->skipped) {
        result->consistent = tour_screens((TourOptions){home.text, DEVICE_PAD, mix_screen, result},
                                          &seen, &result->cause);
        scratch_folder_remove(&home);
    }
}

bool selftest_run(SelftestResult results[CASE_COUNT]) {
    static const char *const NAMES[CASE_COUNT] = {"arithmetic", "islands", "match",  "replay",
                                                  "frames",     "sound",   "screens"};
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        results[i] = (SelftestResult){NAMES[i], .consistent = true};
    }
    Rules rules;
    Match match;
    rules_built_in(&rules);
    check_arithmetic(&results[CASE_ARITHMETIC]);
    check_islands(&results[CASE_ISLANDS], &rules);
    check_screens(&results[CASE_SCREENS]);
    match_start(&match, &rules,
                (MatchSetup){.mode = MODE_ISLAND, .island = ISLAND_COUNT, .seed = 1});

    Buffer text = {0};
    Recorder *recorder = recorder_create(&match, (ReplaySink){.append = append, .user = &text}, 0);
    Audio *audio = audio_create();
    bool ran = recorder && audio;
    if (ran) {
        play(results, &match, recorder, audio);
        check_replay(&results[CASE_REPLAY], &text);
        ran = !text.failed && check_frames(&results[CASE_FRAMES], recorder_replay(recorder));
    }
    audio_destroy(audio);
    recorder_destroy(recorder);
    buffer_free(&text);
    return ran;
}
