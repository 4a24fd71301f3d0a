/* The name, place and range of every rule value. Any values in these ranges make a safe match.
 * A rule added after a release must allow 0, and do nothing when it is 0. */
#pragma once

#include "match/rules.h"

typedef enum { RULE_NUMBER, RULE_SEED, RULE_WAVE } RuleType;

typedef struct {
    const char *name;
    uint16_t offset; /* in its section */
    uint8_t type;    /* RuleType */
    int32_t low, high;
} RuleKey;

typedef struct {
    const char *name;
    size_t offset; /* in Rules */
    const RuleKey *keys;
    int32_t key_count;
} RuleSection;

extern const RuleSection RULE_SECTIONS[];
extern const int32_t RULE_SECTION_COUNT;
