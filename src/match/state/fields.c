#include "match/state/fields.h"

#include "base/integer.h"

const char *const PART_NAMES[PART_COUNT] = {"clock", "ground", "player", "enemies",
                                            "heart", "wave",   "tally"};
const char *const MEDAL_WORDS[MEDAL_COUNT] = {"none", "bronze", "silver", "gold", "platinum"};

static const char *const PHASES[] = {"arrival", "play", "victory", "defeat"};
static const char *const RESULTS[] = {"none", "won", "lost"};
static const char *const PLATE_STATES[] = {"intact", "open", "detaching", "falling", "gone"};
const char *const PLATE_KIND_WORDS[PLATE_KIND_COUNT] = {"plain", "bedrock", "shrine", "brittle",
                                                        "ember"};
static const char *const PLAYER_STATES[] = {"walking", "aiming", "striking",
                                            "dashing", "shoved", "falling"};
static const char *const ENEMY_STATES[] = {"absent",  "warned", "climbing", "walking",
                                           "winding", "acting", "airborne", "falling",
                                           "rooted",  "free",   "charging", "dazed"};
static const char *const ENEMY_ACTS[] = {"none", "blow", "bite", "trick", "charge", "heaved"};

enum { FAR = (ISLAND_REACH + 1) * ONE_UNIT, MANY = 2 * MATCH_TICKS_MAX, PICTURE = 0 };

/* Each list below defines OWNER as the struct that its fields are members of. */
/* clang-format off */
#define TYPE_OF(member) _Generic(((OWNER *)0)->member, bool: FIELD_U8, uint8_t: FIELD_U8, \
    uint16_t: FIELD_U16, int32_t: FIELD_I32, uint32_t: FIELD_U32)
