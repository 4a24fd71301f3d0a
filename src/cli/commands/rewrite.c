#include "cli/commands/commands.h"
#include "save/replay_file.h"

static bool record_again(const Replay *source, const char *path, Error *error) {
    Match match;
    match_start(&match, &source->rules, source->setup);
    Recorder *recorder = recorder_create(&match, (ReplaySink){0}, 0);
    if (!recorder) {
        return error_no_memory(error);
    }
    recorder_follow(recorder, &match, source, source->tick_count, NOTE_EDITOR);
    recorder_end(recorder, &match);
    bool saved = recorder_replay(recorder)->ended ? replay_save(recorder, path, error)
                                                  : error_no_memory(error);
    recorder_destroy(recorder);
    return saved;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Replay source;
    if (!replay_load(&source, arguments->operands[0], error)) {
        return STATUS_BAD_INPUT;
    }
    bool saved = record_again(&source, arguments->output, error);
    replay_free(&source);
    return saved ? STATUS_FINE : STATUS_BAD_INPUT;
}

const CliCommand REWRITE_COMMAND = {
    .name = "rewrite",
    .summary = "Write an edited or hand-written replay again, with fresh checks",
    .details = "The copy verifies, and is marked as assisted. It spells out every rule value, and\n"
               "leaves out comments and any commands after the match is over.\n",
    .operands = {"REPLAY", 1, 1},
    .options = {OPTION_OUTPUT("REPLAY", "where to write the copy; - is standard output", true)},
    .run = run,
};
