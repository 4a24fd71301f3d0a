/* `faultwarden island`: the geometry that a seed gives. */
#include "cli/commands/commands.h"
#include "cli/island/island_output.h"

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

static ExitStatus run(const Arguments *arguments, Error *error) {
    Rules rules;
    MatchSetup setup;
    int32_t count = 1;
    if (!arguments_match(arguments, &rules, &setup, error) ||
        !arguments_number(arguments, "count", 1, COUNT_MAX, &count, error)) {
        return STATUS_BAD_INPUT;
    }
    if (arguments->output && count > 1) {
        error_set(error, "-o draws one island, so it cannot go with --count");
        return STATUS_BAD_INPUT;
    }
    for (; count > 0 && !ferror(stdout); count--, setup.seed++) {
        Island island;
        island_generate(&island, &rules.islands[setup.island - 1].recipe, setup.seed);
        if (arguments->output && !write_map(arguments->output, &island, &(MapMarks){0}, error)) {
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
                OPTION_JSON,
                OPTION_OUTPUT("PNG", "draw the map", false)},
    .run = run,
};
