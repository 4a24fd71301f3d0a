#include "base/integer.h"
#include "cli/commands/commands.h"
#include "cli/splits/libresplit_file.h"
#include "cli/splits/lss.h"
#include "cli/splits/own_attempts.h"
#include "os/files.h"
#include "os/system.h"
#include "save/replay_file.h"
#include "ui/labels.h"

#include <time.h>

enum { HISTORY_USUAL = 1000 };

static bool read_setup(const Arguments *arguments, History *history, Error *error) {
    MatchSetup *setup = &history->record.setup;
    const char *mode = arguments_value(arguments, "mode");
    if (!arguments_match(arguments, &history->rules, setup, error) ||
        (mode && !mode_read(setup, slice_of(mode), "--mode", error))) {
        return false;
    }
    if (mode_of(*setup)->puzzle) {
        return error_set(error, "--mode puzzle: a puzzle has no waves, and so no splits");
    }
    if (mode_of(*setup)->seeds == SEED_OF_DAY && !arguments_value(arguments, "island") &&
        !arguments_value(arguments, "seed")) {
        *setup = setup_daily(time(NULL));
    }
    return true;
}

static bool read_progress(const Arguments *arguments, History *history, Error *error) {
    int32_t limit = HISTORY_USUAL;
    if (!read_setup(arguments, history, error) ||
        !arguments_number(arguments, "history", 0, RUN_NUMBER_MAX, &limit, error)) {
        return false;
    }
    const char *home = arguments_value(arguments, "home");
    if (home && !system_exists(home)) {
        return error_set(error, "--home %s: there is no such folder", home);
    }
    Store *store = store_open(home ? STORE_FOLDER : STORE_USER, home);
    if (!store) {
        return error_no_memory(error);
    }
    for (Error warning; store_warning(store, &warning);) {
        error_print(warning.message);
    }
    MatchSetup setup = history->record.setup;
    const Record *record = progress_find(store_progress(store), arguments->ruleset, setup);
    history->record = record ? *record : (Record){0};
    history->record.setup = setup;
    bool doubtful = store_progress_unreadable(store) && history->record.segment_count == 0;
    bool read =
        doubtful
            ? error_set(error, "your progress cannot be read, and no run of yours has these splits")
            : !record || own_attempts_add(history, store, limit) || error_no_memory(error);
    store_close(store);
    return read;
}

static void count_attempt(History *history, const Attempt *attempt) {
    record_note_run(&history->record, &(RunOutcome){attempt->result, attempt->ticks, attempt->score,
                                                    false, attempt->split_count, attempt->splits});
    history_add(history, attempt);
}

/* kinds[0] gathers the runs that could set a best, and kinds[1] the rest. */
static bool add_replay(History *kinds, const Replay *replay, const char *path, Error *error) {
    if (mode_of(replay->setup)->puzzle) {
        return error_set(error, "%s: a puzzle has no waves, and so no splits", path);
    }
    if (replay->setup.skipped_waves > 0) {
        return error_set(error, "%s: it skips waves, so it has no splits from the start", path);
    }
    if (!history_suits(kinds, replay)) {
        return error_set(error, "%s: its mode, island, seed or rules are not the first replay's",
                         path);
    }
    Attempt attempt;
    if (!attempt_play(&attempt, replay, path, error)) {
        return false;
    }
    count_attempt(&kinds[!attempt.fair], &attempt);
    return true;
}

static bool add_replays(const Arguments *arguments, History *kinds, Error *error) {
    bool added = true;
    for (int32_t i = 0; added && i < arguments->operand_count; i++) {
        Replay replay;
        if (!replay_load(&replay, arguments->operands[i], error)) {
            return false;
        }
        if (i == 0) {
            kinds[0] = kinds[1] = (History){replay.rules, .record.setup = replay.setup};
            kinds[1].assisted = true;
        }
        replay_drop_unchecked(&replay);
        added = add_replay(kinds, &replay, arguments->operands[i], error);
        replay_free(&replay);
    }
    return added;
}

