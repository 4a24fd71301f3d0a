/* A match in play with no waves, for tests to set a scene in. */
#pragma once

#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/walk.h"

#define SECONDS(n) ((int32_t)((n)*TICKS_PER_SECOND))

typedef struct {
    int32_t plate;
    Direction facing;
    Cut cut;
} Strike;

/* Returns the rules that the arena uses: the built-in ones, unless a fixture has chosen others. */
const Rules *arena_rules(void);

/* These fixtures choose the rules for a group of tests. The fixed rules are the classic ones with
 * every later rule switched on, but no kinds of plate. Retuning the game does not change them. */
int arena_use_classic(void **fixture);
int arena_use_herding(void **fixture);
int arena_use_fixed(void **fixture);

#define RUN_UNDER_BOTH_RULESETS(tests)                                                             \
    (cmocka_run_group_tests_name("classic", tests, arena_use_classic, NULL) +                      \
     cmocka_run_group_tests_name("herding", tests, arena_use_herding, NULL))

/* Returns the arena's rules with the text of a rule file read over them. */
Rules arena_rules_with(const char *text);

/* Starts the arena with its waves, and runs it to the tick in which the first one begins. */
Match *arena_start_waves(const Rules *rules, MatchSetup setup);

/* There is one arena, and each start resets it. It asks for no confirmation. */
Match *arena_start(int32_t island, uint32_t seed);

/* Starts an expedition of the built-in rules at a random stop, with random upgrades and a twist. */
void arena_start_journey(Match *match, Random *random);

/* Fails the test if the state is ever unsound. */
void arena_run(Match *match, int32_t ticks, Command command);
void arena_wait(Match *match, int32_t ticks);

/* Waits for an event and returns the ticks that took, or -1 after `limit`. */
int32_t arena_await(Match *match, EventKind kind, int32_t limit);
bool arena_heard(const Match *match, EventKind kind);

/* Holds `buttons` for one tick. Its events can then be heard. */
void arena_press(Match *match, uint8_t buttons);

/* Plants the lure at the plate's site, and puts the player back by the heart. */
void arena_lure(Match *match, int32_t plate);

/* Returns the plate that reaches furthest towards `side`. */
int32_t arena_cape(const Match *match, Direction side);

/* Cracks all the neighbours of `plates`, and runs to the tick in which they open. */
void arena_isolate(Match *match, PlateSet plates);

/* Adds crawlers that stay at the plate's site. */
void arena_add_crowd(Match *match, int32_t count, int32_t plate);

/* Removes enemies, without a catch, until only the first `left` remain. */
void arena_thin(Match *match, int32_t left);

void arena_set_kind(Match *match, PlateSet plates, PlateKind kind);

/* At the plate's site, walking or rooted. */
Enemy *arena_add(Match *match, EnemyKind kind, int32_t plate);
void arena_stand(Match *match, int32_t plate, Direction facing);

/* A strike that costs `least` to `most` plates, all in one chunk, and does not drop the player. */
Strike arena_find(const Match *match, int32_t least, int32_t most);

/* Stands there and taps the button. arena_cut goes on to the tick in which the chasm opens. */
void arena_tap(Match *match, Strike strike);
void arena_cut(Match *match, Strike strike);

/* The plate of `set` that lies furthest beyond the strike's fault. */
int32_t arena_furthest(const Match *match, Strike strike, PlateSet set);

/* Serializes `from` and reads the bytes into `to`. Returns false if they are refused. */
bool arena_save_and_load(Match *from, Match *to);

PlateSet arena_plates(const Match *match, PlateState state);
