/* The rule sets that a player can choose. Each keeps its own personal bests. */
#pragma once

#include "match/rules.h"

/* Libretro states store these numbers, so add a new rule set at the end. */
typedef enum { RULESET_CLASSIC, RULESET_HERDING, RULESET_COUNT } Ruleset;

#define RULESET_NEWEST RULESET_HERDING

typedef struct {
    const char *name;  /* Options and saves spell the rule set this way. */
    const char *label; /* The menus show this. */
    const char *file;  /* This is a path in data/. */
} RulesetInfo;

extern const RulesetInfo RULESETS[RULESET_COUNT];

void ruleset_load(Rules *rules, Ruleset ruleset);

/* Reads a rule set's name. The error names `what` and lists the rule sets. */
bool ruleset_read(Ruleset *ruleset, Slice name, const char *what, Error *error);

/* Finds the rule set that has exactly these values. It returns false for any other rules. */
bool ruleset_find(const Rules *rules, Ruleset *ruleset);
