/* What the match on show is raced against: the player's bests, or a run that the player picked. */
#pragma once

#include "app/notices.h"
#include "app/speedrun/ghost.h"
#include "app/speedrun/split_comparison.h"
#include "save/store.h"

/* Start from all zero.  */
typedef struct {
    Ghost ghost;
    Rules rules;      /* A picked ghost is raced with these. */
    bool best_sought; /* The best run has been looked for since the match began. */
    Record against;   /* These are the bests from before the match, with a picked ghost's splits. */
} Rival;

/* Picks a run to race. The race has the run's own rule set, if it has one and `rules` are not
 * `required`. Otherwise it has `rules`, which must make the same islands. */
bool rival_pick(Rival *rival, const char *path, const Rules *rules, bool required, Error *error);

/* Returns the rules for racing the picked ghost, or `usual` if there is none. */
const Rules *rival_rules(const Rival *rival, const Rules *usual);

/* Call this when a match comes on show. It races the bests of its own rule set. */
void rival_begin(Rival *rival, const Match *match, const Progress *progress);

/* Call this after each tick. With `races_best`, the best run is the ghost unless one was picked. */
void rival_follow(Rival *rival, const Match *match, bool races_best, Store *store,
                  Notices *notices);

/* Forgets a picked ghost, because the player is choosing another match. */
void rival_drop_picked(Rival *rival);
