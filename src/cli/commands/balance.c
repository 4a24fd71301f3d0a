#include "base/json.h"
#include "bot/bot.h"
#include "cli/commands/commands.h"
#include "cli/meter.h"
#include "os/parallel.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

enum { SEED_COUNT_MAX = 1000000, ROW_MAX = ISLAND_COUNT * SKILL_COUNT };

/* A row sums the matches of one island and skill. Time and score count only matches won. */
typedef struct {
    int32_t island;
    Skill skill;
    int64_t wins, kills, killing_chunks, killing_plates, ticks, score;
} Row;

typedef struct {
    Rules rules;
    uint32_t first_seed;
    int32_t seed_count, row_count;
    Row rows[ROW_MAX];
    pthread_mutex_t lock; /* This guards the sums, which come out the same in any order. */
    Meter meter;
} Balance;

static void play(void *user, int32_t job, int32_t worker) {
    (void)worker;
    Balance *balance = user;
    Row *row = &balance->rows[job / balance->seed_count];
    uint32_t seed = balance->first_seed + (uint32_t)(job % balance->seed_count);
    Match match;
    Bot bot;
    match_start(&match, &balance->rules, (MatchSetup){MODE_ISLAND, row->island, seed, 0});
    bot_start(&bot, row->skill, seed);
    bot_finish(&bot, &match);
    const Tally *tally = &match.state.tally;
    pthread_mutex_lock(&balance->lock);
    row->kills += tally->kills;
    row->killing_chunks += tally->killing_chunks;
    row->killing_plates += tally->killing_plates;
    if (match.state.result == RESULT_WON) {
        row->wins++;
        row->ticks += tally->ticks;
        row->score += tally->score;
    }
    pthread_mutex_unlock(&balance->lock);
}

static bool show_progress(void *user, int32_t job) {
    meter_update(&((Balance *)user)->meter, job + 1);
    return true;
}

static int64_t mean(int64_t sum, int64_t count) {
    return count == 0 ? 0 : (sum + count / 2) / count;
}

static void print_json(const Balance *balance) {
    Json json;
    json_begin(&json, stdout, JSON_ROWS, JSON_ARRAY);
    for (int32_t i = 0; i < balance->row_count; i++) {
        const Row *row = &balance->rows[i];
        json_open(&json, NULL, JSON_OBJECT);
        json_int(&json, "island", row->island);
        json_string(&json, "skill", SKILL_NAMES[row->skill]);
        json_int(&json, "runs", balance->seed_count);
        json_int(&json, "wins", row->wins);
        json_int(&json, "kills", row->kills);
        json_int(&json, "killing_chunks", row->killing_chunks);
        json_int(&json, "killing_plates", row->killing_plates);
        json_int(&json, "mean_ticks", mean(row->ticks, row->wins));
        json_int(&json, "mean_score", mean(row->score, row->wins));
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
        const Row *row = &balance->rows[i];
        printf("%-11s %6" PRId32 " %7" PRId32 " %7" PRId64, SKILL_NAMES[row->skill], row->island,
               balance->seed_count, row->wins);
        print_tenths(row->kills, row->killing_chunks);
        print_tenths(row->killing_plates, row->killing_chunks);
        if (row->wins == 0) {
            printf(" %8s %7s\n", "-", "-");
        } else {
            printf(" %8" PRId64 " %7" PRId64 "\n", mean(row->ticks, row->wins * TICKS_PER_SECOND),
                   mean(row->score, row->wins));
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
    int32_t named = SKILL_COUNT;
    if (!arguments_choice(arguments, "skill", SKILL_NAMES, SKILL_COUNT, &named, error)) {
        return false;
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
            if ((named == SKILL_COUNT || skill == (Skill)named) &&
                (!arguments_value(arguments, "island") || island == arguments->island)) {
                balance->rows[balance->row_count++] = (Row){.island = island, .skill = skill};
            }
        }
    }
    return true;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Balance balance = {.lock = PTHREAD_MUTEX_INITIALIZER};
    MatchSetup setup;
    if (!read_seeds(&balance, arguments_value(arguments, "seeds"), error) ||
        !read_rows(&balance, arguments, error) ||
        !arguments_match(arguments, &balance.rules, &setup, error)) {
        return STATUS_BAD_INPUT;
    }
    int32_t jobs = balance.row_count * balance.seed_count;
    balance.meter = meter_start("Playing", jobs);
    parallel_run(&(ParallelJobs){jobs, 0, &balance, play, show_progress});
    meter_clear(&balance.meter);
    (arguments->json ? print_json : print_table)(&balance);
    return STATUS_FINE;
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
