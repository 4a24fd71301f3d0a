#include "base/integer.h"
#include "base/json.h"
#include "cli/balance/measure.h"
#include "cli/commands/commands.h"
#include "cli/meter.h"
#include "os/parallel.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

enum { SEED_COUNT_MAX = 1000000, ROW_MAX = ISLAND_COUNT * SKILL_COUNT };

/* A row sums the matches of one island and skill.  */
typedef struct {
    int32_t island;
    Skill skill;
    Measures sums;
} Row;

/* A figure is `scale` times one sum, divided by another sum or by the number of matches. */
typedef struct {
    const char *heading, *key;
    Measure part, whole;
    int32_t scale, divisor;
    bool tenths;
} Figure;

#define MATCHES MEASURE_COUNT

/* The figures without a key are in JSON as their sums. Other keys hold what the table shows, and a
 * figure in tenths is a whole number there. */
static const Figure FIGURES[] = {
    {"enemies", NULL, MEASURE_KILLS, MEASURE_CHUNKS, 1, 1, true},
    {"plates", NULL, MEASURE_PLATES, MEASURE_CHUNKS, 1, 1, true},
    {"seconds", NULL, MEASURE_WON_TICKS, MEASURE_WINS, 1, TICKS_PER_SECOND, false},
    {"score", "mean_score", MEASURE_WON_SCORE, MEASURE_WINS, 1, 1, false},
    {"crowd", "crowd_tenths", MEASURE_ENEMY_TICKS, MEASURE_TICKS, 1, 1, true},
    {"empty%", "empty_percent", MEASURE_EMPTY_TICKS, MEASURE_TICKS, 100, 1, false},
    {"life", "life_tenths", MEASURE_ENEMY_TICKS, MEASURE_KILLS, 1, TICKS_PER_SECOND, true},
    {"heavy%", "heavy_percent", MEASURE_HEAVY_CHUNKS, MEASURE_CHUNKS, 100, 1, false},
    {"blows", "blows_tenths", MEASURE_BLOWS, MATCHES, 1, 1, true},
    {"silver%", "silver_percent", MEASURE_SILVER, MATCHES, 100, 1, false},
    {"gold%", "gold_percent", MEASURE_GOLD, MATCHES, 100, 1, false},
    {"lasted", "lasted_seconds", MEASURE_TICKS, MATCHES, 1, TICKS_PER_SECOND, false},
    {"safe", "safe_seconds", MEASURE_SAFE_TICKS, MATCHES, 1, TICKS_PER_SECOND, false},
    {"quiet%", "quiet_end_percent", MEASURE_QUIET_ENDS, MATCHES, 100, 1, false},
    {"held", "held_tenths", MEASURE_ISLANDS, MATCHES, 1, 1, true},
    {"harm", "harm_per_minute", MEASURE_DAMAGE, MEASURE_TICKS, 60 * TICKS_PER_SECOND, 1, false},
};

