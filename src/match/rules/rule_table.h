/* The table gives the name, place and range of every rule. Any values in range make a safe match. A
 * rule added after a release must allow 0, and do nothing when it is 0. */
#pragma once

#include "match/rules.h"

typedef enum {
    RULE_NUMBER,
    RULE_SEED,
    RULE_WAVE,
    RULE_MODIFIER,
    RULE_PLATES,
    RULE_STRIKES,
    RULE_WORDS
} RuleType;

typedef struct {
    const char *name;
    uint16_t offset; /* The value lies this many bytes into its section. */
    uint8_t type;    /* RuleType */
    int32_t low, high;
} RuleKey;

typedef struct {
    const char *name;
    size_t offset; /* The section lies this many bytes into Rules. */
    const RuleKey *keys;
    int32_t key_count;
} RuleSection;

/* The general sections come first, then one for each kind of enemy, then one for each level.
 * The puzzle comes last. */
enum {
    SECTION_EXPEDITION = 7,
    SECTION_FIRST_ENEMY,
    SECTION_FIRST_LEVEL = SECTION_FIRST_ENEMY + ENEMY_KIND_COUNT,
    SECTION_PUZZLE = SECTION_FIRST_LEVEL + ISLAND_COUNT,
    RULE_SECTION_COUNT,
};
RuleSection rule_section(int32_t index);
