/* `faultwarden predict`: what opening some plates of a whole island cuts off. */
#include "cli/commands/commands.h"
#include "cli/island/island_output.h"
#include "island/connect.h"
#include "match/ground.h"

static bool read_plates(const Arguments *arguments, const char *name, const Island *island,
                        PlateSet *plates, Error *error) {
    const char *value = arguments_value(arguments, name);
    Slice rest = slice_of(value ? value : "");
    ShortString what = string_format("a plate of --%s", name);
    for (Slice word = slice_word(&rest); word.length > 0; word = slice_word(&rest)) {
        int32_t plate = 0;
        if (!slice_int32(word, what.text, 0, island->plate_count - 1, &plate, error)) {
            return false;
        }
        plates_add(plates, plate);
    }
    return true;
}

static void mark_chunks(MapMarks *marks, const Island *island, const Rules *rules) {
    PlateSet standing = plates_minus(island->all, plates_minus(marks->open, marks->anchors));
    PlateSet loose = plates_minus(standing, island_connected(island, standing, marks->anchors));
    while (plates_any(loose)) {
        PlateSet chunk = island_take_chunk(island, &loose);
        PlateSet *kind =
            ground_is_heavy(rules, chunk) ? &marks->heavy : &marks->light;
        *kind = plates_or(*kind, chunk);
    }
}

static void print_json(const Island *island, const MapMarks *marks) {
    Json json;
    json_begin(&json, stdout, JSON_COMPACT, JSON_OBJECT);
    json_open(&json, "chunks", JSON_ARRAY);
    for (PlateSet loose = plates_or(marks->light, marks->heavy); plates_any(loose);) {
        PlateSet chunk = island_take_chunk(island, &loose);
        json_open(&json, NULL, JSON_OBJECT);
        write_plates(&json, "plates", chunk);
        json_bool(&json, "heavy", plates_any(plates_and(chunk, marks->heavy)));
        json_close(&json);
    }
    json_end(&json);
}

static void print_text(const Island *island, const MapMarks *marks) {
    PlateSet loose = plates_or(marks->light, marks->heavy);
    printf("%d of %d plates cut off\n", plates_count(loose), island->plate_count);
    while (plates_any(loose)) {
        PlateSet chunk = island_take_chunk(island, &loose);
        bool heavy = plates_any(plates_and(chunk, marks->heavy));
        printf("%s chunk of %d: ", heavy ? "heavy" : "light", plates_count(chunk));
        print_plates(chunk);
        printf("\n");
    }
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Rules rules;
    MatchSetup setup;
    if (!arguments_match(arguments, &rules, &setup, error)) {
        return STATUS_BAD_INPUT;
    }
    Island island;
    island_generate(&island, &rules.islands[setup.island - 1].recipe, setup.seed);
    MapMarks marks = {.anchors = plates_one(PLATE_HEART)};
    if (!read_plates(arguments, "open", &island, &marks.open, error) ||
        !read_plates(arguments, "anchor", &island, &marks.anchors, error)) {
        return STATUS_BAD_INPUT;
    }
    mark_chunks(&marks, &island, &rules);
    if (arguments->output && !write_map(arguments->output, &island, &marks, error)) {
        return STATUS_BAD_INPUT;
    }
    if (arguments->json) {
        print_json(&island, &marks);
    } else if (!arguments->output_is_stdout) {
        print_text(&island, &marks);
    }
    return STATUS_FINE;
}

const CliCommand PREDICT_COMMAND = {
    .name = "predict",
    .summary = "Print the chunks that opening some plates would cut off",
    .details =
        "The heart, plate 0, is always an anchor. Anchors never open.\n"
        "On the map anchors are white, open plates blue, light chunks orange and heavy ones red.\n",
    .options = {OPTION_ISLAND,
                OPTION_SEED,
                {"open", "PLATES", "the plates that open, such as 3,4,5", true},
                {"anchor", "PLATES", "more anchors, as under rooted Keepers", false},
                OPTION_RULES,
                OPTION_JSON,
                OPTION_OUTPUT("PNG", "also draw the cut on a numbered map", false)},
    .run = run,
};
