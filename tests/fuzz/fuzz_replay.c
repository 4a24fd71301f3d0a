/* Parses a replay, then plays, seeks in, draws and records it again. */
#include "base/integer.h"
#include "render/replay_renderer.h"
#include "replay/summary.h"
#include "support/script.h"

#include <stdlib.h>

enum { TICKS_MAX = 900 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void draw(const Replay *replay) {
    ReplayRenderer renderer;
    Error error;
    RenderOptions options = {FRAME_WIDTH_MIN, FRAME_HEIGHT_MIN, .depth = DEPTH_16};
    if (renderer_open(&renderer, replay, PLAYBACK_SEEKS | PLAYBACK_CHECKS, options, &error)) {
        renderer_show(&renderer, replay->tick_count - 1);
        renderer_show(&renderer, replay->tick_count * 2 / 3);
        playback_desync(renderer.playback);
    }
    renderer_close(&renderer);
}

/* Whatever is accepted, a fresh recording of it must verify. */
static void record_again(const Replay *replay) {
    Take *take = take_start(&replay->rules, replay->setup);
    recorder_follow(take->recorder, &take->match, replay, replay->tick_count, NOTE_RESUME);
    recorder_end(take->recorder, &take->match);
    Verdict verdict = script_verify(&take->script);
    if (verdict.status != VERDICT_OK || (replay->edited && !verdict.outcome.assisted)) {
        abort();
    }
    take_free(take);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {"fuzz", (const char *)bytes, size};
    ReplaySummary summary;
    Replay replay;
    Error error;
    replay_summarize(&summary, text, text);
    if (replay_parse(&replay, text, &error)) {
        replay.tick_count = int_min(replay.tick_count, TICKS_MAX);
        replay_paused_ms(&replay);
        draw(&replay);
        record_again(&replay);
        replay_free(&replay);
    }
    return 0;
}
