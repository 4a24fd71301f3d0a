/* Reads a puzzle file. Whatever it accepts must be written back as the same puzzle, and must be
 * safe to solve, play and draw. A draft is played too, because a replay can carry any such values.
 */
#include "match/state/validate.h"
#include "puzzle/solver.h"
#include "render/picture.h"
#include "support/puzzle_play.h"

#include <stdlib.h>
#include <xxhash.h>

enum { TICKS = 600, WIDTH = FRAME_WIDTH_MIN, HEIGHT = FRAME_HEIGHT_MIN };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static Match match;

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void play(const Puzzle *puzzle, Random random) {
    static uint16_t pixels[HEIGHT][WIDTH];
    Frame frame = {pixels, WIDTH, HEIGHT, sizeof pixels[0], DEPTH_16};
    Picture *picture = picture_create(WIDTH, HEIGHT, DEPTH_16);
    Command command = {0};
    puzzle_begin(&match, puzzle);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        command = puzzle_random_command(&random, command);
        match_tick(&match, command);
        require(!match_validate(&match));
        if (random_between(&random, 0, 299) == 0) {
            picture_draw(picture, &frame, &match, &(PictureView){0});
        }
    }
    picture_destroy(picture);
}

static void write_back(const Puzzle *puzzle) {
    static Puzzle again;
    Buffer text = {0};
    Error error;
    puzzle_write(puzzle, &text);
    require(puzzle_read(&again, (Text){"again", text.bytes, text.size}, &error));
    require(rules_digest(&again.rules) == rules_digest(&puzzle->rules));
    buffer_free(&text);
}

/* One strike keeps the search short. */
static void solve(Puzzle *puzzle) {
    puzzle->rules.puzzle.strikes = 1;
    Solution solution = puzzle_solve(puzzle, 1);
    puzzle_begin(&match, puzzle);
    require(solution.result != SOLVE_FOUND || puzzle_try_strikes(&match, &solution.best));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Puzzle puzzle;
    Text text = {"fuzz", (const char *)bytes, size};
    Error error;
    if (puzzle_read_trusted(&puzzle, text, &error)) {
        play(&puzzle, random_stream(XXH32(bytes, size, 0), 0));
    }
    if (puzzle_read(&puzzle, text, &error)) {
        write_back(&puzzle);
        solve(&puzzle);
    }
    return 0;
}
