/* The state as portable bytes: every field of the table in turn, 4 bytes each, lowest first. */
#include "match/ground.h"
#include "match/state/fields.h"
#include "match/state/validate.h"

#include <string.h>

/* No timer is set further ahead than the longest time that a rule file may give. */
enum { SOON_TICKS = 11 * 60 * TICKS_PER_SECOND };

void state_serialize(const MatchState *state, uint8_t bytes[STATE_SERIALIZED_SIZE]) {
    uint8_t *next = bytes;
    for (const FieldGroup *group = FIELD_GROUPS; group < FIELD_GROUPS + FIELD_GROUP_COUNT;
         group++) {
        size_t stride = group->stride;
        for (const Field *field = group->fields; field < group->fields + group->field_count;
             field++) {
            const char *place = (const char *)state + field_offset(group, field, 0);
            FieldType type = field->type;
            for (int32_t left = group->count; left > 0; left--, place += stride, next += 4) {
                field_put_bytes(next, field_read(place, type));
            }
        }
    }
    memset(next, 0, (size_t)(bytes + STATE_SERIALIZED_SIZE - next));
}

typedef struct {
    MatchState state;
    const uint8_t *next;
    int32_t last_plate; /* the highest that any field names */
} Unpacking;

/* `now` is the table's first field, so it is known before any stamp. */
static int32_t highest(const Field *field, const MatchState *state) {
    switch (field->high) {
    case FIELD_NOW:
        return state->now;
    case FIELD_SOON:
        return state->now + SOON_TICKS;
    case FIELD_LAST_PLATE:
        return PLATE_MAX - 1;
    default:
        return field->high;
    }
}

/* False if any element's value is out of range. */
static bool unpack_field(Unpacking *unpacking, const FieldGroup *group, const Field *field) {
    int32_t high = highest(field, &unpacking->state);
    for (int32_t i = 0; i < group->count; i++, unpacking->next += 4) {
        const uint8_t *bytes = unpacking->next;
        uint32_t bits = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                        (uint32_t)bytes[3] << 24;
        int32_t value = 0;
        memcpy(&value, &bits, sizeof value);
        if (field->type != FIELD_U32 && (value < field->low || value > high)) {
            return false;
        }
        if (field->high == FIELD_LAST_PLATE && value > unpacking->last_plate) {
            unpacking->last_plate = value;
        }
        field_write((char *)&unpacking->state + field_offset(group, field, i), field->type, bits);
    }
    return true;
}

/* Works out what the table leaves out. */
static void complete(Match *match) {
    MatchState *state = &match->state;
    for (int32_t i = 0; i < ENEMY_MAX; i++) {
        if (state->enemies[i].state == ENEMY_ABSENT) {
            state->enemies[i] = (Enemy){0};
        } else {
            state->enemy_slots = i + 1;
        }
    }
    ground_recount(match);
}

bool match_deserialize(Match *match, const uint8_t bytes[STATE_SERIALIZED_SIZE], Error *error) {
    Unpacking unpacking = {.next = bytes};
    for (const FieldGroup *group = FIELD_GROUPS; group < FIELD_GROUPS + FIELD_GROUP_COUNT;
         group++) {
        for (const Field *field = group->fields; field < group->fields + group->field_count;
             field++) {
            if (!unpack_field(&unpacking, group, field)) {
                return error_set(error, "the saved state is damaged: %s%s%s is out of range",
                                 group->name, group->name[0] ? "." : "", field->name);
            }
        }
    }
    MatchState before = match->state;
    match_restore(match, &unpacking.state);
    complete(match);
    const char *fault = unpacking.last_plate < match->island.plate_count
                            ? match_validate(match)
                            : "it names a plate that the island lacks";
    if (fault) {
        match_restore(match, &before);
        return error_set(error, "the saved state is damaged: %s", fault);
    }
    match_preview(match);
    return true;
}