#define FIELD(tag, member, words, low, high) \
    {#member, words, low, high, offsetof(OWNER, member), TYPE_OF(member), tag}
#define NUMBER(tag, member, low, high) FIELD(tag, member, NULL, low, high)
#define WORD(tag, member, words) FIELD(tag, member, words, 0, COUNT_OF(words) - 1)
#define FLAG(tag, member) NUMBER(tag, member, 0, 1)
#define PAST(tag, member) NUMBER(tag, member, 0, FIELD_NOW)
#define TIMER(tag, member) NUMBER(tag, member, 0, FIELD_SOON)
#define PLATE(tag, member) NUMBER(tag, member, 0, FIELD_LAST_PLATE)
#define PLACE(tag, member) NUMBER(tag, member, -FAR, FAR)
/* clang-format on */

#define OWNER MatchState
static const Field CLOCK[] = {
    NUMBER(1, now, 0, MATCH_TICKS_MAX + 3600),
    NUMBER(2, island, 1, ISLAND_COUNT),
    NUMBER(3, seed, 0, 0),
    WORD(4, phase, PHASES),
    WORD(5, result, RESULTS),
    TIMER(6, phase_until),
    NUMBER(7, random.state, 0, 0),
    WORD(8, medal, MEDAL_WORDS),
    PAST(PICTURE, phase_since),
    NUMBER(PICTURE, time_bonus, 0, SCORE_MAX),
    NUMBER(PICTURE, event_count, 0, EVENT_MAX),
};
#undef OWNER

#define OWNER Event
static const Field EVENT[] = {
    NUMBER(PICTURE, kind, 0, EVENT_KIND_COUNT - 1),
    NUMBER(PICTURE, amount, 0, MANY),
    PLACE(PICTURE, where.x),
    PLACE(PICTURE, where.z),
};
#undef OWNER

#define OWNER PlateLife
static const Field PLATE_LIFE[] = {
    WORD(1, state, PLATE_STATES), TIMER(2, until),
    TIMER(3, opens_at),           WORD(PICTURE, was, PLATE_STATES),
    PLATE(PICTURE, chunk),        FLAG(PICTURE, heavy),
    PAST(PICTURE, since),         PAST(PICTURE, cracked_at),
};
#undef OWNER

#define OWNER Ground
static const Field GROUND[] = {
    NUMBER(1, growth, -PLATE_MAX, 2 * PLATE_MAX),
    NUMBER(2, growth_ticks, 0, MANY),
    TIMER(3, grows_at),
};
#undef OWNER

#define OWNER Player
static const Field PLAYER[] = {
    WORD(1, state, PLAYER_STATES),
    PLATE(2, plate),
    NUMBER(3, facing, 0, DIRECTION_COUNT - 1),
    PLACE(4, position.x),
    PLACE(5, position.z),
    PAST(6, since),
    TIMER(7, until),
    TIMER(8, strike_ready),
    TIMER(9, raise_ready),
    TIMER(10, dash_ready),
    NUMBER(11, lives, 0, 9),
    NUMBER(12, health, 0, 9),
    NUMBER(13, health_max, 1, 9),
    PLATE(14, strike_plate),
    NUMBER(15, strike_facing, 0, DIRECTION_COUNT - 1),
    PLACE(16, from.x),
    PLACE(17, from.z),
    PLACE(18, to.x),
    PLACE(19, to.z),
    PLATE(20, landing),
    TIMER(21, shield_until),
    TIMER(22, confirm_until),
    NUMBER(23, controls.buttons, 0, BUTTONS_ALL),
    FLAG(24, controls.armed),
    TIMER(25, controls.strike_until),
    TIMER(26, controls.raise_until),
    TIMER(27, controls.dash_until),
    TIMER(28, controls.diagonal_until),
    NUMBER(29, controls.turning, -TICKS_PER_SECOND, TICKS_PER_SECOND),
    NUMBER(30, controls.diagonal, 0, DIRECTION_COUNT - 1),
    FLAG(PICTURE, moving),
    PAST(PICTURE, struck_at),
    PAST(PICTURE, raised_at),
    PAST(PICTURE, dashed_at),
    PAST(PICTURE, hurt_at),
    PAST(PICTURE, returned_at),
};
#undef OWNER

#define OWNER Enemy
static const Field ENEMY[] = {
    WORD(1, state, ENEMY_STATES),
    WORD(2, kind, ENEMY_NAMES),
    PLATE(3, plate),
    PLATE(4, target),
    WORD(5, act, ENEMY_ACTS),
    NUMBER(6, facing, 0, UINT16_MAX),
    PLACE(7, position.x),
    PLACE(8, position.z),
    TIMER(9, until),
    FLAG(PICTURE, moving),
    PLACE(PICTURE, from.x),
    PLACE(PICTURE, from.z),
    PAST(PICTURE, since),
};
#undef OWNER

#define OWNER Heart
static const Field HEART[] = {
    NUMBER(1, health, 0, 10000),         NUMBER(2, health_max, 1, 10000), FLAG(3, starving),
    NUMBER(4, land_floor, 0, PLATE_MAX), PAST(PICTURE, hurt_at),          PAST(PICTURE, healed_at),
};
#undef OWNER

#define OWNER Wave
static const Field WAVE[] = {
    NUMBER(1, number, 0, MATCH_TICKS_MAX / 2),
    NUMBER(2, count, 0, WAVE_MAX),
    TIMER(3, overdue_at),
    NUMBER(4, packs_called, 0, WAVE_PACK_MAX),
    TIMER(5, next_at),
    NUMBER(6, side, 0, DIRECTION_COUNT - 1),
    NUMBER(PICTURE, enemies_left, 0, ENEMY_MAX + WAVE_PACK_MAX * PACK_ENEMY_MAX),
    PAST(PICTURE, since),
};
#undef OWNER

#define OWNER Tally
static const Field TALLY[] = {
    PAST(1, ticks),
    NUMBER(2, score, 0, SCORE_MAX),
    NUMBER(3, kills, 0, MANY),
    NUMBER(4, killing_chunks, 0, MANY),
    NUMBER(5, killing_plates, 0, MANY),
    NUMBER(6, strikes, 0, MANY),
    NUMBER(7, falls, 0, MANY),
};
#undef OWNER

#define OWNER Catch
static const Field CATCH[] = {
    NUMBER(PICTURE, enemies, 0, ENEMY_MAX),
    NUMBER(PICTURE, plates, 0, PLATE_MAX),
    NUMBER(PICTURE, points, 0, SCORE_MAX),
    PLACE(PICTURE, centre.x),
    PLACE(PICTURE, centre.z),
    PAST(PICTURE, at),
};
#undef OWNER

#define OWNER MatchState
static const Field CHOICE[] = {NUMBER(1, choice, 0, UINT8_MAX)};
static const Field TALLY_ADDED[] = {NUMBER(1, tally.retries, 0, MANY),
                                    NUMBER(2, streak, 0, STREAK_MAX)};
static const Field LURE[] = {
    PAST(1, lure.since),
    TIMER(2, lure.until),
    TIMER(3, lure.ready),
    PLATE(4, lure.plate),
    PLACE(5, lure.position.x),
    PLACE(6, lure.position.z),
    TIMER(7, player.controls.lure_until),
    TIMER(8, lure.rage_until),
};
static const Field JOURNEY[] = {
    NUMBER(1, journey.stop, 0, STOP_MAX - 1), NUMBER(2, journey.twist, 0, TWIST_MAX),
    NUMBER(3, journey.lives_lost, 0, 9),      NUMBER(4, journey.wounds, 0, 10000),
    NUMBER(5, journey.upgrades, 0, 0),
};
static const Field PUZZLE[] = {NUMBER(1, puzzle.made.count, 0, PUZZLE_STRIKE_MAX),
                               NUMBER(2, puzzle.hint, 0, HINT_COUNT - 1), FLAG(3, puzzle.hinted),
                               NUMBER(4, puzzle.thrown, 0, MANY)};
static const Field LESSON[] = {FLAG(1, wave.waiting)};
#undef OWNER

#define OWNER PlateLife
static const Field PLATE_KIND[] = {WORD(1, kind, PLATE_KIND_WORDS), FLAG(2, shaken)};
#undef OWNER

#define OWNER PuzzleStrike
static const Field PUZZLE_STRIKE[] = {PLATE(1, plate), NUMBER(2, facing, 0, DIRECTION_COUNT - 1)};
#undef OWNER

#define OWNER Enemy
static const Field ENEMY_ADDED[] = {FLAG(1, waits), PAST(2, rooted_at)};
#undef OWNER

/* clang-format off */
#define FIELDS(part, tag_base, member, fields, count, added) {#member, fields, COUNT_OF(fields), \
    count, offsetof(MatchState, member), sizeof(((MatchState *)0)->member) / (count), part, \
    tag_base, added}
