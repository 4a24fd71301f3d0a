/* `faultwarden island`: the geometry that a seed gives. */
#include "base/json.h"
#include "cli/commands/commands.h"
#include "cli/island_output.h"

#include <inttypes.h>
#include <stdio.h>

enum { COUNT_MAX = 1000000 };

static void print_json_points(const Vec2 *points, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        printf("%s[%d,%d]", i > 0 ? "," : "", points[i].x, points[i].z);
    }
}

static void print_json(const Island *island, MatchSetup setup) {
    printf("{\"island\":%d,\"seed\":%" PRIu32 ",\"sites\":[", setup.island, setup.seed);
    print_json_points(island->sites, island->site_count);
    printf("],\"plates\":[");
    for (int32_t plate = 0; plate < island->plate_count; plate++) {
        printf("%s{\"polygon\":[", plate > 0 ? "," : "");
        print_json_points(island->plates[plate].corners, island->plates[plate].corner_count);
        printf("],\"neighbours\":[");
        print_plates(island->neighbours[plate]);
        printf("],\"rim\":%s}", json_bool(plates_has(island->rim, plate)));
    }
    printf("]}\n");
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
