#include "base/json.h"
#include "cli/commands/bot.h"
#include "cli/commands/commands.h"
#include "cli/meter.h"
#include "os/parallel.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEED_COUNT_MAX = 1000000, ROW_MAX = ISLAND_COUNT * SKILL_COUNT };

/* Sums over the matches of one island and skill. Time and score count only matches won. */
typedef struct {
    int64_t runs, wins, kills, killing_chunks, killing_plates, ticks, score;
} Sums;

typedef struct {
    int32_t island;
    Skill skill;
} Row;

/* Each worker adds into sums of its own, and whole numbers add up alike in any order. */
typedef struct {
    Rules rules;
    uint32_t first_seed;
    int32_t seed_count, row_count;
    Row rows[ROW_MAX];
    Sums sums[WORKER_MAX][ROW_MAX];
    Meter meter;
} Balance;

static void play(void *user, int32_t job, int32_t worker) {
    Balance *balance = user;
    int32_t index = job / balance->seed_count;
    const Row *row = &balance->rows[index];
    uint32_t seed = balance->first_seed + (uint32_t)(job % balance->seed_count);
    Match match;
    Bot bot;
    match_start(&match, &balance->rules, (MatchSetup){MODE_ISLAND, row->island, seed, 0});
    bot_start(&bot, row->skill, seed);
    bot_finish(&bot, &match);
    const Tally *tally = &match.state.tally;
    Sums *sums = &balance->sums[worker][index];
    sums->runs++;
    sums->kills += tally->kills;
    sums->killing_chunks += tally->killing_chunks;
    sums->killing_plates += tally->killing_plates;
    if (match.state.result == RESULT_WON) {
        sums->wins++;
        sums->ticks += tally->ticks;
        sums->score += tally->score;
    }
}

static bool show_progress(void *user, int32_t job) {
    meter_update(&((Balance *)user)->meter, job + 1);
    return true;
}

static Sums total(const Balance *balance, int32_t row) {
    Sums all = {0};
    for (int32_t worker = 0; worker < WORKER_MAX; worker++) {
        const Sums *part = &balance->sums[worker][row];
        all.runs += part->runs;
        all.wins += part->wins;
        all.kills += part->kills;
        all.killing_chunks += part->killing_chunks;
        all.killing_plates += part->killing_plates;
        all.ticks += part->ticks;
        all.score += part->score;
    }
    return all;
}

static int64_t mean(int64_t sum, int64_t count) {
    return count == 0 ? 0 : (sum + count / 2) / count;
}

static void print_json(const Balance *balance) {
    Json json;
    json_begin(&json, stdout, JSON_ROWS, JSON_ARRAY);
    for (int32_t i = 0; i < balance->row_count; i++) {
        Sums sums = total(balance, i);
        json_open(&json, NULL, JSON_OBJECT);
        json_int(&json, "island", balance->rows[i].island);
        json_string(&json, "skill", SKILL_NAMES[balance->rows[i].skill]);
        json_int(&json, "runs", sums.runs);
        json_int(&json, "wins", sums.wins);
        json_int(&json, "kills", sums.kills);
        json_int(&json, "killing_chunks", sums.killing_chunks);
        json_int(&json, "killing_plates", sums.killing_plates);
        json_int(&json, "mean_ticks", mean(sums.ticks, sums.wins));
        json_int(&json, "mean_score", mean(sums.score, sums.wins));
        json_close(&json);
    }
    json_end(&json);
}

static void print_tenths(int64_t sum, int64_t count) {
    int64_t tenths = mean(10 * sum, count);
    printf(" %6" PRId64 ".%" PRId64, tenths / 10, tenths % 10);
}

static void print_table(const Balance *balance) {
    puts("skill       island    runs    wins  enemies   plates  seconds   score");
    for (int32_t i = 0; i < balance->row_count; i++) {
        Sums sums = total(balance, i);
        printf("%-11s %6" PRId32 " %7" PRId64 " %7" PRId64, SKILL_NAMES[balance->rows[i].skill],
               balance->rows[i].island, sums.runs, sums.wins);
        print_tenths(sums.kills, sums.killing_chunks);
        print_tenths(sums.killing_plates, sums.killing_chunks);
        if (sums.wins == 0) {
            printf(" %8s %7s\n", "-", "-");
        } else {
            printf(" %8" PRId64 " %7" PRId64 "\n", mean(sums.ticks, sums.wins * TICKS_PER_SECOND),
                   mean(sums.score, sums.wins));
        }
    }
}

static bool read_seeds(Balance *balance, const char *text, Error *error) {
    const char *dots = strstr(text, "..");
    Slice first_text = dots ? (Slice){text, (int32_t)(dots - text)} : slice_of(text);
    int64_t first = 0;
    int64_t last = 0;
    if (!slice_number(first_text, "the first of --seeds A..B", 0, UINT32_MAX, &first, error) ||
        !slice_number(dots ? slice_of(dots + 2) : first_text, "the last of --seeds A..B", first,
                      UINT32_MAX, &last, error)) {
        return false;
    }
    if (last - first >= SEED_COUNT_MAX) {
        return error_set(error, "--seeds may span at most %d seeds", SEED_COUNT_MAX);
    }
    balance->first_seed = (uint32_t)first;
    balance->seed_count = (int32_t)(last - first + 1);
    return true;
}

static bool read_rows(Balance *balance, const Arguments *arguments, Error *error) {
    const char *name = arguments_value(arguments, "skill");
    Skill named = SKILL_CAREFUL;
    if (name && !skill_read(name, &named, error)) {
        return false;
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
            if ((!name || skill == named) &&
                (!arguments_value(arguments, "island") || island == arguments->island)) {
                balance->rows[balance->row_count++] = (Row){island, skill};
            }
        }
    }
    return true;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Balance *balance = calloc(1, sizeof *balance);
    if (!balance) {
        error_no_memory(error);
        return STATUS_BAD_INPUT;
    }
    MatchSetup setup;
    bool fine = read_seeds(balance, arguments_value(arguments, "seeds"), error) &&
                read_rows(balance, arguments, error) &&
                arguments_match(arguments, &balance->rules, &setup, error);
    if (fine) {
        int32_t jobs = balance->row_count * balance->seed_count;
        balance->meter = meter_start("Playing", jobs);
        parallel_run(&(ParallelJobs){jobs, 0, balance, play, show_progress});
        meter_clear(&balance->meter);
        (arguments->json ? print_json : print_table)(balance);
    }
    free(balance);
    return fine ? STATUS_FINE : STATUS_BAD_INPUT;
}

const CliCommand BALANCE_COMMAND = {
    .name = "balance",
    .summary = "Count how the bots fare on many seeds",
    .details = "Enemies and plates are means for each chunk that fell with an enemy aboard.\n"
               "Seconds and score are means for each match won.\n"
               "Skills: " SKILL_LIST ".\n",
    .options = {{"seeds", "A..B", "play each of these seeds, both ends included", true},
                {"island", "N", RANGE_FROM_1(ISLAND_COUNT) " (default: all)", false},
                {"skill", "NAME", "one bot (default: all)", false},
                OPTION_RULES,
                OPTION_JSON},
    .run = run,
};
