/* mine IDEA STRIKES FIRST_SEED COUNT FOLDER: makes puzzles at random until COUNT of them need
 * exactly STRIKES strikes and teach IDEA. It writes each to FOLDER, for a person to choose from. */
#include "support/greedy.h"

#include "base/integer.h"
#include "base/random.h"
#include "island/connect.h"
#include "match/coast.h"
#include "match/enemies/enemy.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/puzzle.h"
#include "puzzle/aims.h"
#include "puzzle/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLATES = 40, SOLUTIONS_PER_STRIKE = 2, AIM_WIDTH_MIN = 3, MINE_STREAM = 77 };
enum { SEED_TRIES = 20000, PLAN_TRIES = 100, STRIKE_TRIES = 600 };

/* These say what happens in the course of a solution. */
enum { CROSSES = 1, HANGS = 2, THROWS = 4, LEAPS = 8, SHATTERS = 16 };

typedef struct {
    const char *name;
    int32_t island;
    int32_t needs, avoids;
    PlateKind kind; /* The idea's own plates and enemies, if it has any, must change the answer. */
    int32_t kind_count;
    EnemyKind enemy;
    int32_t enemy_count;
} Idea;

static const Idea IDEAS[] = {
    {"necks", 1, 0, CROSSES | HANGS, 0, 0, 0, 0},
    {"crossings", 1, CROSSES, HANGS, 0, 0, 0, 0},
    {"heavy", 2, HANGS, 0, 0, 0, 0, 0},
    {"throws", 1, THROWS, 0, 0, 0, ENEMY_CRAWLER, 1},
    {"bedrock", 2, 0, 0, PLATE_BEDROCK, 4, 0, 0},
    {"anchors", 3, 0, 0, 0, 0, ENEMY_KEEPER, 2},
    {"shrines", 3, 0, 0, PLATE_SHRINE, 2, 0, 0},
    {"brittle", 4, SHATTERS, 0, PLATE_BRITTLE, 4, 0, 0},
    {"leapers", 4, LEAPS, 0, 0, 0, ENEMY_LEAPER, 1},
    {"embers", 5, 0, 0, PLATE_EMBER, 2, 0, 0},
    {"masons", 5, 0, 0, 0, 0, ENEMY_MASON, 2},
};

static Match match;
static AimTable aims;

/* Removes a plate from *set, and returns it as a set. That is empty if *set is. */
static PlateSet draw(Random *random, PlateSet *set) {
    if (!plates_any(*set)) {
        return *set;
    }
    PlateSet drawn = plates_one(plates_pick(random, *set));
    *set = plates_minus(*set, drawn);
    return drawn;
}

static PlateSet draw_many(Random *random, PlateSet *set, int32_t count) {
    PlateSet drawn = plates_none();
    for (int32_t i = 0; i < count; i++) {
        drawn = plates_or(drawn, draw(random, set));
    }
    return drawn;
}

/* Bites bays out of the coast, which leaves capes with necks. */
static PlateSet bays(Random *random) {
    const Island *island = &match.island;
    PlateSet allowed = plates_minus(island->all, coast_home(island));
    PlateSet gone = plates_none();
    for (int32_t bay = random_between(random, 1, 3); bay > 0; bay--) {
        PlateSet edge = plates_and(island->rim, allowed);
        for (int32_t size = random_between(random, 1, 3); size > 0; size--) {
            PlateSet bite = draw(random, &edge);
            gone = plates_or(gone, bite);
            edge = plates_and(island_around(island, bite), allowed);
        }
    }
    PlateSet left = plates_minus(island->all, gone);
    return plates_minus(island->all, island_connected(island, left, plates_one(PLATE_HEART)));
}

/* Returns up to `count` joined plates of `free`. */
static PlateSet patch(Random *random, PlateSet free, int32_t count) {
    PlateSet plates = plates_none();
    for (PlateSet next = free; count > 0; count--) {
        plates = plates_or(plates, draw(random, &next));
        next = plates_and(island_around(&match.island, plates), free);
    }
    return plates;
}

