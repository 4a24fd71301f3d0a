/* `faultwarden puzzles`: the built-in puzzles. */
#include "base/json.h"
#include "cli/commands/commands.h"
#include "cli/puzzle_argument.h"

static void write_json(Json *json, const Puzzle *puzzle, int32_t number) {
    const PuzzleRules *rules = &puzzle->rules.puzzle;
    json_open(json, NULL, JSON_OBJECT);
    json_int(json, "number", number);
    json_string(json, "name", rules->name);
    json_string(json, "chapter", puzzle_chapter(number)->name);
    json_int(json, "par", rules->solution.count);
    json_int(json, "strikes", rules->strikes);
    json_int(json, "most_lost", rules->most_lost);
    json_close(json);
}

static void print_row(const Puzzle *puzzle, int32_t number) {
    const PuzzleRules *rules = &puzzle->rules.puzzle;
    const Chapter *chapter = puzzle_chapter(number);
    if (number % CHAPTER_PUZZLES == 1) {
        printf("%s: %s\n", chapter->name, chapter->idea);
    }
    printf("  %2d  %-*s  par %d\n", (int)number, PUZZLE_NAME_MAX, rules->name,
           (int)rules->solution.count);
}

static ExitStatus print_file(const Arguments *arguments, Error *error) {
    int32_t number = 0;
    if (!slice_int32(slice_of(arguments->operands[0]), "the puzzle", 1, PUZZLE_COUNT, &number,
                     error)) {
        return STATUS_BAD_INPUT;
    }
    if (arguments->json) {
        error_set(error, "a puzzle's file is not JSON: leave out --json");
        return STATUS_BAD_INPUT;
    }
    fputs(puzzle_built_in_text(number).bytes, stdout);
    return STATUS_FINE;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    if (arguments->operand_count > 0) {
        return print_file(arguments, error);
    }
    Json json;
    if (arguments->json) {
        json_begin(&json, stdout, JSON_ROWS, JSON_ARRAY);
    }
    for (int32_t number = 1; number <= PUZZLE_COUNT; number++) {
        Puzzle puzzle;
        puzzle_built_in(&puzzle, number);
        if (arguments->json) {
            write_json(&json, &puzzle, number);
        } else {
            print_row(&puzzle, number);
        }
    }
    if (arguments->json) {
        json_end(&json);
    }
    return STATUS_FINE;
}

const CliCommand PUZZLES_COMMAND = {
    .name = "puzzles",
    .summary = "List the built-in puzzles, or print the file of one",
    .details = "A printed file holds the puzzle's solution, and is a good start for your own.\n",
    .operands = {"[N]", 0, 1},
    .options = {OPTION_JSON},
    .run = run,
};
