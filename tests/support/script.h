/* Replays as text in memory, for tests to record, edit and play. */
#pragma once

#include "bot/bot.h"
#include "replay/recorder.h"
#include "replay/verify.h"

/* All zero is empty. A zero byte follows the text. */
typedef struct {
    char *bytes;
    size_t size;
    int32_t restarts;
} Script;

ReplaySink script_sink(Script *script);
Script script_of(const char *text);
void script_free(Script *script);

static inline Text script_text(const Script *script) {
    return (Text){"script", script->bytes ? script->bytes : "", script->size};
}

/* Replaces `length` bytes at `offset`. */
void script_splice(Script *script, size_t offset, size_t length, const char *text);

/* Replaces the first `old`, or the whole line that it is in. It must be there. */
void script_replace(Script *script, const char *old, const char *text);
void script_replace_line(Script *script, const char *old, const char *text);

/* Both fail the test if it does not parse. The verdict has no splits left to free. */
void script_parse(const Script *script, Replay *replay);
Verdict script_verify(const Script *script);

/* A match being recorded into a script, with a clock that keeps perfect time. */
typedef struct {
    Match match;
    Bot bot;
    Recorder *recorder;
    Script script;
    int64_t now_ms;
} Take;

/* NULL `rules` are the built-in ones. The careful bot stands in for a person: it is not noted. */
Take *take_start(const Rules *rules, MatchSetup setup);
void take_tick(Take *take, Command command);
void take_play(Take *take, int32_t ticks);
void take_free(Take *take);

/* Start, play and end in one. */
Script script_record(const Rules *rules, MatchSetup setup, int32_t ticks);
