/* The one table of enemies. A row gives a kind's constant, its name in data/ and in rule files, and
 * its ability (see ability.h). Replays hash a kind's number, so add a new row at the end. */
#pragma once

#define ENEMY_ROWS(ROW)                                                                            \
    ROW(ENEMY_CRAWLER, "crawler", ABILITY_SWARM)                                                   \
    ROW(ENEMY_BRUTE, "brute", ABILITY_LUNGE)                                                       \
    ROW(ENEMY_KEEPER, "keeper", ABILITY_ROOT)                                                      \
    ROW(ENEMY_LEAPER, "leaper", ABILITY_LEAP)                                                      \
    ROW(ENEMY_MASON, "mason", ABILITY_MEND)                                                        \
    ROW(ENEMY_LEG, "leg", ABILITY_STRIDE)

#define ENEMY_CONSTANT(constant, name, ability) constant,
typedef enum { ENEMY_ROWS(ENEMY_CONSTANT) ENEMY_KIND_COUNT } EnemyKind;

enum { ENEMY_NAME_MAX = 12 };
extern const char *const ENEMY_NAMES[ENEMY_KIND_COUNT];
