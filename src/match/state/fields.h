/* The state is hashed, printed, serialized and checked from this one table of its fields. The table
 * leaves out what follows from other fields, such as Ground.standing and the aim. */
#pragma once

#include "match/state/digest.h"

typedef enum { FIELD_U8, FIELD_U16, FIELD_I32, FIELD_U32 } FieldType;

/* A field is a member of MatchState, or of each element of one of its arrays. */
typedef struct {
    const char *name;
    const char *const *words; /* These name the field's values. They may be NULL. */
    int32_t low, high;        /* A saved value must be in this range, unless it is a FIELD_U32. */
    uint16_t offset;
    uint8_t type; /* FieldType */
    /* The tag identifies the field in its part's hash, for ever. Tag 0 marks a field that no rule
     * reads and no hash covers. Such fields come last in their group. */
    uint8_t tag;
} Field;

typedef struct {
    const char *name; /* This comes before a field's name. It may be empty. */
    const Field *fields;
    int32_t field_count;
    int32_t count; /* An array has this many elements. Any other group has 1. */
    uint16_t offset, stride;
    uint8_t part;     /* StatePart */
    uint8_t tag_base; /* This is added to the tags, where a part has several groups. */
    bool added;       /* Release 1 lacked the group, so a save has it after all the others. */
} FieldGroup;

/* The groups of one part are together, and the parts are in order. */
extern const FieldGroup FIELD_GROUPS[];
extern const int32_t FIELD_GROUP_COUNT;

/* As Field.high, these values stand for a limit that depends on the match. */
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
