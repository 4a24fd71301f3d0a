/* The rules are every number that a match reads: tuning, island recipes and waves. data/rules.ini
 * explains each one, and rule_table.c gives its range. A length of 100 cm is one world unit. */
#pragma once

#include "base/text.h"
#include "island/island.h"
#include "match/puzzle/puzzle_rules.h"
#include "match/state.h"

enum { WAVE_MAX = 8, WAVE_PACK_MAX = 6, PACK_ENEMY_MAX = 12 };

typedef struct {
    int32_t crack_ms, chasm_ms, fall_ms;
    int32_t light_plates, hold_ms, outlast_percent;
    int32_t regrow_ms, regrow_per_kill, regrow_bank, unpaid_kills;
} GroundRules;

/* Upgrades turn these on. cut_shape.h works out what they do to the land. */
typedef struct {
    int32_t bend; /* Each arm of the fault turns forwards by this many directions. */
    int32_t jumps_bays, trims, forks, aftershock, chisels, uproots, stuns;
} CutRules;

typedef struct {
    int32_t speed_cm_s, lives, health;
    int32_t wind_up_ms, strike_cooldown_ms, raise_cooldown_ms;
    int32_t dash_cm, dash_ms, dash_cooldown_ms;
    int32_t buffer_ms, diagonal_ms, shield_ms, return_ms;
    int32_t free_cancel, heave_cm, heave_cooldown_ms, heave_daze_ms, retry_ms;
} PlayerRules;

typedef struct {
    int32_t life_ms, cooldown_ms, return_ms, rage_ms;
} LureRules;

typedef struct {
    int32_t health, hunger_per_s, overdue_per_s, shrine_ms;
} HeartRules;

typedef struct {
    int32_t warning_ms, climb_ms, stagger_ms, rest_ms, patience_ms, rush_percent,
        endless_speed_percent;
    int32_t group, linger, endless_size_percent, spacing_cm;
} WaveTimingRules;

typedef struct {
    int32_t plate_cost, second_bonus;
    int32_t crowd, crowd_health;
    int32_t one_catch, multiplier_max, least_percent;
    int32_t streak_percent, streak_max, streak_dodge, shrine_percent, ember_percent;
} ScoreRules;

typedef struct {
    int32_t speed_cm_s, warning_ms, blow, bite, points;
    int32_t reach_cm;             /* The enemy's ability reaches this far. */
    int32_t free_ms, drain_per_s; /* Only an enemy that roots has these. */
    int32_t lured_cm_s, hunt_cm_s;
    /* Each of these belongs to one or two abilities. */
    int32_t charge_cm, daze_ms, guard_cm, follow_ms, stamp_ms, cycle_ms;
} EnemyRules;

/* A pack is a group of enemies that are called together. */
typedef struct {
    uint8_t counts[ENEMY_KIND_COUNT];
    bool joined; /* The pack comes together with the one before, on another coast. */
} Pack;

typedef struct {
    int32_t pack_count; /* An island's waves end at the first wave that has no pack. */
    Pack packs[WAVE_PACK_MAX];
} WaveRules;

typedef struct {
    IslandRecipe recipe;
    uint32_t campaign_seed;
    int32_t prompts, confirm_plates, land_percent, pack_ms, lesson_ms;
    int32_t kind_counts[PLATE_KIND_COUNT];
    int32_t par_s;
    int32_t silver, gold, platinum; /* These are scores. An island may have no platinum: 0. */
    WaveRules waves[WAVE_MAX];
} IslandRules;

enum { MODIFIER_NAME_SIZE = 16, MODIFIER_CHANGE_MAX = 12, CHANGE_EACH_WAVE = -1 };

/* A change adds `amount` to one rule value. `section` and `key` index the table in rule_table.h. If
 * `section` is CHANGE_EACH_WAVE, that many enemies of the kind `key` join each wave instead. */
typedef struct {
    int16_t section, key;
    int32_t amount;
} Change;

typedef struct {
    char name[MODIFIER_NAME_SIZE]; /* An unused modifier has no name. */
    int32_t change_count;
    Change changes[MODIFIER_CHANGE_MAX];
} Modifier;

typedef struct {
    int32_t stops, rest_health;
    Modifier each_stop;                    /* This applies once for each stop that lies behind. */
    Modifier difficulties[DIFFICULTY_MAX]; /* Each level has its own and all below it. */
    Modifier twists[TWIST_MAX], upgrades[UPGRADE_MAX];
} ExpeditionRules;

/* The rules hold no pointers, so they may be copied. */
typedef struct {
    GroundRules ground;
    CutRules cut;
    PlayerRules player;
    LureRules lure;
    HeartRules heart;
    WaveTimingRules waves;
    ScoreRules score;
    EnemyRules enemies[ENEMY_KIND_COUNT];
    IslandRules islands[ISLAND_COUNT];
    ExpeditionRules expedition;
    PuzzleRules puzzle;
} Rules;

/* Sets the values of data/rules.ini. */
void rules_built_in(Rules *rules);

/* Reads a player's rule file over the values already in *rules. */
bool rules_read(Rules *rules, Text text, Error *error);

/* True if these are the values of a released rule set. */
bool rules_official(const Rules *rules);

/* True if these rules may set personal bests: a released rule set, or the built-in one. */
bool rules_may_set_bests(const Rules *rules);

/* Returns a hash that identifies a rule set. The order and spelling of its file do not change the
 * hash, and neither does a rule that is added later and left off. */
uint64_t rules_digest(const Rules *rules);

/* Replays carry their rules as flat pairs, such as "island1.plates_min" and "55". Reading starts
 * from all zero, where a value that is never set means "off", and ends with rules_check. Values
 * that are off are not visited. */
enum {
    RULE_NAME_SIZE = 48,
    RULE_VALUE_SIZE = WAVE_PACK_MAX * PACK_ENEMY_MAX * (sizeof " / 12 " + ENEMY_NAME_MAX),
};
typedef void RuleVisitor(void *user, const char *name, const char *value);
void rules_each(const Rules *rules, RuleVisitor *visit, void *user);
bool rules_set(Rules *rules, Slice name, Slice value, Error *error);

/* True if a match can be played with these values. An enemy that no wave calls needs no values, and
 * the islands may end early, because an old replay has none for what was added later. */
bool rules_check(const Rules *rules, Error *error);

/* Returns the island on which a campaign ends, 1..ISLAND_COUNT. */
int32_t rules_island_count(const Rules *rules);

int32_t rules_wave_count(const IslandRules *island);

/* Returns the number, from 1, of the first wave that calls this EnemyKind, or 0 if none does. */
int32_t rules_first_wave_with(const IslandRules *island, int32_t kind);

static inline int32_t ticks_of_ms(int32_t ms) {
    return (ms * TICKS_PER_SECOND + 500) / 1000;
}

/* The length must be at most 8,000 cm. */
static inline fix16_t length_of_cm(int32_t cm) {
    return cm * (ONE_UNIT / 4) / 25;
}