typedef struct {
    Rules rules;
    Mode mode;
    int32_t handicap; /* Handicap */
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
    MatchSetup setup = {(uint8_t)balance->mode, row->island, seed, 0};
    Measures measures =
        measure_match(&balance->rules, setup, row->skill, (Handicap)balance->handicap);
    pthread_mutex_lock(&balance->lock);
    for (int32_t i = 0; i < MEASURE_COUNT; i++) {
        row->sums.of[i] += measures.of[i];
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

/* Returns -1 for a mean of nothing. */
static int64_t figure_of(const Balance *balance, const Row *row, const Figure *figure) {
    int64_t whole = figure->whole == MATCHES ? balance->seed_count : row->sums.of[figure->whole];
    int64_t part = row->sums.of[figure->part] * figure->scale * (figure->tenths ? 10 : 1);
    return whole == 0 && !figure->tenths ? -1 : mean(part, whole * figure->divisor);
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
        const int64_t *of = row->sums.of;
        json_int(&json, "wins", of[MEASURE_WINS]);
        json_int(&json, "kills", of[MEASURE_KILLS]);
        json_int(&json, "killing_chunks", of[MEASURE_CHUNKS]);
        json_int(&json, "killing_plates", of[MEASURE_PLATES]);
        json_int(&json, "mean_ticks", mean(of[MEASURE_WON_TICKS], of[MEASURE_WINS]));
        for (const Figure *figure = FIGURES; figure < FIGURES + COUNT_OF(FIGURES); figure++) {
            int64_t value = figure_of(balance, row, figure);
            if (figure->key) {
                json_int(&json, figure->key, value < 0 ? 0 : value);
            }
        }
        json_close(&json);
    }
    json_end(&json);
}

static void print_table(const Balance *balance) {
    printf("skill       island    runs    wins");
    for (int32_t i = 0; i < COUNT_OF(FIGURES); i++) {
        printf(" %7s", FIGURES[i].heading);
    }
    for (const Row *row = balance->rows; row < balance->rows + balance->row_count; row++) {
        printf("\n%-11s %6" PRId32 " %7" PRId32 " %7" PRId64, SKILL_NAMES[row->skill], row->island,
               balance->seed_count, row->sums.of[MEASURE_WINS]);
        for (const Figure *figure = FIGURES; figure < FIGURES + COUNT_OF(FIGURES); figure++) {
            int64_t value = figure_of(balance, row, figure);
            if (value < 0) {
                printf(" %7s", "-");
            } else if (figure->tenths) {
                printf(" %5" PRId64 ".%" PRId64, value / 10, value % 10);
            } else {
                printf(" %7" PRId64, value);
            }
        }
    }
    puts("");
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
    bool one_island =
        arguments_value(arguments, "island") || arguments_value(arguments, "expedition");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
            if ((named == SKILL_COUNT || skill == (Skill)named) &&
                (!one_island || island == arguments->island)) {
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
        !arguments_choice(arguments, "without", HANDICAP_NAMES, HANDICAP_COUNT, &balance.handicap,
                          error) ||
        !arguments_match(arguments, &balance.rules, &setup, error)) {
        return STATUS_BAD_INPUT;
    }
    const char *upgrade = arguments_value(arguments, "upgrade");
    bool expedition = mode_of(setup)->difficulty > 0;
    if (expedition ? arguments_value(arguments, "endless") || balance.handicap != WITHOUT_NOTHING
                   : upgrade != NULL) {
        error_set(error,
                  "--upgrade needs --expedition, which takes neither --endless nor --without");
        return STATUS_BAD_INPUT;
    }
    if (upgrade && !force_upgrade(&balance.rules, slice_of(upgrade), error)) {
        return STATUS_BAD_INPUT;
    }
    balance.mode = arguments_value(arguments, "endless") ? MODE_ENDLESS : setup.mode;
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
               "Crowd is the mean number of enemies on the land, and empty the time with none.\n"
               "Life is an enemy's, in seconds. Heavy is the share of catches that held first.\n"
               "Safe is the seconds until the heart first fell to half its health. Quiet is the\n"
               "share of matches that were lost with at most three enemies on the land.\n"
               "Held is the islands won in a match, and harm the heart's loss in a minute.\n"
               "--without takes a move from the bot (raise, dash), takes an ability from the\n"
               "enemies (lunge, roots, leap, mend), or hides a kind of plate from the bot\n"
               "(bedrock, shrines, brittle, embers).\n"
               "Skills: " SKILL_LIST ".\n",
    .options = {{"seeds", "A..B", "play each of these seeds, both ends included", true},
                {"island", "N", RANGE_FROM_1(ISLAND_COUNT) " (default: all)", false},
                {"skill", "NAME", "one bot (default: all)", false},
                {"endless", NULL, "play endless matches", false},
                OPTION_EXPEDITION,
                {"upgrade", "NAME",
                 "start expeditions with this upgrade or none, and offer no other", false},
                {"without", "NAME", "take one thing out of the game", false},
                OPTION_RULES,
                OPTION_JSON},
    .run = run,
};
