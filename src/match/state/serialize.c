#include "match/state/serialize.h"

#include "base/integer.h"
#include "match/ground.h"
#include "match/state/fields.h"
#include "match/state/validate.h"

#include <string.h>

/* No timer is set further ahead than the longest time that a rule file may give. */
enum { SOON_TICKS = 11 * 60 * TICKS_PER_SECOND };

void setup_serialize(MatchSetup *setup, Serializer *io) {
    SERIALIZE(io, setup->mode, 0, MODE_COUNT - 1);
    SERIALIZE(io, setup->island, 1, ISLAND_COUNT);
    SERIALIZE_BITS(io, setup->seed);
}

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

/* Writes or reads one field of each element of its group, and returns the highest value read. Front
 * ends save a state every frame, so this takes all of the field's bytes at once. */
static int32_t serialize_field(MatchState *state, const FieldGroup *group, const Field *field,
                               Serializer *io) {
    char *place = (char *)state + field_offset(group, field, 0);
    size_t stride = group->stride;
    FieldType type = field->type;
    size_t size = 4 * (size_t)group->count;
    size_t at;
    if (io->failed || !serialize_take(io, size, &at)) {
        return 0;
    }
    if (io->to) {
#pragma GCC unroll 4
        for (uint8_t *to = io->to + at, *end = to + size; to < end; to += 4, place += stride) {
            serialize_put(to, field_read(place, type));
        }
        return 0;
    }
    int32_t least = INT32_MAX;
    int32_t most = INT32_MIN;
    int32_t high = highest(field, state);
    for (const uint8_t *from = io->from + at, *end = from + size; from < end;
         from += 4, place += stride) {
        uint32_t bits = serialize_get(from);
        least = int_min(least, (int32_t)bits);
        most = int_max(most, (int32_t)bits);
        field_write(place, type, bits);
    }
    serialize_require(io, type == FIELD_U32 || (least >= field->low && most <= high));
    return most;
}

/* Returns the highest plate that any field names, when reading. */
static int32_t serialize_state(MatchState *state, Serializer *io) {
    size_t end = io->used + STATE_SERIALIZED_SIZE;
    int32_t last_plate = 0;
    for (int32_t i = 0; i < 2 * FIELD_GROUP_COUNT; i++) {
        const FieldGroup *group = &FIELD_GROUPS[i % FIELD_GROUP_COUNT];
        int32_t count = group->added == (i >= FIELD_GROUP_COUNT) ? group->field_count : 0;
        for (const Field *field = group->fields; field < group->fields + count; field++) {
            int32_t most = serialize_field(state, group, field, io);
            last_plate = field->high == FIELD_LAST_PLATE ? int_max(last_plate, most) : last_plate;
        }
    }
    size_t at;
    if (serialize_take(io, end - io->used, &at) && io->to) {
        memset(io->to + at, 0, end - at);
    }
    return last_plate;
}

static void read_state(Match *match, Serializer *io) {
    MatchState state = {0};
    int32_t last_plate = serialize_state(&state, io);
    serialize_require(io, state.journey.upgrades >> UPGRADE_MAX == 0);
    if (io->failed) {
        return;
    }
    for (int32_t i = 0; i < ENEMY_MAX; i++) {
        if (state.enemies[i].state == ENEMY_ABSENT) {
            state.enemies[i] = (Enemy){0};
        } else {
            state.enemy_slots = i + 1;
        }
    }
    MatchState before = match->state;
    match_restore(match, &state);
    ground_recount(match);
    serialize_require(io, last_plate < match->island.plate_count && !match_validate(match));
    if (io->failed) {
        match_restore(match, &before);
    } else {
        match_preview(match);
    }
}

void match_serialize(Match *match, const Rules *rules, Serializer *io) {
    MatchSetup setup = match->setup;
    setup_serialize(&setup, io);
    serialize_require(io, setup.island <= rules_island_count(rules));
    if (io->to) {
        serialize_state(&match->state, io);
    } else if (!io->failed) {
        /* A rewind within one match does not generate the island again. */
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): other padding only costs time. */
        bool same_rules = memcmp(&match->given_rules, rules, sizeof *rules) == 0;
        if (setup.mode != match->setup.mode || setup.island != match->setup.island ||
            setup.seed != match->setup.seed || !same_rules) {
            match_start(match, rules, setup);
        }
        read_state(match, io);
    }
}
