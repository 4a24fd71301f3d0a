/* Every number that the rules read: tuning, island recipes and waves. */
#pragma once

#include "base/text.h"
#include "island/island.h"

typedef struct {
    IslandRecipe recipe;
    uint32_t campaign_seed;
} IslandRules;

/* Plain data with no pointers. */
typedef struct {
    IslandRules islands[ISLAND_COUNT];
} Rules;

/* The values of data/rules.ini. */
void rules_built_in(Rules *rules);

/* A player's rule file, read over the values already in *rules. */
bool rules_read(Rules *rules, Text text, Error *error);

/* Whether these are the values of a released rule set. */
bool rules_official(const Rules *rules);

/* Replays carry their rules as flat pairs, such as "island1.plates_min" and "55". Reading starts
 * from all zero, where a value that is never set means "off", and ends with rules_check. */
typedef void RuleVisitor(void *user, const char *name, const char *value);
void rules_each(const Rules *rules, RuleVisitor *visit, void *user);
bool rules_set(Rules *rules, Slice name, Slice value, Error *error);

/* Whether a match can be played with these values. */
bool rules_check(const Rules *rules, Error *error);
