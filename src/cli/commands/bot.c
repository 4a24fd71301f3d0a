#include "bot/bot.h"
#include "base/json.h"
#include "cli/commands/commands.h"
#include "match/state/digest.h"
#include "save/replay_file.h"

#include <inttypes.h>

/* Plays until the match is over or the replay is full. */
static ExitStatus play_and_save(Match *match, Bot *bot, const char *path, Error *error) {
    Recorder *recorder = recorder_create(match, (ReplaySink){0}, 0);
    if (!recorder) {
        return status_no_memory(error);
    }
    const Replay *replay = recorder_replay(recorder);
    recorder_note(recorder, NOTE_BOT, 0);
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

static bool read_mode(const Arguments *arguments, MatchSetup *setup, Error *error) {
    bool campaign = arguments_value(arguments, "campaign") != NULL;
    bool endless = arguments_value(arguments, "endless") != NULL;
    if (campaign && (endless || arguments_value(arguments, "seed"))) {
        return error_set(error, "--campaign has its own seeds and ends: leave out --%s",
                         endless ? "endless" : "seed");
    }
    if (campaign || endless) {
        setup->mode = campaign ? MODE_CAMPAIGN : MODE_ENDLESS;
    }
    return true;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Rules rules;
    MatchSetup setup;
    int32_t skill = SKILL_CAREFUL;
    if (!arguments_choice(arguments, "skill", SKILL_NAMES, SKILL_COUNT, &skill, error) ||
        !arguments_match(arguments, &rules, &setup, error) ||
        !read_mode(arguments, &setup, error)) {
        return STATUS_BAD_INPUT;
    }
    Match match;
    Bot bot;
    match_start(&match, &rules, setup);
    bot_start(&bot, (Skill)skill, setup.seed);
    ExitStatus status =
        arguments->output ? play_and_save(&match, &bot, arguments->output, error) : STATUS_FINE;
    if (status == STATUS_BAD_INPUT) {
        return status;
    }
    bot_finish(&bot, &match);
    if (!arguments->output_is_stdout) {
        print_result(&match.state, arguments->json);
    }
    return status;
}

const CliCommand BOT_COMMAND = {
    .name = "bot",
    .summary = "Let a bot play a match",
    .details = "Skills: " SKILL_LIST ".\n",
    .options = {{"skill", "NAME", "how it plays", true},
                OPTION_ISLAND,
                OPTION_SEED,
                {"campaign", NULL, "play on through the last island", false},
                {"endless", NULL, "play until it loses", false},
                OPTION_RULES,
                OPTION_OUTPUT("REPLAY", "record the match", false),
                OPTION_JSON},
    .run = run,
};
