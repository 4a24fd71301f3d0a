/* The levels, in the campaign's order. A level is what players see and hear of an island. Its shape
 * and its waves are rules, so a replay carries those. */
#pragma once

#include "match/enemies/kinds.h"

#include <stdint.h>

/* This is the number of rows in level.c. It is a macro so that --help can quote it. */
#define ISLAND_COUNT 5

typedef struct {
    const char *section; /* This section of a rule file gives the level's shape and waves. */
    const char *name;
    const char *motto, *herding_motto; /* The second is for rules that have a lure. */
    const char *biome, *tune;          /* These are paths in data/. */
    EnemyKind newcomer;                /* The level introduces this enemy. */
    int32_t advice_waves; /* The HUD gives advice on the newcomer for this many waves. */
} Level;

/* `island` counts from 1. */
const Level *level_of(int32_t island);
