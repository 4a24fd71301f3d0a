/* `faultwarden island`: the geometry that a seed gives. */
#include "cli/commands/commands.h"
#include "cli/island/island_output.h"
#include "cli/puzzle_argument.h"
#include "match/enemies/ability.h"

#include <inttypes.h>

enum { COUNT_MAX = 1000000 };

static void write_points(Json *json, const char *key, const Vec2 *points, int32_t count) {
    json_open(json, key, JSON_ARRAY);
    for (int32_t i = 0; i < count; i++) {
        json_open(json, NULL, JSON_ARRAY);
        json_int(json, NULL, points[i].x);
        json_int(json, NULL, points[i].z);
        json_close(json);
    }
    json_close(json);
}

static void print_json(const Island *island, MatchSetup setup) {
    Json json;
    json_begin(&json, stdout, JSON_COMPACT, JSON_OBJECT);
    json_int(&json, "island", setup.island);
    json_int(&json, "seed", setup.seed);
    write_points(&json, "sites", island->sites, island->site_count);
    json_open(&json, "plates", JSON_ARRAY);
    for (int32_t i = 0; i < island->plate_count; i++) {
        json_open(&json, NULL, JSON_OBJECT);
        write_points(&json, "polygon", island->plates[i].corners, island->plates[i].corner_count);
        write_plates(&json, "neighbours", island->neighbours[i]);
        json_bool(&json, "rim", plates_has(island->rim, i));
        json_close(&json);
    }
    json_end(&json);
}

/* In units, to two places. */
static void print_point(Vec2 point) {
    char x[16];
    char z[16];
    fix16_to_str(point.x, x, 2);
    fix16_to_str(point.z, z, 2);
    printf(" (%s, %s)", x, z);
}

static void print_text(const Island *island, MatchSetup setup) {
    printf("island %d, seed %" PRIu32 ": %d plates, %d of them on the rim, and %d ghosts\n",
           setup.island, setup.seed, island->plate_count, plates_count(island->rim),
           island->site_count - island->plate_count);
    for (int32_t index = 0; index < island->plate_count; index++) {
        printf("plate %d at", index);
        print_point(island->sites[index]);
        printf("%s%s, beside ", index == PLATE_HEART ? ", the heart" : "",
               plates_has(island->rim, index) ? ", on the rim" : "");
        print_plates(island->neighbours[index]);
        printf("\n  corners");
        for (int32_t i = 0; i < island->plates[index].corner_count; i++) {
            print_point(island->plates[index].corners[i]);
        }
        printf("\n");
    }
    printf("ghosts at");
    for (int32_t ghost = island->plate_count; ghost < island->site_count; ghost++) {
        print_point(island->sites[ghost]);
    }
    printf("\n");
}

static MapMarks marks_of(const PuzzleRules *puzzle) {
    MapMarks marks = {.open = puzzle->gone};
    for (int32_t plate = 0; plate < PLATE_MAX; plate++) {
        for (int32_t kind = 0; kind < PLATE_KIND_COUNT; kind++) {
            marks.kinds[plate] = plates_has(puzzle->kinds[kind], plate) ? PLATE_KIND_WORDS[kind]
                                                                        : marks.kinds[plate];
        }
        for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
            if (plates_has(puzzle->enemies[kind], plate)) {
                marks.enemies[plate] = ENEMY_NAMES[kind];
                plates_add(ENEMY_ABILITIES[kind]->roots ? &marks.anchors : &marks.light, plate);
            }
        }
    }
    return marks;
}

/* A puzzle's setup has its number for a seed, so the island's own seed takes its place. */
static bool read_island(const Arguments *arguments, Rules *rules, MatchSetup *setup, Error *error) {
    if (!arguments_value(arguments, "puzzle")) {
        return arguments_match(arguments, rules, setup, error);
    }
    Puzzle puzzle;
    if (!puzzle_option_read(&puzzle, arguments, true, error)) {
        return false;
    }
    *rules = puzzle.rules;
    *setup = puzzle.setup;
    setup->seed = rules->islands[setup->island - 1].campaign_seed;
    return true;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Rules rules;
    MatchSetup setup;
    int32_t count = 1;
    if (!read_island(arguments, &rules, &setup, error) ||
        !arguments_number(arguments, "count", 1, COUNT_MAX, &count, error)) {
        return STATUS_BAD_INPUT;
    }
    if (arguments->output && count > 1) {
        error_set(error, "-o draws one island, so it cannot go with --count");
        return STATUS_BAD_INPUT;
    }
    MapMarks marks = marks_of(&rules.puzzle);
    for (; count > 0 && !ferror(stdout); count--, setup.seed++) {
        Island island;
        island_generate(&island, &rules.islands[setup.island - 1].recipe, setup.seed);
        if (arguments->output && !write_map(arguments->output, &island, &marks, error)) {
            return STATUS_BAD_INPUT;
        }
        if (arguments->json) {
            print_json(&island, setup);
        } else if (!arguments->output) {
            print_text(&island, setup);
        }
    }
    return STATUS_FINE;
}

const CliCommand ISLAND_COMMAND = {
    .name = "island",
    .summary = "Print an island's plates, or draw a numbered map of them",
    .details = "JSON has one island a line, with coordinates as raw 16.16 integers.\n"
               "On the map the heart is white and rim plates are sandy.\n",
    .options = {OPTION_ISLAND,
                OPTION_SEED,
                {"count", "N", "print this many islands, for --seed and the seeds after it", false},
                OPTION_RULES,
                OPTION_PUZZLE("this puzzle's island; the map shows what is on it"),
                OPTION_JSON,
                OPTION_OUTPUT("PNG", "draw the map", false)},
    .run = run,
};