static int32_t happenings(const Puzzle *puzzle, const StrikeList *solution) {
    int32_t seen = 0;
    puzzle_begin(&match, puzzle);
    for (int32_t i = 0; i < solution->count; i++) {
        PuzzleStrike strike = solution->strikes[i];
        Cut cut = match_predict(&match, strike.plate, strike.facing);
        seen |= cut.enemies == 0 ? CROSSES : 0;
        seen |= plates_any(cut.shatters) ? SHATTERS : 0;
        for (uint64_t left = puzzle_enemies_left(&match); left != 0; left &= left - 1) {
            const Enemy *enemy = &match.state.enemies[__builtin_ctzll(left)];
            bool leaps = ability_of(enemy)->leaps && plates_has(cut.lost, enemy->plate);
            seen |= plates_has(cut.opens, enemy->plate) ? THROWS : 0;
            seen |= plates_has(cut.holds, enemy->plate) ? HANGS : 0;
            seen |= leaps && enemy->state != ENEMY_DAZED ? LEAPS : 0;
        }
        puzzle_strike_now(&match, strike);
    }
    return seen;
}

static bool shows_idea(const Puzzle *puzzle, const Idea *idea, const StrikeList *solution) {
    int32_t seen = happenings(puzzle, solution);
    return (seen & idea->needs) == idea->needs && (seen & idea->avoids) == 0;
}

/* Takes plates away, and places the idea's own plates and enemies. */
static void scatter(Puzzle *puzzle, const Idea *idea, Random *random) {
    PuzzleRules *rules = &puzzle->rules.puzzle;
    rules->gone = bays(random);
    PlateSet free = plates_minus(match.island.all, coast_home(&match.island));
    free = plates_minus(free, rules->gone);
    rules->kinds[idea->kind] = idea->kind == PLATE_BRITTLE
                                   ? patch(random, free, idea->kind_count)
                                   : draw_many(random, &free, idea->kind_count);
    rules->enemies[ENEMY_CRAWLER] = plates_none();
    rules->enemies[idea->enemy] = draw_many(random, &free, idea->enemy_count);
    rules->throws = (idea->needs & THROWS) != 0;
    rules->most_lost = 0;
}

/* Makes wide strikes that break no limit. One of them may only prepare the next and drop nothing,
 * which is what defeats greed. Every other strike drops two plates or more. */
static void strike_at_random(const Idea *idea, Random *random) {
    int32_t strikes = puzzle_strikes_left(&match);
    int32_t preparing = idea == IDEAS ? -1 : random_between(random, 0, strikes - 1);
    PlateSet reach = puzzle_reach(&match);
    for (int32_t tries = 0; tries < STRIKE_TRIES && puzzle_strikes_left(&match) > 0; tries++) {
        const Aim *aim = &aims.aims[random_between(random, 0, aims.aim_count - 1)];
        if (aim->width < AIM_WIDTH_MIN || !plates_has(reach, aim->strike.plate)) {
            continue;
        }
        Cut cut = match_predict(&match, aim->strike.plate, aim->strike.facing);
        bool prepares = match.state.puzzle.made.count == preparing && preparing < strikes - 1;
        if (puzzle_failure(&match, &cut) == FAILURE_NONE &&
            (prepares ? !plates_any(cut.lost) : plates_count(cut.lost) >= 2)) {
            puzzle_strike_now(&match, aim->strike);
            reach = puzzle_reach(&match);
        }
    }
}

/* Plays at random, and then puts crawlers on most of what fell, so that a solution exists. */
static bool invent(Puzzle *puzzle, const Idea *idea, int32_t strikes, uint32_t seed) {
    Random random = random_stream(seed, MINE_STREAM);
    puzzle_blank(puzzle, idea->island, seed, PLATES);
    puzzle_begin(&match, puzzle);
    aims_fill(&aims, &match);
    PuzzleRules *rules = &puzzle->rules.puzzle;
    rules->strikes = strikes;
    for (int32_t tries = 0; tries < PLAN_TRIES; tries++) {
        scatter(puzzle, idea, &random);
        match.rules = puzzle->rules;
        puzzle_start(&match);
        strike_at_random(idea, &random);
        StrikeList plan = match.state.puzzle.made;
        PlateSet lost = puzzle_lost(&match);
        rules->most_lost = plates_count(lost);
        if (!puzzle_is_solved(&match) || plan.count < strikes || rules->most_lost < 3 + strikes) {
            continue;
        }
        lost =
            plates_minus(lost, plates_or(rules->enemies[idea->enemy], rules->kinds[PLATE_EMBER]));
        PlateSet crawlers =
            draw_many(&random, &lost, (plates_count(lost) * (strikes == 3 ? 5 : 4) + 3) / 6);
        rules->enemies[ENEMY_CRAWLER] = plates_or(rules->enemies[ENEMY_CRAWLER], crawlers);
        if (shows_idea(puzzle, idea, &plan)) {
            return true;
        }
    }
    return false;
}

