#include "base/json.h"
#include "cli/clip.h"
#include "cli/commands/commands.h"
#include "cli/state/state_json.h"

static void print_field(void *user, StatePart part, const char *name, const char *value) {
    (void)user;
    printf("%-8s %s = %s\n", PART_NAMES[part], name, value);
}

static void print_state(const MatchState *state) {
    Digest digest = state_digest(state);
    printf("tick %d\nstate %016llx\n", (int)state->now - 1, (unsigned long long)digest.whole);
    for (int32_t i = 0; i < PART_COUNT; i++) {
        printf("part %-8s %016llx\n", PART_NAMES[i], (unsigned long long)digest.parts[i]);
    }
    state_each(state, print_field, NULL);
}

static void print_json_state(const MatchState *state) {
    Digest digest = state_digest(state);
    Json json;
    json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
    json_int(&json, "tick", state->now - 1);
    json_hash(&json, "state", digest.whole);
    json_open(&json, "parts", JSON_OBJECT);
    for (int32_t i = 0; i < PART_COUNT; i++) {
        json_hash(&json, PART_NAMES[i], digest.parts[i]);
    }
    json_close(&json);
    write_state_fields(&json, state, (FieldChoice){0});
    json_end(&json);
}

static ExitStatus print_tick(const Clip *clip, const Arguments *arguments, Error *error) {
    Playback *playback = playback_create(&clip->replay, PLAYBACK_CHECKS);
    if (!playback) {
        return status_no_memory(error);
    }
    playback_seek(playback, clip->last + 1);
    (arguments->json ? print_json_state : print_state)(&playback_match(playback)->state);
    ExitStatus status = clip_status(clip, playback_desync(playback), error);
    playback_destroy(playback);
    return status;
}

const CliCommand STATE_COMMAND = {
    .name = "state",
    .summary = "Print the whole state of a replay after one tick",
    .details = "One field a line, so that two machines' dumps can go to diff. A field that is not\n"
               "listed is zero. Positions are in 65536ths of a unit.\n",
    .operands = {"REPLAY", 1, 1},
    .options = {OPTION_TICK("the tick, from 0 (default: the last)", false), OPTION_JSON},
    .run_clip = print_tick,
};
