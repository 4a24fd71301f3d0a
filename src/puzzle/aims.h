/* The strikes that a search must try. Neighbouring directions from one plate often give the same
 * fault, with the same plates beyond it. The rules cannot tell those apart, so they are one Aim. */
#pragma once

#include "match/match.h"

typedef struct {
    PlateSet line;  /* These plates crack, if they still stand. */
    PlateSet opens; /* These plates open for certain, if they still stand. */
    PlateSet takes; /* No plate outside this set can open or shatter. */
} Fault;

typedef struct {
    int32_t fault;       /* This is an index of AimTable.faults. */
    PuzzleStrike strike; /* This has the middle one of the directions. */
    int32_t width;       /* This counts the directions. */
} Aim;

typedef struct {
    int32_t aim_count, fault_count;
    Aim aims[PLATE_MAX * DIRECTION_COUNT];
    Fault faults[PLATE_MAX * DIRECTION_COUNT]; /* No two of these are the same. */
} AimTable;

/* `match` must be a puzzle before its first strike. */
void aims_fill(AimTable *table, const Match *match);