/* Greed may solve the first chapter. Elsewhere it must fail. */
static bool is_plain(const Puzzle *puzzle, const Idea *idea) {
    puzzle_begin(&match, puzzle);
    return idea != IDEAS && greedy_solves(&match);
}

/* True if, without the idea's own plates and enemies, the solution fails or the puzzle is easier.
 */
static bool idea_matters(const Puzzle *puzzle, const Idea *idea, const Solution *solution) {
    if (idea->kind_count + idea->enemy_count == 0) {
        return true;
    }
    Puzzle plain = *puzzle;
    PuzzleRules *rules = &plain.rules.puzzle;
    rules->kinds[idea->kind] = plates_none();
    rules->throws = 0;
    if (idea->enemy != ENEMY_CRAWLER) {
        PlateSet stand_ins =
            ENEMY_ABILITIES[idea->enemy]->roots ? plates_none() : rules->enemies[idea->enemy];
        rules->enemies[ENEMY_CRAWLER] = plates_or(rules->enemies[ENEMY_CRAWLER], stand_ins);
        rules->enemies[idea->enemy] = plates_none();
    }
    puzzle_begin(&match, &plain);
    bool needed = !puzzle_try_strikes(&match, &solution->best);
    return needed || puzzle_solve(&plain, 1).strikes < solution->strikes || is_plain(&plain, idea);
}

static bool is_good(Puzzle *puzzle, const Idea *idea, Solution *solution) {
    PuzzleRules *rules = &puzzle->rules.puzzle;
    if (is_plain(puzzle, idea)) {
        return false;
    }
    int32_t few = SOLUTIONS_PER_STRIKE * rules->strikes;
    *solution = puzzle_solve(puzzle, few + 1);
    if (solution->result != SOLVE_FOUND || solution->strikes < rules->strikes ||
        solution->solutions > few || solution->aim_width < AIM_WIDTH_MIN ||
        !shows_idea(puzzle, idea, &solution->best) || !idea_matters(puzzle, idea, solution)) {
        return false;
    }
    /* The player gets a strike to spare, unless that would let greed win. */
    rules->solution = solution->best;
    rules->strikes++;
    rules->strikes -= is_plain(puzzle, idea);
    return true;
}

static bool save(const Puzzle *puzzle, const Solution *solution, const char *path) {
    Buffer text = {0};
    buffer_print(&text, "; %d solutions, aim width %d\n", (int)solution->solutions,
                 (int)solution->aim_width);
    puzzle_write(puzzle, &text);
    FILE *file = text.failed ? NULL : fopen(path, "wb");
    bool written = file && fwrite(text.bytes, 1, text.size, file) == text.size;
    buffer_free(&text);
    return file && fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
    const Idea *idea = IDEAS;
    while (argc == 6 && idea < IDEAS + COUNT_OF(IDEAS) && strcmp(idea->name, argv[1]) != 0) {
        idea++;
    }
    Error error = {"usage: mine IDEA STRIKES FIRST_SEED COUNT FOLDER"};
    int32_t strikes = 0;
    int32_t first = 0;
    int32_t wanted = 0;
    if (argc != 6 || idea == IDEAS + COUNT_OF(IDEAS) ||
        !slice_int32(slice_of(argv[2]), "STRIKES", 1, SOLVER_STRIKES_MAX, &strikes, &error) ||
        !slice_int32(slice_of(argv[3]), "FIRST_SEED", 0, INT32_MAX / 2, &first, &error) ||
        !slice_int32(slice_of(argv[4]), "COUNT", 1, SEED_TRIES, &wanted, &error)) {
        error_print(error.message);
        return 2;
    }
    static Puzzle puzzle;
    for (int32_t seed = first; wanted > 0 && seed < first + SEED_TRIES; seed++) {
        Solution solution;
        if (!invent(&puzzle, idea, strikes, (uint32_t)seed) || !is_good(&puzzle, idea, &solution)) {
            continue;
        }
        char path[1024];
        snprintf(path, sizeof path, "%s/%s-%d-%d.ini", argv[5], idea->name, (int)strikes,
                 (int)seed);
        if (!save(&puzzle, &solution, path)) {
            perror(path);
            return 2;
        }
        puts(path);
        fflush(stdout);
        wanted--;
    }
    return wanted > 0;
}
