#include "puzzle/puzzle_file.h"

#include "base/ini_text.h"
#include "base/integer.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/layout.h"
#include "match/puzzle/puzzle.h"
#include "match/rules/rule_table.h"
#include "match/ruleset.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These keys choose the island. Every other key is a rule of the section [puzzle]. */
enum { KEY_ISLAND, KEY_SEED, KEY_PLATES, ISLAND_KEY_COUNT, KEY_MAX = 24 };
static const struct {
    const char *name;
    int64_t low, high;
} ISLAND_KEYS[ISLAND_KEY_COUNT] = {
    {"island", 1, ISLAND_COUNT},
    {"seed", 0, UINT32_MAX},
    {"plates", RECIPE_PLATES_MIN, RECIPE_PLATES_MAX},
};

typedef struct {
    Puzzle *puzzle;
    const char *file;
    int64_t numbers[ISLAND_KEY_COUNT];
    int32_t key_count;
    const char *keys[KEY_MAX];
    int32_t lines[KEY_MAX]; /* Each key was set on this line, or 0. */
} Reading;

/* The rule set is named, so that a shared puzzle stays the same when a newer one arrives. */
void puzzle_blank(Puzzle *puzzle, int32_t island, uint32_t seed, int32_t plates) {
    ruleset_load(&puzzle->rules, RULESET_HERDING);
    puzzle->setup = (MatchSetup){.mode = MODE_PUZZLE, .island = island};
    IslandRules *rules = &puzzle->rules.islands[island - 1];
    rules->campaign_seed = seed;
    rules->prompts = rules->confirm_plates = rules->land_percent = rules->par_s = 0;
    memset(rules->kind_counts, 0, sizeof rules->kind_counts);
    if (plates != 0) {
        /* The plates stay about as wide as in the campaign: 40 of them make a radius of 960 cm. */
        rules->recipe.plates_min = rules->recipe.plates_max = plates;
        rules->recipe.radius = 600 + 9 * plates;
    }
}

static Slice without_quotes(Slice value) {
    bool quoted =
        value.length >= 2 && value.start[0] == '"' && value.start[value.length - 1] == '"';
    return quoted ? slice_trim((Slice){value.start + 1, value.length - 2}) : value;
}

static bool take_entry(void *user, const IniEntry *entry, Error *error) {
    Reading *reading = user;
    int32_t key = 0;
    if (entry->section.length > 0 && !slice_is(entry->section, "puzzle")) {
        return error_set(error, "a puzzle has no section [%.*s]", (int)entry->section.length,
                         entry->section.start);
    }
    if (!slice_choice(entry->key, "a key", reading->keys, reading->key_count, &key, error)) {
        return false;
    }
    if (reading->lines[key] != 0) {
        return error_set(error, "%s was already set on line %d", reading->keys[key],
                         (int)reading->lines[key]);
    }
    reading->lines[key] = entry->line;
    Slice value = without_quotes(entry->value);
    if (key < ISLAND_KEY_COUNT) {
        return slice_number(value, reading->keys[key], ISLAND_KEYS[key].low, ISLAND_KEYS[key].high,
                            &reading->numbers[key], error);
    }
    char name[RULE_NAME_SIZE];
    snprintf(name, sizeof name, "puzzle.%s", reading->keys[key]);
    return rules_set(&reading->puzzle->rules, slice_of(name), value, error);
}

static bool read_entries(Reading *reading, Text text, Error *error) {
    RuleSection section = rule_section(SECTION_PUZZLE);
    reading->key_count = int_min(ISLAND_KEY_COUNT + section.key_count, KEY_MAX);
    for (int32_t i = 0; i < reading->key_count; i++) {
        reading->keys[i] =
            i < ISLAND_KEY_COUNT ? ISLAND_KEYS[i].name : section.keys[i - ISLAND_KEY_COUNT].name;
    }
    Puzzle *puzzle = reading->puzzle;
    memset(&puzzle->rules.puzzle, 0, sizeof puzzle->rules.puzzle);
    reading->numbers[KEY_ISLAND] = 1;
    if (!ini_text_read(text, take_entry, reading, error)) {
        return false;
    }
    PuzzleRules rules;
    memcpy(&rules, &puzzle->rules.puzzle, sizeof rules);
    puzzle_blank(puzzle, (int32_t)reading->numbers[KEY_ISLAND],
                 (uint32_t)reading->numbers[KEY_SEED], (int32_t)reading->numbers[KEY_PLATES]);
    memcpy(&puzzle->rules.puzzle, &rules, sizeof rules);
    return true;
}

bool puzzle_read_trusted(Puzzle *puzzle, Text text, Error *error) {
    return read_entries(&(Reading){.puzzle = puzzle}, text, error);
}

/* Adds the line of `key` to the error, or only the file's name if the key is missing. */
static bool blame(const Reading *reading, const char *key, Error *error) {
    int32_t index = slice_find(slice_of(key), reading->keys, reading->key_count);
    return error_locate(error, reading->file, reading->lines[index]);
}

