#include "puzzle/built_in.h"

#include "base/data.h"
#include "base/short_string.h"

static const Chapter CHAPTERS[CHAPTER_COUNT] = {
    {"Necks", "Cut where the land is narrow"},        {"Crossings", "Two faults make a corner"},
    {"Heavy land", "Over five plates will not fall"}, {"Bedrock", "Bedrock never opens"},
    {"Anchors", "A Keeper holds its land up"},        {"Shrines", "Every shrine must stand"},
    {"Brittle", "A whole sheet shatters at once"},    {"Leapers", "A leaper jumps, but only once"},
    {"Embers", "Every ember must fall too"},          {"Masons", "A mason's plate never opens"},
    {"Throws", "A chasm can throw an enemy"},
};

const Chapter *puzzle_chapter(int32_t number) {
    return &CHAPTERS[(number - 1) / CHAPTER_PUZZLES];
}

Text puzzle_built_in_text(int32_t number) {
    return data_file(string_format("puzzles/%02d.ini", (int)number).text);
}

void puzzle_built_in(Puzzle *puzzle, int32_t number) {
    Error error;
    data_require(puzzle_read_trusted(puzzle, puzzle_built_in_text(number), &error), &error);
    puzzle->setup.seed = (uint32_t)number;
}

bool puzzle_is_built_in(const Rules *rules, MatchSetup setup) {
    if (puzzle_number(setup) == 0) {
        return false;
    }
    Puzzle puzzle;
    puzzle_built_in(&puzzle, puzzle_number(setup));
    return puzzle.setup.island == setup.island &&
           rules_digest(&puzzle.rules) == rules_digest(rules);
}
