#include "match/state/digest.h"

#include "base/serializer.h"
#include "match/state/fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <xxhash.h>

/* A field is hashed as 8 bytes: its tag, its index in 3 and its value in 4, lowest byte first. */
enum { ENTRY_SIZE = 8, PART_ENTRY_MAX = 16 * ENEMY_MAX };

/* Slots past those in use are all zero, so they need not be read. */
static int32_t count_in_use(const MatchState *state, const FieldGroup *group) {
    return group->part == PART_ENEMIES ? state->enemy_slots : group->count;
}

static inline uint8_t *put_entry(uint8_t *entry, uint32_t tag, int32_t index, uint32_t value) {
    if (value == 0) {
        return entry;
    }
    serialize_put(entry, tag | (uint32_t)index << 8);
    serialize_put(entry + 4, value);
    return entry + ENTRY_SIZE;
}

/* Inlined for each type, which keeps the test of the type out of the loop. */
static inline uint8_t *put_column(uint8_t *entry, const char *place, size_t stride, int32_t count,
                                  uint32_t tag, FieldType type) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++, place += stride) {
        entry = put_entry(entry, tag, i, field_read(place, type));
    }
    return entry;
}

static uint8_t *put_group(uint8_t *entry, const MatchState *state, const FieldGroup *group) {
    const char *start = (const char *)state + group->offset;
    const Field *end = group->fields + group->field_count;
    uint32_t base = group->tag_base;
    size_t stride = group->stride;
    if (group->count == 1) {
        for (const Field *field = group->fields; field < end && field->tag != 0; field++) {
            uint32_t value = field_read(start + field->offset, field->type);
            entry = put_entry(entry, base + field->tag, 0, value);
        }
        return entry;
    }
    int32_t count = count_in_use(state, group);
    for (const Field *field = group->fields; field < end && field->tag != 0; field++) {
        const char *place = start + field->offset;
        if (field->type == FIELD_U8) {
            entry = put_column(entry, place, stride, count, base + field->tag, FIELD_U8);
        } else if (field->type == FIELD_U16) {
            entry = put_column(entry, place, stride, count, base + field->tag, FIELD_U16);
        } else {
            entry = put_column(entry, place, stride, count, base + field->tag, FIELD_U32);
        }
    }
    return entry;
}

Digest state_digest(const MatchState *state) {
    Digest digest = {0};
    uint8_t entries[PART_ENTRY_MAX * ENTRY_SIZE];
    const FieldGroup *group = FIELD_GROUPS;
    for (int32_t part = 0; part < PART_COUNT; part++) {
        uint8_t *end = entries;
        for (; group < FIELD_GROUPS + FIELD_GROUP_COUNT && group->part == part; group++) {
            end = put_group(end, state, group);
        }
        /* An empty part adds nothing to the whole, so that parts can be added too. */
        if (end > entries) {
            digest.parts[part] = XXH64(entries, (size_t)(end - entries), (uint64_t)part);
            digest.whole += digest.parts[part];
        }
    }
    return digest;
}

static void visit_field(const MatchState *state, const FieldGroup *group, const Field *field,
                        int32_t index, FieldVisitor *visit, void *user) {
    const void *place = (const char *)state + field_offset(group, field, index);
    uint32_t bits = field_read(place, field->type);
    if (bits == 0) {
        return;
    }
    char name[64];
    char value[16];
    if (group->count > 1) {
        snprintf(name, sizeof name, "%s[%d].%s", group->name, (int)index, field->name);
    } else {
        snprintf(name, sizeof name, "%s%s%s", group->name, group->name[0] ? "." : "", field->name);
    }
    if (field->type == FIELD_I32) {
        snprintf(value, sizeof value, "%" PRId32, *(const int32_t *)place);
    } else {
        snprintf(value, sizeof value, "%" PRIu32, bits);
    }
    visit(user, group->part, name, field->words ? field->words[bits] : value);
}

void state_each(const MatchState *state, FieldVisitor *visit, void *user) {
    for (const FieldGroup *group = FIELD_GROUPS; group < FIELD_GROUPS + FIELD_GROUP_COUNT;
         group++) {
        for (int32_t index = 0; index < count_in_use(state, group); index++) {
            for (int32_t i = 0; i < group->field_count && group->fields[i].tag != 0; i++) {
                visit_field(state, group, &group->fields[i], index, visit, user);
            }
        }
    }
}
