/* Every number that the rules read: tuning, island recipes and waves. data/rules.ini explains each
 * one, and rule_table.c gives its range. A length of 100 cm is one world unit. */
#pragma once

#include "base/text.h"
#include "island/island.h"
#include "match/state.h"

enum { WAVE_MAX = 8, WAVE_PACK_MAX = 6, PACK_ENEMY_MAX = 12 };

/* In lower case, as rule files spell them. */
enum { ENEMY_NAME_MAX = 12 };
extern const char *const ENEMY_NAMES[ENEMY_KIND_COUNT];

typedef struct {
    int32_t crack_ms, chasm_ms, fall_ms;
    int32_t light_plates, hold_ms, outlast_percent;
    int32_t regrow_ms, regrow_per_kill, regrow_bank;
} GroundRules;

typedef struct {
    int32_t speed_cm_s, lives, health;
    int32_t wind_up_ms, strike_cooldown_ms, raise_cooldown_ms;
    int32_t dash_cm, dash_ms, dash_cooldown_ms;
    int32_t buffer_ms, diagonal_ms, shield_ms, return_ms;
} PlayerRules;

typedef struct {
    int32_t health, hunger_per_s, overdue_per_s;
} HeartRules;

typedef struct {
    int32_t warning_ms, climb_ms, stagger_ms, rest_ms, patience_ms, rush_percent,
        endless_speed_percent;
} WaveTimingRules;

typedef struct {
    int32_t plate_cost, second_bonus;
    int32_t crowd, crowd_health;
} ScoreRules;

typedef struct {
    int32_t speed_cm_s, warning_ms, blow, bite, points;
    int32_t reach_cm;             /* of its own trick: the lunge, slam, leap or mending */
    int32_t free_ms, drain_per_s; /* a Keeper's */
} EnemyRules;

/* Enemies that climb one headland together. */
typedef struct {
    uint8_t counts[ENEMY_KIND_COUNT];
    bool joined; /* comes at the same time as the pack before, on another coast */
} Pack;

typedef struct {
    int32_t pack_count; /* an island's waves end at the first with none */
    Pack packs[WAVE_PACK_MAX];
} WaveRules;

typedef struct {
    IslandRecipe recipe;
    uint32_t campaign_seed;
    int32_t prompts, confirm_plates, land_percent, pack_ms;
    int32_t par_s, silver, gold;
    WaveRules waves[WAVE_MAX];
} IslandRules;

/* Plain data with no pointers. */
typedef struct {
    GroundRules ground;
    PlayerRules player;
    HeartRules heart;
    WaveTimingRules waves;
    ScoreRules score;
    EnemyRules enemies[ENEMY_KIND_COUNT];
    IslandRules islands[ISLAND_COUNT];
} Rules;

/* The values of data/rules.ini. */
void rules_built_in(Rules *rules);

/* A player's rule file, read over the values already in *rules. */
bool rules_read(Rules *rules, Text text, Error *error);

/* Whether these are the values of a released rule set. */
bool rules_official(const Rules *rules);

/* True if these rules may set personal bests: a released rule set, or the built-in one. */
bool rules_may_set_bests(const Rules *rules);

/* Names a rule set, whatever the order and spelling of its file, and whatever rules are added
 * later and left off. */
uint64_t rules_digest(const Rules *rules);

/* Replays carry their rules as flat pairs, such as "island1.plates_min" and "55". Reading starts
 * from all zero, where a value that is never set means "off", and ends with rules_check. Values
 * that are off are not visited. */
enum {
    RULE_NAME_SIZE = 48,
    RULE_VALUE_SIZE = WAVE_PACK_MAX * ENEMY_KIND_COUNT * (sizeof " / 12 " + ENEMY_NAME_MAX),
};
typedef void RuleVisitor(void *user, const char *name, const char *value);
void rules_each(const Rules *rules, RuleVisitor *visit, void *user);
bool rules_set(Rules *rules, Slice name, Slice value, Error *error);

/* Whether a match can be played with these values. A replay from before an enemy or an island was
 * added has none for it, so an enemy that no wave calls needs none, and the islands may end early.
 */
bool rules_check(const Rules *rules, Error *error);

/* 1..ISLAND_COUNT: where a campaign ends. */
int32_t rules_island_count(const Rules *rules);

int32_t rules_wave_count(const IslandRules *island);

static inline int32_t ticks_of_ms(int32_t ms) {
    return (ms * TICKS_PER_SECOND + 500) / 1000;
}

/* For up to 8,000 cm. */
static inline fix16_t length_of_cm(int32_t cm) {
    return cm * (ONE_UNIT / 4) / 25;
}
