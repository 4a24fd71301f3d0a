#include "bot/bot.h"
#include "base/json.h"
#include "cli/commands/commands.h"
#include "cli/opening.h"
#include "match/state/digest.h"
#include "save/replay_file.h"

#include <inttypes.h>

/* Plays until the match is over or the replay is full. */
static ExitStatus play_and_save(const Opening *opening, Match *match, Bot *bot, const char *path,
                                Error *error) {
    Recorder *recorder = opening_record(opening, match, NOTE_BOT);
    if (!recorder) {
        return status_no_memory(error);
    }
    const Replay *replay = recorder_replay(recorder);
    while (!match_over(match) && replay->tick_count == match->state.now) {
        Command command = bot_command(bot, match);
        match_tick(match, command);
        recorder_tick(recorder, match, command, 0);
    }
    recorder_end(recorder, match);
    ExitStatus status = replay_save(recorder, path, error) ? STATUS_FINE : STATUS_BAD_INPUT;
    if (status == STATUS_FINE && !replay->ended) {
        error_set(error,
                  "%s is incomplete: it holds %d ticks, and a replay is limited to %d hours and by "
                  "memory",
                  path, (int)replay->tick_count, REPLAY_HOURS_MAX);
        status = STATUS_CHECK_FAILED;
    }
    recorder_destroy(recorder);
    return status;
}

static void print_result(const MatchState *state, bool as_json) {
    const char *result = state->result == RESULT_WON ? "won" : "lost";
    const Tally *tally = &state->tally;
    uint64_t hash = state_digest(state).whole;
    if (as_json) {
        Json json;
        json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
        json_string(&json, "result", result);
        json_int(&json, "ticks", state->now);
        json_int(&json, "kills", tally->kills);
        json_int(&json, "killing_chunks", tally->killing_chunks);
        json_int(&json, "score", tally->score);
        json_int(&json, "island", state->island);
        json_int(&json, "wave", state->wave.number);
        json_hash(&json, "state", hash);
        json_end(&json);
        return;
    }
    printf("%s on island %" PRId32 ", wave %" PRId32 ", after %" PRId32 " ticks\n", result,
           state->island, state->wave.number, state->now);
    printf("%" PRId32 " kills in %" PRId32 " chunks, score %" PRId32 "\nstate %016" PRIx64 "\n",
           tally->kills, tally->killing_chunks, tally->score, hash);
}

static ExitStatus play(const Opening *opening, Skill skill, const Arguments *arguments,
                       Error *error) {
    Match match = opening->match;
    if (mode_of(match.setup)->puzzle && match.rules.puzzle.solution.count == 0) {
        error_set(error, "a bot can finish only a puzzle that holds its solution");
        return STATUS_BAD_INPUT;
    }
    Bot bot;
    bot_start(&bot, skill, match.setup.seed);
    ExitStatus status = arguments->output
                            ? play_and_save(opening, &match, &bot, arguments->output, error)
                            : STATUS_FINE;
    if (status == STATUS_BAD_INPUT) {
        return status;
    }
    bot_finish(&bot, &match);
    if (!arguments->output_is_stdout) {
        print_result(&match.state, arguments->json);
    }
    return status == STATUS_FINE ? opening_status(opening, error) : status;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    int32_t skill = SKILL_CAREFUL;
    Opening opening;
    if (!arguments_choice(arguments, "skill", SKILL_NAMES, SKILL_COUNT, &skill, error) ||
        !opening_read(&opening, arguments, error)) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus status = play(&opening, (Skill)skill, arguments, error);
    opening_free(&opening);
    return status;
}

const CliCommand BOT_COMMAND = {
    .name = "bot",
    .summary = "Let a bot play a match",
    .details = "Skills: " SKILL_LIST ".\n",
    .options = {{"skill", "NAME", "how it plays", true},
                OPTIONS_OPENING,
                OPTION_OUTPUT("REPLAY", "record the match", false),
                OPTION_JSON},
    .run = run,
};
