/* The one table of MatchState's fields, from which it is hashed, printed, packed and checked. What
 * follows from these, such as Ground.standing and the aim, is not in it. */
#pragma once

#include "match/state/digest.h"

typedef enum { FIELD_U8, FIELD_U16, FIELD_I32, FIELD_U32 } FieldType;

/* A member of MatchState, or of each element of one of its arrays. */
typedef struct {
    const char *name;
    const char *const *words; /* the names of its values, or NULL */
    int32_t low, high;        /* what match_deserialize accepts; any, for FIELD_U32 */
    uint16_t offset;
    uint8_t type; /* FieldType */
    /* Names the field in its part's hash, for ever. 0 marks one that no rule reads, and that no
     * hash covers; those come last in their group. */
    uint8_t tag;
} Field;

typedef struct {
    const char *name; /* what comes before a field's name; may be empty */
    const Field *fields;
    int32_t field_count;
    int32_t count; /* of elements; 1 when it is not an array */
    uint16_t offset, stride;
    uint8_t part;     /* StatePart */
    uint8_t tag_base; /* added to the tags, where a part has several groups */
} FieldGroup;

/* Groups of one part are together, and parts are in order. */
extern const FieldGroup FIELD_GROUPS[];
extern const int32_t FIELD_GROUP_COUNT;

/* Values of the `high` of a Field that stand for a limit which depends on the match. */
enum { FIELD_NOW = INT32_MIN, FIELD_SOON, FIELD_LAST_PLATE };

static inline size_t field_offset(const FieldGroup *group, const Field *field, int32_t index) {
    return group->offset + (size_t)index * group->stride + field->offset;
}

static inline uint32_t field_read(const void *place, FieldType type) {
    if (type == FIELD_U8) {
        return *(const uint8_t *)place;
    }
    return type == FIELD_U16 ? *(const uint16_t *)place : *(const uint32_t *)place;
}

static inline void field_write(void *place, FieldType type, uint32_t value) {
    if (type == FIELD_U8) {
        *(uint8_t *)place = (uint8_t)value;
    } else if (type == FIELD_U16) {
        *(uint16_t *)place = (uint16_t)value;
    } else {
        *(uint32_t *)place = value;
    }
}

static inline void field_put_bytes(uint8_t bytes[4], uint32_t value) {
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
    bytes[2] = (uint8_t)(value >> 16);
    bytes[3] = (uint8_t)(value >> 24);
}