static bool read_replays(const Arguments *arguments, History *history, Error *error) {
    static const char *const OF_PROGRESS[] = {"mode",    "island", "seed",
                                              "ruleset", "home",   "history"};
    for (int32_t i = 0; i < COUNT_OF(OF_PROGRESS); i++) {
        if (arguments_value(arguments, OF_PROGRESS[i])) {
            return error_set(error, "--%s is for your own bests; leave it out with replays",
                             OF_PROGRESS[i]);
        }
    }
    History kinds[2] = {0};
    bool added = add_replays(arguments, kinds, error);
    bool none_fair = kinds[0].record.attempts == 0;
    *history = kinds[none_fair];
    history_free(&kinds[!none_fair]);
    int32_t left_out = arguments->operand_count - history->record.attempts;
    if (added && left_out > 0) {
        fprintf(stderr, "faultwarden: left out %d assisted, resumed or pause-buffered %s\n",
                (int)left_out, left_out == 1 ? "run" : "runs");
    }
    return added && (!history->attempts.failed || error_no_memory(error));
}

static ShortString category_of(const History *history) {
    MatchSetup setup = history->record.setup;
    const char *island = level_name(setup.island);
    ShortString name =
        mode_of(setup)->difficulty > 0
            ? string_of(mode_of(setup)->label)
            : string_format("%s%s", mode_of(setup)->endless ? "Endless " : "", island);
    if (mode_of(setup)->in_order) {
        name =
            setup.island == 1 ? string_of("Campaign") : string_format("Campaign from %s", island);
    } else if (setup.seed != history->rules.islands[setup.island - 1].campaign_seed) {
        name = string_format("%s, seed %lu", name.text, (unsigned long)setup.seed);
    }
    return string_format("%s%s", name.text, history->assisted ? " (assisted)" : "");
}

static bool write_file(const Arguments *arguments, History *history, Error *error) {
    static const char *const FORMATS[] = {"lss", "libresplit"};
    static void (*const WRITERS[])(FILE *, const History *, const char *) = {lss_write,
                                                                             libresplit_file_write};
    int32_t format = 0;
    Output output;
    if (!arguments_choice(arguments, "format", FORMATS, COUNT_OF(FORMATS), &format, error) ||
        !(arguments->operand_count > 0 ? read_replays : read_progress)(arguments, history, error) ||
        !output_open(&output, arguments->output, error)) {
        return false;
    }
    const char *category = arguments_value(arguments, "category");
    WRITERS[format](output.stream, history, category ? category : category_of(history).text);
    return output_commit(&output, error);
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    if (store_owns_file(arguments->output)) {
        error_set(error, "-o %s would overwrite one of the game's own files", arguments->output);
        return STATUS_BAD_INPUT;
    }
    History history = {0};
    bool written = write_file(arguments, &history, error);
    history_free(&history);
    return written ? STATUS_FINE : STATUS_BAD_INPUT;
}

const CliCommand SPLITS_COMMAND = {
    .name = "splits",
    .summary = "Write a split timer's file of your bests, or of some replays",
    .details = "It has a segment for each wave, the best run, the best segments and the attempts,\n"
               "in game time and in real time. Replays must share a mode, island and seed, and\n"
               "are played through for their times. Assisted, resumed and pause-buffered ones\n"
               "are used only when there are no others.\n",
    .operands = {"[REPLAY...]", 0, INT32_MAX},
    .options = {{"mode", "NAME",
                 "island (default), campaign, endless or daily: today's, unless named", false},
                OPTION_ISLAND,
                OPTION_SEED,
                OPTION_RULESET,
                {"home", "FOLDER", "where your progress is kept, if not in the usual place", false},
                {"history", "N", "how many of your newest attempts to list (default 1000)", false},
                {"format", "NAME", "lss for LiveSplit (default), or libresplit", false},
                {"category", "TEXT", "what the timer calls the category", false},
                OPTION_OUTPUT("FILE", "where to write it; - is standard output", true)},
    .run = run,
};
