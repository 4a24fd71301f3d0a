/* The kinds of plate, and where they lie. The rules say how many of each kind an island has.
 *
 * - Bedrock never opens, so a fault across it leaves a bridge. It falls with a chunk.
 * - A shrine heals the heart and adds to every catch while it stands. It does not grow back.
 * - A brittle plate shatters when a plate beside it cracks, and takes its whole sheet along.
 * - An ember adds to the catch that it falls with. Each wave has new embers. */
#pragma once

#include "match/match.h"

/* Gives the plates of a new island their kinds. The same seed always gives the same places. */
void plate_kinds_deal(Match *match);

/* Moves the kinds that change with each wave. */
void plate_kinds_begin_wave(Match *match);

/* Turns those of `gone` that do not grow back as they were into plain plates. */
void plate_kinds_lose(Match *match, PlateSet gone);

/* Returns the brittle plates of `floor` that shatter when `cracks` crack. */
PlateSet plate_kinds_shatter(const Match *match, PlateSet floor, PlateSet cracks);

static inline PlateSet plates_of_kind(const Match *match, PlateKind kind) {
    return match->state.ground.kinds[kind];
}

/* Returns the plates that shatter as brittle ones, which under the rule `chisels` is none. */
static inline PlateSet plate_kinds_brittle(const Match *match) {
    return match->rules.cut.chisels ? plates_none() : plates_of_kind(match, PLATE_BRITTLE);
}
