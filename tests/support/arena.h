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

const Rules *arena_rules(void);

/* There is one arena, and each start resets it. It asks for no confirmation. */
Match *arena_start(int32_t island, uint32_t seed);

/* Fails the test if the state is ever unsound. */
void arena_run(Match *match, int32_t ticks, Command command);
void arena_wait(Match *match, int32_t ticks);

/* Waits for an event and returns the ticks that took, or -1 after `limit`. */
int32_t arena_await(Match *match, EventKind kind, int32_t limit);
bool arena_heard(const Match *match, EventKind kind);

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
