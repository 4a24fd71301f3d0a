/* These functions hash and list the state, from the table of its fields. */
#pragma once

#include "match/match.h"

/* Replays store these names and hashes for ever: only add to the end. */
typedef enum {
    PART_CLOCK, /* This part has the time, the phase, the result and the random stream. */
    PART_GROUND,
    PART_PLAYER,
    PART_ENEMIES,
    PART_HEART,
    PART_WAVE,
    PART_TALLY,
    PART_COUNT
} StatePart;

/* Each name is one word in lower case. */
extern const char *const PART_NAMES[PART_COUNT];

typedef struct {
    uint64_t whole;
    uint64_t parts[PART_COUNT];
} Digest;

/* Hashes the tag, index and value of each rule field that is not zero. The result is the same on
 * every CPU, and new fields or larger pools do not change it. It is cheap enough for every tick. */
Digest state_digest(const MatchState *state);

/* Visits each field that state_digest covers, with a name such as "enemies[3].position.x" and its
 * value. Positions are raw 16.16 numbers, and kinds and states are words. */
typedef void FieldVisitor(void *user, StatePart part, const char *name, const char *value);
void state_each(const MatchState *state, FieldVisitor *visit, void *user);