#define ARRAY(part, tag_base, member, fields, count) \
    FIELDS(part, tag_base, member, fields, count, false)
#define GROUP(part, tag_base, member, fields) ARRAY(part, tag_base, member, fields, 1)
#define ADDED(part, tag_base, fields) {"", fields, COUNT_OF(fields), 1, 0, 0, part, tag_base, true}
/* clang-format on */

const FieldGroup FIELD_GROUPS[] = {
    {"", CLOCK, COUNT_OF(CLOCK), 1, 0, 0, PART_CLOCK, 0, false},
    ARRAY(PART_CLOCK, 0, events, EVENT, EVENT_MAX),
    ADDED(PART_CLOCK, 32, JOURNEY),
    ARRAY(PART_GROUND, 0, ground.plates, PLATE_LIFE, PLATE_MAX),
    GROUP(PART_GROUND, 64, ground, GROUND),
    FIELDS(PART_GROUND, 96, ground.plates, PLATE_KIND, PLATE_MAX, true),
    GROUP(PART_PLAYER, 0, player, PLAYER),
    ADDED(PART_PLAYER, 64, LURE),
    ARRAY(PART_ENEMIES, 0, enemies, ENEMY, ENEMY_MAX),
    FIELDS(PART_ENEMIES, 32, enemies, ENEMY_ADDED, ENEMY_MAX, true),
    GROUP(PART_HEART, 0, heart, HEART),
    GROUP(PART_WAVE, 0, wave, WAVE),
    ADDED(PART_WAVE, 32, LESSON),
    GROUP(PART_TALLY, 0, tally, TALLY),
    GROUP(PART_TALLY, 64, island_tally, TALLY),
    GROUP(PART_TALLY, 0, tally.best, CATCH),
    GROUP(PART_TALLY, 0, island_tally.best, CATCH),
    GROUP(PART_TALLY, 0, last_catch, CATCH),
    ADDED(PART_TALLY, 128, CHOICE),
    ADDED(PART_TALLY, 144, TALLY_ADDED),
    ADDED(PART_TALLY, 240, PUZZLE),
    FIELDS(PART_TALLY, 248, puzzle.made.strikes, PUZZLE_STRIKE, PUZZLE_STRIKE_MAX, true),
};

const int32_t FIELD_GROUP_COUNT = COUNT_OF(FIELD_GROUPS);
