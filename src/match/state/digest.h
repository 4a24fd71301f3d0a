/* The state seen from outside: hashed, printed and packed, all from one table of its fields. */
#pragma once

#include "match/match.h"

/* Replays store these names and hashes for ever: only add to the end. */
typedef enum {
    PART_CLOCK, /* time, phase, result and the random stream */
    PART_GROUND,
    PART_PLAYER,
    PART_ENEMIES,
    PART_HEART,
    PART_WAVE,
    PART_TALLY,
    PART_COUNT
} StatePart;

/* In lower case, one word each. */
extern const char *const PART_NAMES[PART_COUNT];

typedef struct {
    uint64_t whole;
    uint64_t parts[PART_COUNT];
} Digest;

/* Hashes the tag, index and value of each rule field that is not zero, so the result is the same on
 * every CPU and outlasts new fields and larger pools. Cheap enough to call every tick. */
Digest state_digest(const MatchState *state);

/* Visits what state_digest covers, so no field that is zero: names such as "enemies[3].position.x"
 * with their values. Positions are raw 16.16; kinds and states are given as words. */
typedef void FieldVisitor(void *user, StatePart part, const char *name, const char *value);
void state_each(const MatchState *state, FieldVisitor *visit, void *user);

/* The whole state, picture fields too, as bytes that mean the same on every CPU. The size leaves
 * room for new fields. */
enum { STATE_SERIALIZED_SIZE = 12288 };
void state_serialize(const MatchState *state, uint8_t bytes[STATE_SERIALIZED_SIZE]);

/* As match_restore, from packed bytes, into a match started with the same rules and setup. Refuses
 * any state that is not safe to run and draw, and then leaves the match as it was. */
bool match_deserialize(Match *match, const uint8_t bytes[STATE_SERIALIZED_SIZE], Error *error);
