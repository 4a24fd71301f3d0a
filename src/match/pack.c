/* The state as portable bytes: every field of the table in turn, 4 bytes each, lowest first. */
#include "match/fields.h"
#include "match/ground.h"
#include "match/soundness.h"

#include <string.h>

/* No timer is set further ahead than the longest time that a rule file may give. */
enum { SOON_TICKS = 11 * 60 * TICKS_PER_SECOND };

typedef bool Step(void *user, const FieldGroup *group, const Field *field, size_t offset);

static bool each_field(Step *step, void *user) {
    for (const FieldGroup *group = FIELD_GROUPS; group < FIELD_GROUPS + FIELD_GROUP_COUNT;
         group++) {
        for (int32_t i = 0; i < group->field_count; i++) {
            const Field *field = &group->fields[i];
            for (int32_t index = 0; index < group->count; index++) {
                if (!step(user, group, field, field_offset(group, field, index))) {
                    return false;
                }
            }
        }
    }
    return true;
}

typedef struct {
    const MatchState *state;
    uint8_t *bytes;
} Packing;

static bool pack_field(void *user, const FieldGroup *group, const Field *field, size_t offset) {
    (void)group;
    Packing *packing = user;
    field_put_bytes(packing->bytes, field_read((const char *)packing->state + offset, field->type));
    packing->bytes += 4;
    return true;
}

void state_pack(const MatchState *state, uint8_t bytes[STATE_PACKED_SIZE]) {
    memset(bytes, 0, STATE_PACKED_SIZE);
    each_field(pack_field, &(Packing){state, bytes});
}

typedef struct {
    MatchState *state;
    const uint8_t *bytes;
    int32_t last_plate; /* the highest that any field names */
    Error *error;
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

static bool unpack_field(void *user, const FieldGroup *group, const Field *field, size_t offset) {
    Unpacking *unpacking = user;
    const uint8_t *bytes = unpacking->bytes;
    uint32_t bits =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    int32_t value = 0;
    memcpy(&value, &bits, sizeof value);
    unpacking->bytes += 4;
    if (field->type != FIELD_U32 &&
        (value < field->low || value > highest(field, unpacking->state))) {
        return error_set(unpacking->error, "the saved state is damaged: %s%s%s is out of range",
                         group->name, group->name[0] ? "." : "", field->name);
    }
    if (field->high == FIELD_LAST_PLATE && value > unpacking->last_plate) {
        unpacking->last_plate = value;
    }
    field_write((char *)unpacking->state + offset, field->type, bits);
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

bool match_unpack(Match *match, const uint8_t bytes[STATE_PACKED_SIZE], Error *error) {
    MatchState state = {0};
    Unpacking unpacking = {&state, bytes, 0, error};
    if (!each_field(unpack_field, &unpacking)) {
        return false;
    }
    MatchState before = match->state;
    match_restore(match, &state);
    complete(match);
    const char *fault = unpacking.last_plate < match->island.plate_count
                            ? match_unsound(match)
                            : "it names a plate that the island lacks";
    if (fault) {
        match_restore(match, &before);
        return error_set(error, "the saved state is damaged: %s", fault);
    }
    match_preview(match);
    return true;
}
