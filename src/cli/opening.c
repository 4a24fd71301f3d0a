#include "cli/opening.h"

#include "base/integer.h"
#include "save/replay_file.h"

static const struct {
    const char *option;
    Mode mode;
} MODE_OPTIONS[] = {{"campaign", MODE_CAMPAIGN}, {"endless", MODE_ENDLESS}};

/* A replay brings its own values for these options, and for those of MODE_OPTIONS. */
static const char *const MATCH_OPTIONS[] = {"island", "seed",       "ruleset",
                                            "rules",  "expedition", "difficulty"};

static bool refuse_both(const Arguments *arguments, const char *given, const char *other,
                        const char *reason, Error *error) {
    return !arguments_value(arguments, other) ||
           error_set(error, "--%s %s: leave out --%s", given, reason, other);
}

static bool read_mode(const Arguments *arguments, MatchSetup *setup, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(MODE_OPTIONS); i++) {
        const char *option = MODE_OPTIONS[i].option;
        if (!arguments_value(arguments, option)) {
            continue;
        }
        setup->mode = (uint8_t)MODE_OPTIONS[i].mode;
        if (!refuse_both(arguments, option, "expedition", "is a mode of its own", error)) {
            return false;
        }
        for (int32_t other = i + 1; other < COUNT_OF(MODE_OPTIONS); other++) {
            if (!refuse_both(arguments, option, MODE_OPTIONS[other].option, "is a mode of its own",
                             error)) {
                return false;
            }
        }
        return mode_of(*setup)->seeds == SEED_CHOSEN ||
               refuse_both(arguments, option, "seed", "has its own seeds", error);
    }
    return true;
}

static bool start_new(Opening *opening, const Arguments *arguments, Error *error) {
    Rules rules;
    MatchSetup setup;
    if (arguments->tick != TICK_NONE) {
        return error_set(error, "--tick is a tick of a replay: name the replay with --from");
    }
    if (!arguments_match(arguments, &rules, &setup, error) ||
        !read_mode(arguments, &setup, error)) {
        return false;
    }
    match_start(&opening->match, &rules, setup);
    return true;
}

static bool refuse_match_options(const Arguments *arguments, Error *error) {
    const char *reason = "takes the match from its replay";
    bool fine = true;
    for (int32_t i = 0; fine && i < COUNT_OF(MATCH_OPTIONS); i++) {
        fine = refuse_both(arguments, "from", MATCH_OPTIONS[i], reason, error);
    }
    for (int32_t i = 0; fine && i < COUNT_OF(MODE_OPTIONS); i++) {
        fine = refuse_both(arguments, "from", MODE_OPTIONS[i].option, reason, error);
    }
    return fine;
}

/* An edit leaves the old checks behind, so they say nothing about an edited replay. */
static bool play_source(Opening *opening, int32_t tick, Error *error) {
    Clip *source = &opening->source;
    Playback *playback =
        playback_create(&source->replay, source->replay.edited ? 0 : PLAYBACK_CHECKS);
    if (!playback) {
        return error_no_memory(error);
    }
    playback_seek(playback,
                  1 + (tick == TICK_NONE ? REPLAY_TICKS_MAX : int_min(tick, REPLAY_TICKS_MAX)));
    opening->match = *playback_match(playback);
    opening->desync = playback_desync(playback);
    playback_destroy(playback);
    source->last = opening->match.state.now - 1;
    return tick <= source->last || clip_refuse_tick(source->name, tick, source->last, error);
}

bool opening_read(Opening *opening, const Arguments *arguments, Error *error) {
    Clip *source = &opening->source;
    *opening = (Opening){.source.name = arguments->from_replay, .desync.tick = -1};
    if (!source->name) {
        return start_new(opening, arguments, error);
    }
    if (!refuse_match_options(arguments, error) ||
        !replay_load(&source->replay, source->name, error)) {
        return false;
    }
    bool played = play_source(opening, arguments->tick, error);
    if (!played) {
        opening_free(opening);
    }
    return played;
}

void opening_free(Opening *opening) {
    replay_free(&opening->source.replay);
}

Recorder *opening_record(const Opening *opening, Match *match, NoteKind tool) {
    match_start(match, &opening->match.given_rules, opening->match.setup);
    Recorder *recorder = recorder_create(match, (ReplaySink){0}, 0);
    if (recorder && opening->source.name) {
        recorder_follow(recorder, match, &opening->source.replay, opening->match.state.now, tool);
    } else if (recorder) {
        recorder_note(recorder, tool, 0);
    }
    return recorder;
}

ExitStatus opening_status(const Opening *opening, Error *error) {
    return clip_status(&opening->source, opening->desync, error);
}
