#include "support/script.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void splice(Script *script, size_t offset, size_t length, const char *bytes, size_t size) {
    char *grown = realloc(script->bytes, script->size + size + 1);
    if (!grown) {
        abort();
    }
    memmove(grown + offset + size, grown + offset + length, script->size - offset - length);
    memcpy(grown + offset, bytes, size);
    script->bytes = grown;
    script->size += size - length;
    script->bytes[script->size] = 0;
}

static void append(void *user, const char *bytes, size_t size) {
    Script *script = user;
    assert_int_equal(bytes[size - 1], '\n');
    splice(script, script->size, 0, bytes, size);
}

static void restart(void *user) {
    Script *script = user;
    splice(script, 0, script->size, "", 0);
    script->restarts++;
}

ReplaySink script_sink(Script *script) {
    return (ReplaySink){append, restart, script};
}

Script script_of(const char *text) {
    Script script = {0};
    script_splice(&script, 0, 0, text);
    return script;
}

void script_free(Script *script) {
    free(script->bytes);
    *script = (Script){0};
}

void script_splice(Script *script, size_t offset, size_t length, const char *text) {
    splice(script, offset, length, text, strlen(text));
}

static size_t find(const Script *script, const char *part) {
    assert_contains(script->bytes, part);
    return (size_t)(strstr(script->bytes, part) - script->bytes);
}

void script_replace(Script *script, const char *old, const char *text) {
    script_splice(script, find(script, old), strlen(old), text);
}

void script_replace_line(Script *script, const char *old, const char *text) {
    size_t start = find(script, old);
    while (start > 0 && script->bytes[start - 1] != '\n') {
        start--;
    }
    script_splice(script, start, strcspn(script->bytes + start, "\n"), text);
}

void script_parse(const Script *script, Replay *replay) {
    Error error;
    if (!replay_parse(replay, script_text(script), &error)) {
        fail_msg("%s", error.message);
    }
}

Verdict script_verify(const Script *script) {
    Replay replay;
    Verdict verdict;
    script_parse(script, &replay);
    assert_true(replay_verify(&verdict, &replay, NULL, NULL));
    verdict_free(&verdict);
    replay_free(&replay);
    return verdict;
}

Take *take_start(const Rules *rules, MatchSetup setup) {
    Rules built_in;
    Take *take = calloc(1, sizeof *take);
    if (!take) {
        abort();
    }
    rules_built_in(&built_in);
    match_start(&take->match, rules ? rules : &built_in, setup);
    bot_start(&take->bot, SKILL_CAREFUL, setup.seed);
    take->recorder = recorder_create(&take->match, script_sink(&take->script), 1800000000);
    take->now_ms = 5000;
    return take;
}

void take_tick(Take *take, Command command) {
    match_tick(&take->match, command);
    take->now_ms += take->match.state.now % 3 == 0 ? 16 : 17;
    recorder_tick(take->recorder, &take->match, command, take->now_ms);
}

void take_play(Take *take, int32_t ticks) {
    for (int32_t i = 0; i < ticks && !match_over(&take->match); i++) {
        take_tick(take, bot_command(&take->bot, &take->match));
    }
}

void take_free(Take *take) {
    recorder_destroy(take->recorder);
    script_free(&take->script);
    free(take);
}

Script script_record(const Rules *rules, MatchSetup setup, int32_t ticks) {
    Take *take = take_start(rules, setup);
    take_play(take, ticks);
    recorder_end(take->recorder, &take->match);
    Script script = take->script;
    take->script = (Script){0};
    take_free(take);
    return script;
}
