#include "base/integer.h"
#include "cli/commands/commands.h"
#include "cli/splits/lss.h"
#include "os/files.h"
#include "os/system.h"
#include "replay/split_list.h"
#include "replay/verify.h"
#include "save/replay_file.h"
#include "save/store.h"
#include "ui/labels.h"

#include <time.h>

typedef struct {
    Rules rules;
    Record record;
    bool assisted; /* the record is of runs that could set no best */
} Bests;

static bool read_progress(const Arguments *arguments, Bests *bests, Error *error) {
    MatchSetup setup;
    if (!arguments_match(arguments, &bests->rules, &setup, error)) {
        return false;
    }
    const char *mode = arguments_value(arguments, "mode");
    if (mode && !mode_read(&setup, slice_of(mode), "--mode", error)) {
        return false;
    }
    if (mode_of(setup)->seeds == SEED_OF_DAY && !arguments_value(arguments, "island") &&
        !arguments_value(arguments, "seed")) {
        setup = setup_daily(time(NULL));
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
    const Record *record = progress_find(store_progress(store), arguments->ruleset, setup);
    bests->record = record ? *record : (Record){0};
    bests->record.setup = setup;
    bool doubtful = store_progress_unreadable(store) && bests->record.segment_count == 0;
    store_close(store);
    return !doubtful ||
           error_set(error, "your progress cannot be read, and no run of yours has these splits");
}

static void count_run(Record *record, const Verdict *verdict) {
    int32_t times[SPLIT_MAX];
    int32_t count = int_min(verdict->split_count, SPLIT_MAX);
    for (int32_t i = 0; i < count; i++) {
        times[i] = verdict->splits[i].time;
    }
    const Outcome *outcome = &verdict->outcome;
    record_note_run(
        record, &(RunOutcome){outcome->result, outcome->time, outcome->score, false, count, times});
}

/* kinds[0] gathers the runs that count, and kinds[1] the rest. */
static bool add_replay(Bests *kinds, const Replay *replay, const char *path, Error *error) {
    if (replay->setup.skipped_waves > 0) {
        return error_set(error, "%s: it skips waves, so it has no splits from the start", path);
    }
    if (!setup_is_same_course(replay->setup, kinds->record.setup) ||
        rules_digest(&replay->rules) != rules_digest(&kinds->rules)) {
        return error_set(error, "%s: its mode, island, seed or rules are not the first replay's",
                         path);
    }
    Verdict verdict;
    if (!replay_verify(&verdict, replay, NULL, NULL)) {
        return error_no_memory(error);
    }
    bool counts = !verdict.outcome.assisted && !verdict.outcome.resumed;
    count_run(&kinds[!counts].record, &verdict);
    bool in_sync = verdict.status != VERDICT_DESYNC ||
                   error_set(error, "%s: desync at tick %d", path, (int)verdict.desync.tick);
    verdict_free(&verdict);
    return in_sync;
}

static bool read_replays(const Arguments *arguments, Bests *bests, Error *error) {
    static const char *const OF_PROGRESS[] = {"mode", "island", "seed", "ruleset", "home"};
    for (int32_t i = 0; i < COUNT_OF(OF_PROGRESS); i++) {
        if (arguments_value(arguments, OF_PROGRESS[i])) {
            return error_set(error, "--%s is for your own bests; leave it out with replays",
                             OF_PROGRESS[i]);
        }
    }
    Bests kinds[2] = {0};
    for (int32_t i = 0; i < arguments->operand_count; i++) {
        Replay replay;
        if (!replay_load(&replay, arguments->operands[i], error)) {
            return false;
        }
        if (i == 0) {
            kinds[0] = (Bests){replay.rules, {.setup = replay.setup}, false};
            kinds[1] = (Bests){replay.rules, {.setup = replay.setup}, true};
        }
        bool added = add_replay(kinds, &replay, arguments->operands[i], error);
        replay_free(&replay);
        if (!added) {
            return false;
        }
    }
    *bests = kinds[kinds[0].record.attempts == 0];
    int32_t left_out = arguments->operand_count - bests->record.attempts;
    if (left_out > 0) {
        fprintf(stderr, "faultwarden: left out %d assisted or resumed %s\n", (int)left_out,
                left_out == 1 ? "run" : "runs");
    }
    return true;
}

static ShortString category_of(const Bests *bests) {
    MatchSetup setup = bests->record.setup;
    const char *island = level_name(setup.island);
    ShortString name = string_format("%s%s", mode_of(setup)->endless ? "Endless " : "", island);
    if (mode_of(setup)->continues) {
        name =
            setup.island == 1 ? string_of("Campaign") : string_format("Campaign from %s", island);
    } else if (setup.seed != bests->rules.islands[setup.island - 1].campaign_seed) {
        name = string_format("%s, seed %lu", name.text, (unsigned long)setup.seed);
    }
    return string_format("%s%s", name.text, bests->assisted ? " (assisted)" : "");
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Bests bests = {0};
    Output output;
    if (store_owns_file(arguments->output)) {
        error_set(error, "-o %s would overwrite one of the game's own files", arguments->output);
        return STATUS_BAD_INPUT;
    }
    if (!(arguments->operand_count > 0 ? read_replays : read_progress)(arguments, &bests, error) ||
        !output_open(&output, arguments->output, error)) {
        return STATUS_BAD_INPUT;
    }
    const char *category = arguments_value(arguments, "category");
    lss_write(output.stream, &bests.rules, &bests.record,
              category ? category : category_of(&bests).text);
    return output_commit(&output, error) ? STATUS_FINE : STATUS_BAD_INPUT;
}

const CliCommand SPLITS_COMMAND = {
    .name = "splits",
    .summary = "Write a LiveSplit file of your bests, or of some replays",
    .details = "It has a segment for each wave, the best run and the best segments, in game time.\n"
               "Replays must share a mode, island and seed, and are played through for their\n"
               "times. Assisted and resumed ones are used only when there are no others.\n",
    .operands = {"[REPLAY...]", 0, INT32_MAX},
    .options = {{"mode", "NAME",
                 "island (default), campaign, endless or daily: today's, unless named", false},
                OPTION_ISLAND,
                OPTION_SEED,
                OPTION_RULESET,
                {"home", "FOLDER", "where your progress is kept, if not in the usual place", false},
                {"category", "TEXT", "what LiveSplit calls the category", false},
                OPTION_OUTPUT("LSS", "where to write it; - is standard output", true)},
    .run = run,
};
