#include "replay/check.h"

#include "base/integer.h"

_Static_assert((int)CHECK_PART_COUNT <= (int)PART_COUNT, "replays name these parts for ever");

/* A mark is ten bits of the whole state's hash, then two five-bit sums of the parts' hashes modulo
 * a prime: a plain one, and one that weighs part i by i + 1. When a single part goes wrong, the
 * weighted sum moves i + 1 times as far as the plain one, and so names it. */
enum { PRIME = 31, SUM_BITS = 5, SUM_MASK = (1 << SUM_BITS) - 1 };

void check_add(Check *check, const MatchState *state) {
    Digest digest = state_digest(state);
    uint32_t plain = 0;
    uint32_t weighted = 0;
    for (uint32_t i = 0; i < CHECK_PART_COUNT; i++) {
        uint32_t residue = (uint32_t)(digest.parts[i] >> 32) % PRIME;
        plain += residue;
        weighted += residue * (i + 1);
        check->parts[i] =
            random_scramble(check->parts[i] ^ (uint32_t)digest.parts[i]) >> (32 - CHECK_HASH_BITS);
    }
    uint32_t whole = (uint32_t)digest.whole & ((1U << (CHECK_MARK_BITS - 2 * SUM_BITS)) - 1);
    check->marks[check->count++] =
        whole << (2 * SUM_BITS) | (plain % PRIME) << SUM_BITS | weighted % PRIME;
}

/* How far the sum at bit `shift` has moved. */
static uint32_t drift(uint32_t recorded, uint32_t found, int shift) {
    return (PRIME + (found >> shift & SUM_MASK) - (recorded >> shift & SUM_MASK)) % PRIME;
}

/* `suspects` has a bit for each part that may be the one. */
static StatePart blame(uint32_t recorded_mark, uint32_t found_mark, uint32_t suspects) {
    uint32_t plain = drift(recorded_mark, found_mark, SUM_BITS);
    uint32_t weighted = drift(recorded_mark, found_mark, 0);
    for (uint32_t i = 0; plain != 0 && i < CHECK_PART_COUNT; i++) {
        if ((suspects >> i & 1) && plain * (i + 1) % PRIME == weighted) {
            return (StatePart)i;
        }
    }
    /* Several went wrong at once: name the likeliest cause of the others. */
    static const StatePart CAUSES[] = {PART_PLAYER, PART_ENEMIES, PART_GROUND,
                                       PART_WAVE,   PART_HEART,   PART_TALLY};
    for (int32_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (suspects >> CAUSES[i] & 1) {
            return CAUSES[i];
        }
    }
    return PART_CLOCK;
}

Desync check_compare(const Check *recorded, const Check *found) {
    uint32_t parts = 0;
    for (int32_t i = 0; found->count == recorded->count && i < CHECK_PART_COUNT; i++) {
        parts |= (uint32_t)(found->parts[i] != recorded->parts[i]) << i;
    }
    int32_t same = 0;
    while (same < found->count && found->marks[same] == recorded->marks[same]) {
        same++;
    }
    if (same == found->count && parts == 0) {
        return (Desync){.tick = -1};
    }
    int32_t at = int_min(same, found->count - 1);
    StatePart part = blame(recorded->marks[at], found->marks[at], parts ? parts : UINT32_MAX);
    return (Desync){recorded->first + at, part, parts | 1U << part};
}
