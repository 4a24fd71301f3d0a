#include "cli/puzzle_argument.h"

#include "base/integer.h"
#include "os/files.h"

#include <string.h>

bool puzzle_argument_read(Puzzle *puzzle, const char *argument, bool draft, Error *error) {
    if (argument[strspn(argument, "0123456789")] == '\0') {
        int32_t number = 0;
        bool known = slice_int32(slice_of(argument), "the puzzle", 1, PUZZLE_COUNT, &number, error);
        if (known) {
            puzzle_built_in(puzzle, number);
        }
        return known;
    }
    Text text;
    if (!file_read(&text, argument, PUZZLE_FILE_MAX, error)) {
        return false;
    }
    bool read = (draft ? puzzle_read_trusted : puzzle_read)(puzzle, text, error);
    file_release(&text);
    return read;
}

bool puzzle_option_read(Puzzle *puzzle, const Arguments *arguments, bool draft, Error *error) {
    static const char *const OTHERS[] = {"island", "seed", "count",    "ruleset",   "rules",
                                         "ghost",  "wave", "practice", "expedition"};
    for (int32_t i = 0; i < COUNT_OF(OTHERS); i++) {
        if (arguments_value(arguments, OTHERS[i])) {
            return error_set(error, "a puzzle has its own island and rules: leave out --%s",
                             OTHERS[i]);
        }
    }
    const char *argument = arguments_value(arguments, "puzzle");
    if (arguments->output && file_overwrites(arguments->output, argument)) {
        return error_set(error, "writing to %s would destroy the puzzle", arguments->output);
    }
    return puzzle_argument_read(puzzle, argument, draft, error);
}
