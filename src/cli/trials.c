#include "cli/trials.h"

#include "audio/audio.h"
#include "base/buffer.h"
#include "base/integer.h"
#include "bot/bot.h"
#include "cli/projector.h"
#include "raster/checksum.h"
#include "replay/recorder.h"
#include "replay/verify.h"

#include <libdeflate.h>

enum {
    ISLAND_SEEDS = 4,
    MATCH_TICKS = 40 * TICKS_PER_SECOND,
    SOUND_TICKS = 15 * TICKS_PER_SECOND,
    FRAME_STEP = 37, /* ticks between the frames drawn */
};

static void mix(Trial *trial, int64_t value) {
    trial->hash = random_hash(trial->hash, (uint32_t)value);
}

/* libfixmath's build options change its rounding. The first few answers can be checked by hand. */
static void try_arithmetic(Trial *trial) {
    trial->sound = fix16_div(25, -1113570) == -2 && fix16_mul(3, 0x8000) == 2 &&
                   fix16_sqrt(2 << 16) == 92682 && angle_cos(ANGLE_HALF) == -fix16_one &&
                   libdeflate_crc32(0, "123456789", 9) == 0xCBF43926U;
    Random random = random_stream(1, 1);
    for (int32_t i = 0; i < 2000; i++) {
        fix16_t a = random_between(&random, -(100 << 16), 100 << 16);
        fix16_t b = random_between(&random, 1 << 12, 100 << 16);
        mix(trial, fix16_mul(a, b));
        mix(trial, fix16_div(a, b));
        mix(trial, fix16_sqrt(b));
        mix(trial, angle_sin((Angle)a));
        mix(trial, angle_of(a, b));
    }
}

static void mix_island(Trial *trial, const Island *island) {
    for (int32_t i = 0; i < island->plate_count; i++) {
        const Plate *plate = &island->plates[i];
        for (int32_t corner = 0; corner < plate->corner_count; corner++) {
            mix(trial, plate->corners[corner].x);
            mix(trial, plate->corners[corner].z);
            mix(trial, plate->across[corner]);
        }
        trial->sound &= island_plate_at(island, island->sites[i]) == i;
    }
}

static void try_islands(Trial *trial, const Rules *rules) {
    Island island;
    for (uint32_t i = 0; i < ISLAND_COUNT * ISLAND_SEEDS; i++) {
        island_generate(&island, &rules->islands[i % ISLAND_COUNT].recipe, i);
        mix_island(trial, &island);
    }
}

static void mix_sound(Trial *trial, Audio *audio, const MatchState *state) {
    int16_t samples[AUDIO_TICK_SAMPLES];
    audio_tick(audio, state, samples);
    for (int32_t i = 0; i < AUDIO_TICK_SAMPLES; i += AUDIO_CHANNELS) {
        mix(trial, samples[i] * INT64_C(65536) + samples[i + 1]);
    }
}

static void play(Trial *trials, Match *match, Recorder *recorder, Audio *audio) {
    Bot bot;
    bot_start(&bot, SKILL_CAREFUL, match->setup.seed);
    for (int32_t tick = 0; tick < MATCH_TICKS; tick++) {
        Command command = bot_command(&bot, match);
        match_tick(match, command);
        recorder_tick(recorder, match, command, 0);
        if (tick < SOUND_TICKS) {
            mix_sound(&trials[TRIAL_SOUND], audio, &match->state);
        }
    }
    recorder_end(recorder, match);
    mix(&trials[TRIAL_MATCH], (uint32_t)state_digest(&match->state).whole);
}

static void append(void *text, const char *bytes, size_t size) {
    buffer_append(text, bytes, size);
}

static void try_replay(Trial *trial, const Buffer *text) {
    Replay replay;
    Verdict verdict = {0};
    Error ignored;
    trial->hash = libdeflate_crc32(0, text->bytes, text->size);
    trial->sound = replay_parse(&replay, (Text){"", text->bytes, text->size}, &ignored) &&
                   replay_verify(&verdict, &replay, NULL, NULL) && verdict.status == VERDICT_OK;
    verdict_free(&verdict);
    replay_free(&replay);
}

/* Two ways to draw and two ways to hash, which must agree. */
static bool try_frames(Trial *trial, const Replay *replay) {
    Projector changes = {0};
    Projector whole = {0};
    Checksummer *checksummer = checksummer_create(320, 240);
    Error ignored;
    bool opened =
        checksummer &&
        projector_open(&changes, replay, 0, (Lens){320, 240, DEPTH_16, false}, &ignored) &&
        projector_open(&whole, replay, 0, (Lens){320, 240, DEPTH_32, true}, &ignored);
    for (int32_t tick = 0; opened && tick < replay->tick_count; tick += FRAME_STEP) {
        uint32_t checksum =
            checksummer_update(checksummer, &changes.frame, projector_show(&changes, tick));
        projector_show(&whole, tick);
        trial->sound &= checksum == frame_checksum(&whole.frame);
        mix(trial, checksum);
    }
    checksummer_destroy(checksummer);
    projector_close(&changes);
    projector_close(&whole);
    return opened;
}

bool trials_run(Trial trials[TRIAL_COUNT]) {
    static const char *const NAMES[TRIAL_COUNT] = {"arithmetic", "islands", "match",
                                                   "replay",     "frames",  "sound"};
    for (int32_t i = 0; i < TRIAL_COUNT; i++) {
        trials[i] = (Trial){NAMES[i], 0, true};
    }
    Rules rules;
    Match match;
    rules_built_in(&rules);
    try_arithmetic(&trials[TRIAL_ARITHMETIC]);
    try_islands(&trials[TRIAL_ISLANDS], &rules);
    match_start(&match, &rules,
                (MatchSetup){.mode = MODE_ISLAND, .island = ISLAND_COUNT, .seed = 1});

    Buffer text = {0};
    Recorder *recorder = recorder_create(&match, (ReplaySink){.append = append, .user = &text}, 0);
    Audio *audio = audio_create();
    bool ran = recorder && audio;
    if (ran) {
        play(trials, &match, recorder, audio);
        try_replay(&trials[TRIAL_REPLAY], &text);
        ran = !text.failed && try_frames(&trials[TRIAL_FRAMES], recorder_replay(recorder));
    }
    audio_destroy(audio);
    recorder_destroy(recorder);
    buffer_free(&text);
    return ran;
}