/* A plate may have one kind and one enemy, unless it is gone. */
static bool check_plates(const Reading *reading, const Match *match, Error *error) {
    RuleSection section = rule_section(SECTION_PUZZLE);
    const PuzzleRules *rules = &match->rules.puzzle;
    PlateSet with_kind = plates_none();
    PlateSet with_enemy = plates_none();
    for (const RuleKey *key = section.keys; key < section.keys + section.key_count; key++) {
        if (key->type != RULE_PLATES) {
            continue;
        }
        const PlateSet *plates = (const void *)((const char *)rules + key->offset);
        bool enemies = plates >= rules->enemies;
        PlateSet *used = enemies ? &with_enemy : &with_kind;
        PlateSet outside = plates_minus(*plates, match->island.all);
        PlateSet gone = plates == &rules->gone ? plates_none() : plates_and(*plates, rules->gone);
        PlateSet twice = plates_and(*plates, *used);
        *used = plates_or(*used, *plates);
        if (plates_any(outside)) {
            error_set(error, "there is no plate %d: this island's last is %d",
                      (int)plates_take(&outside), (int)match->island.plate_count - 1);
        } else if (plates_any(gone)) {
            error_set(error, "plate %d is gone", (int)plates_take(&gone));
        } else if (plates_any(twice)) {
            error_set(error, "plate %d already has %s", (int)plates_take(&twice),
                      enemies ? "an enemy" : "another kind");
        } else if (plates_count(with_enemy) > PUZZLE_ENEMY_MAX) {
            error_set(error, "a puzzle may have %d enemies at most", PUZZLE_ENEMY_MAX);
        } else {
            continue;
        }
        return blame(reading, key->name, error);
    }
    return true;
}

void puzzle_begin(Match *match, const Puzzle *puzzle) {
    match_start(match, &puzzle->rules, puzzle->setup);
    while (match->state.phase == PHASE_ARRIVAL) {
        match_tick(match, (Command){0});
    }
}

bool puzzle_try_strikes(Match *match, const StrikeList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        if (puzzle_strikes_left(match) == 0 || puzzle_is_solved(match) ||
            puzzle_failure(match, NULL) != FAILURE_NONE ||
            !plates_has(puzzle_reach(match), list->strikes[i].plate)) {
            return false;
        }
        puzzle_strike_now(match, list->strikes[i]);
    }
    return puzzle_is_solved(match);
}

static bool check(const Reading *reading, Match *match, Error *error) {
    const PuzzleRules *rules = &match->rules.puzzle;
    if (reading->lines[KEY_SEED] == 0) {
        error_set(error, "a puzzle needs a seed, as in \"seed = 7\"");
        return blame(reading, "seed", error);
    }
    if (rules->strikes == 0) {
        error_set(error, "a puzzle needs from 1 to %d strikes, as in \"strikes = 2\"",
                  PUZZLE_STRIKE_MAX);
        return blame(reading, "strikes", error);
    }
    if (!check_plates(reading, match, error)) {
        return false;
    }
    PlateSet loose = plates_minus(puzzle_land(match), match->state.ground.standing);
    loose = plates_or(loose, match->state.ground.detaching);
    if (plates_any(loose)) {
        error_set(error, "this leaves plate %d joined to no anchor", (int)plates_take(&loose));
        return blame(reading, "gone", error);
    }
    if (puzzle_is_solved(match)) {
        error_set(error, "nothing has to fall: add crawlers, leapers, masons or embers");
        return blame(reading, "crawlers", error);
    }
    if (rules->solution.count > 0 && !puzzle_try_strikes(match, &rules->solution)) {
        error_set(error, "these strikes do not solve the puzzle; remove the line, and run `solve`");
        return blame(reading, "solution", error);
    }
    return true;
}

bool puzzle_read(Puzzle *puzzle, Text text, Error *error) {
    Reading reading = {.puzzle = puzzle, .file = text.name};
    if (!read_entries(&reading, text, error)) {
        return false;
    }
    Match *match = malloc(sizeof *match);
    if (!match) {
        return error_no_memory(error);
    }
    puzzle_begin(match, puzzle);
    bool sound = check(&reading, match, error);
    free(match);
    return sound;
}

static void write_rule(void *out, const char *name, const char *value) {
    Slice key = slice_of(name);
    if (slice_is(slice_part(&key, '.'), "puzzle")) {
        buffer_print(out, "%.*s = %s\n", (int)key.length, key.start, value);
    }
}

void puzzle_write(const Puzzle *puzzle, Buffer *out) {
    const IslandRules *island = &puzzle->rules.islands[puzzle->setup.island - 1];
    buffer_print(out, "island = %d\nseed = %lu\n", (int)puzzle->setup.island,
                 (unsigned long)island->campaign_seed);
    if (island->recipe.plates_min == island->recipe.plates_max) {
        buffer_print(out, "plates = %d\n", (int)island->recipe.plates_min);
    }
    rules_each(&puzzle->rules, write_rule, out);
}
