#include "match/rules/rule_table.h"

#include "base/integer.h"
#include "match/enemies/ability.h"

#define NAMED(name, type, field, low, high)                                                        \
    { name, offsetof(type, field), RULE_NUMBER, low, high }
#define KEY(type, field, low, high) NAMED(#field, type, field, low, high)

static const RuleKey GROUND[] = {
    KEY(GroundRules, crack_ms, 50, 2000),        KEY(GroundRules, chasm_ms, 500, 20000),
    KEY(GroundRules, fall_ms, 500, 4000),        KEY(GroundRules, light_plates, 0, PLATE_MAX),
    KEY(GroundRules, hold_ms, 100, 20000),       KEY(GroundRules, outlast_percent, 0, 100),
    KEY(GroundRules, regrow_ms, 100, 600000),    KEY(GroundRules, regrow_per_kill, 0, 10),
    KEY(GroundRules, regrow_bank, 0, PLATE_MAX), KEY(GroundRules, unpaid_kills, 0, ENEMY_MAX),
};

static const RuleKey CUT[] = {
    KEY(CutRules, bend, 0, 12),   KEY(CutRules, jumps_bays, 0, 1), KEY(CutRules, trims, 0, 1),
    KEY(CutRules, forks, 0, 1),   KEY(CutRules, aftershock, 0, 1), KEY(CutRules, chisels, 0, 1),
    KEY(CutRules, uproots, 0, 1), KEY(CutRules, stuns, 0, 1),
};

static const RuleKey PLAYER[] = {
    KEY(PlayerRules, speed_cm_s, 100, 2000),
    KEY(PlayerRules, lives, 1, 9),
    KEY(PlayerRules, health, 1, 9),
    KEY(PlayerRules, wind_up_ms, 20, 1000),
    KEY(PlayerRules, strike_cooldown_ms, 100, 10000),
    KEY(PlayerRules, raise_cooldown_ms, 100, 10000),
    KEY(PlayerRules, dash_cm, 100, 1000),
    KEY(PlayerRules, dash_ms, 50, 1000),
    KEY(PlayerRules, dash_cooldown_ms, 100, 10000),
    KEY(PlayerRules, buffer_ms, 0, 1000),
    KEY(PlayerRules, diagonal_ms, 0, 500),
    KEY(PlayerRules, shield_ms, 0, 5000),
    KEY(PlayerRules, return_ms, 500, 5000),
    KEY(PlayerRules, free_cancel, 0, 1),
    KEY(PlayerRules, heave_cm, 0, 1200),
    KEY(PlayerRules, heave_cooldown_ms, 0, 10000),
    KEY(PlayerRules, heave_daze_ms, 0, 10000),
    KEY(PlayerRules, retry_ms, 0, 30000),
};

static const RuleKey LURE[] = {
    KEY(LureRules, life_ms, 0, 60000),
    KEY(LureRules, cooldown_ms, 0, 60000),
    KEY(LureRules, return_ms, 0, 60000),
    KEY(LureRules, rage_ms, 0, 60000),
};

static const RuleKey HEART[] = {
    KEY(HeartRules, health, 1, 10000),
    KEY(HeartRules, hunger_per_s, 0, 1000),
    KEY(HeartRules, overdue_per_s, 1, 1000),
    KEY(HeartRules, shrine_ms, 0, 60000),
};

static const RuleKey WAVES[] = {
    KEY(WaveTimingRules, warning_ms, 100, 10000),
    KEY(WaveTimingRules, climb_ms, 100, 5000),
    KEY(WaveTimingRules, stagger_ms, 0, 2000),
    KEY(WaveTimingRules, rest_ms, 0, 30000),
    KEY(WaveTimingRules, patience_ms, 1000, 600000),
    KEY(WaveTimingRules, rush_percent, 100, 400),
    KEY(WaveTimingRules, endless_speed_percent, 0, 100),
    KEY(WaveTimingRules, endless_size_percent, 0, 100),
    KEY(WaveTimingRules, group, 0, PACK_ENEMY_MAX),
    KEY(WaveTimingRules, linger, 0, ENEMY_MAX),
    KEY(WaveTimingRules, spacing_cm, 0, 300),
};

static const RuleKey SCORE[] = {
    KEY(ScoreRules, plate_cost, 0, 1000),       KEY(ScoreRules, second_bonus, 0, 1000),
    KEY(ScoreRules, crowd, 1, ENEMY_MAX),       KEY(ScoreRules, crowd_health, 0, 1000),
    KEY(ScoreRules, one_catch, 0, 1),           KEY(ScoreRules, multiplier_max, 0, ENEMY_MAX),
    KEY(ScoreRules, least_percent, 0, 100),     KEY(ScoreRules, streak_percent, 0, 100),
    KEY(ScoreRules, streak_max, 0, STREAK_MAX), KEY(ScoreRules, streak_dodge, 0, STREAK_MAX),
    KEY(ScoreRules, shrine_percent, 0, 100),    KEY(ScoreRules, ember_percent, 0, 300),
};

#define ENEMY_KEYS                                                                                 \
    KEY(EnemyRules, warning_ms, 100, 5000), KEY(EnemyRules, blow, 0, 9),                           \
        KEY(EnemyRules, points, 0, 1000)
#define WALKER_KEYS                                                                                \
    ENEMY_KEYS, KEY(EnemyRules, speed_cm_s, 10, 500), KEY(EnemyRules, bite, 0, 1000),              \
        KEY(EnemyRules, lured_cm_s, 0, 1000), KEY(EnemyRules, hunt_cm_s, 0, 1000)
#define REACH_KEY KEY(EnemyRules, reach_cm, 0, 1200)
#define DAZE_KEY KEY(EnemyRules, daze_ms, 0, 10000)
#define ROOT_KEYS                                                                                  \
    ENEMY_KEYS, KEY(EnemyRules, reach_cm, 100, 1200), KEY(EnemyRules, free_ms, 100, 20000),        \
        KEY(EnemyRules, drain_per_s, 0, 1000)

static const RuleKey SWARM[] = {WALKER_KEYS};
static const RuleKey LUNGE[] = {WALKER_KEYS, REACH_KEY, KEY(EnemyRules, charge_cm, 0, 1200),
                                DAZE_KEY};
static const RuleKey LEAP[] = {WALKER_KEYS, REACH_KEY, DAZE_KEY};
static const RuleKey MEND[] = {WALKER_KEYS, REACH_KEY, KEY(EnemyRules, guard_cm, 0, 1200)};
static const RuleKey ROOT[] = {ROOT_KEYS, KEY(EnemyRules, follow_ms, 0, 60000)};
static const RuleKey STRIDE[] = {ROOT_KEYS, KEY(EnemyRules, stamp_ms, 100, 5000),
                                 KEY(EnemyRules, cycle_ms, 1000, 60000)};

#define SHAPE(n)                                                                                   \
    NAMED("capes" #n, IslandRules, recipe.sine_lobes[(n)-1], 0, RECIPE_LOBES_MAX),                 \
        NAMED("capes" #n "_percent", IslandRules, recipe.sine_depth[(n)-1], 0, RECIPE_DEPTH_MAX)
#define WAVE(n)                                                                                    \
    { "wave" #n, offsetof(IslandRules, waves[(n)-1]), RULE_WAVE, 0, 0 }

static const RuleKey ISLAND[] = {
    NAMED("plates_min", IslandRules, recipe.plates_min, RECIPE_PLATES_MIN, RECIPE_PLATES_MAX),
    NAMED("plates_max", IslandRules, recipe.plates_max, RECIPE_PLATES_MIN, RECIPE_PLATES_MAX),
    NAMED("radius_cm", IslandRules, recipe.radius, RECIPE_RADIUS_MIN, RECIPE_RADIUS_MAX),
    SHAPE(1),
    SHAPE(2),
    SHAPE(3),
    SHAPE(4),
    NAMED("variation_percent", IslandRules, recipe.size_variation, 0, RECIPE_VARIATION_MAX),
    {"seed", offsetof(IslandRules, campaign_seed), RULE_SEED, 0, 0},
    KEY(IslandRules, prompts, 0, 1),
    KEY(IslandRules, confirm_plates, 0, PLATE_MAX),
    KEY(IslandRules, land_percent, 0, 100),
    KEY(IslandRules, pack_ms, 500, 120000),
    KEY(IslandRules, lesson_ms, 0, 600000),
    NAMED("bedrock", IslandRules, kind_counts[PLATE_BEDROCK], 0, 30),
    NAMED("shrines", IslandRules, kind_counts[PLATE_SHRINE], 0, 8),
    NAMED("brittle", IslandRules, kind_counts[PLATE_BRITTLE], 0, 30),
    NAMED("embers", IslandRules, kind_counts[PLATE_EMBER], 0, 8),
    KEY(IslandRules, par_s, 0, 3600),
    KEY(IslandRules, silver, 0, SCORE_MAX),
    KEY(IslandRules, gold, 0, SCORE_MAX),
    KEY(IslandRules, platinum, 0, SCORE_MAX),
    WAVE(1),
    WAVE(2),
    WAVE(3),
    WAVE(4),
    WAVE(5),
    WAVE(6),
    WAVE(7),
    WAVE(8),
};

#define MODIFIER(name, field)                                                                      \
    { name, offsetof(ExpeditionRules, field), RULE_MODIFIER, 0, 0 }
#define DIFFICULTY(n) MODIFIER("difficulty" #n, difficulties[(n)-1])
#define TWIST(n) MODIFIER("twist" #n, twists[(n)-1])
#define UPGRADE(n) MODIFIER("upgrade" #n, upgrades[(n)-1])

/* clang-format off */
static const RuleKey EXPEDITION[] = {
    KEY(ExpeditionRules, stops, 0, STOP_MAX),
    KEY(ExpeditionRules, rest_health, 0, 10000),
    MODIFIER("each_stop", each_stop),
    DIFFICULTY(1), DIFFICULTY(2), DIFFICULTY(3), DIFFICULTY(4), DIFFICULTY(5),
    TWIST(1), TWIST(2), TWIST(3), TWIST(4), TWIST(5), TWIST(6), TWIST(7), TWIST(8),
    TWIST(9), TWIST(10), TWIST(11), TWIST(12), TWIST(13), TWIST(14), TWIST(15), TWIST(16),
    UPGRADE(1), UPGRADE(2), UPGRADE(3), UPGRADE(4), UPGRADE(5), UPGRADE(6), UPGRADE(7),
    UPGRADE(8), UPGRADE(9), UPGRADE(10), UPGRADE(11), UPGRADE(12), UPGRADE(13), UPGRADE(14),
    UPGRADE(15), UPGRADE(16), UPGRADE(17), UPGRADE(18), UPGRADE(19), UPGRADE(20), UPGRADE(21),
    UPGRADE(22), UPGRADE(23), UPGRADE(24), UPGRADE(25), UPGRADE(26), UPGRADE(27), UPGRADE(28),
};
/* clang-format on */
_Static_assert(COUNT_OF(EXPEDITION) == 3 + DIFFICULTY_MAX + TWIST_MAX + UPGRADE_MAX,
               "every modifier has a key");

#define PUZZLE_KEY(name, field, type, high)                                                        \
    { name, offsetof(PuzzleRules, field), type, 0, high }

/* A brute's lunge and a leg's stamp depend on more than the plate, so no puzzle has them. */
static const RuleKey PUZZLE[] = {
    PUZZLE_KEY("name", name, RULE_WORDS, PUZZLE_NAME_MAX),
    PUZZLE_KEY("note", note, RULE_WORDS, PUZZLE_NOTE_MAX),
    PUZZLE_KEY("gone", gone, RULE_PLATES, 0),
    PUZZLE_KEY("bedrock", kinds[PLATE_BEDROCK], RULE_PLATES, 0),
    PUZZLE_KEY("shrines", kinds[PLATE_SHRINE], RULE_PLATES, 0),
    PUZZLE_KEY("brittle", kinds[PLATE_BRITTLE], RULE_PLATES, 0),
    PUZZLE_KEY("embers", kinds[PLATE_EMBER], RULE_PLATES, 0),
    PUZZLE_KEY("crawlers", enemies[ENEMY_CRAWLER], RULE_PLATES, 0),
    PUZZLE_KEY("keepers", enemies[ENEMY_KEEPER], RULE_PLATES, 0),
    PUZZLE_KEY("leapers", enemies[ENEMY_LEAPER], RULE_PLATES, 0),
    PUZZLE_KEY("masons", enemies[ENEMY_MASON], RULE_PLATES, 0),
    KEY(PuzzleRules, strikes, 0, PUZZLE_STRIKE_MAX),
    KEY(PuzzleRules, most_lost, 0, PLATE_MAX),
    KEY(PuzzleRules, throws, 0, PUZZLE_THROW_MAX),
    PUZZLE_KEY("solution", solution, RULE_STRIKES, 0),
};

#define SECTION(name, field, keys)                                                                 \
    { name, offsetof(Rules, field), keys, COUNT_OF(keys) }

static const RuleSection GENERAL_SECTIONS[SECTION_FIRST_ENEMY] = {
    SECTION("ground", ground, GROUND),
    SECTION("player", player, PLAYER),
    SECTION("heart", heart, HEART),
    SECTION("waves", waves, WAVES),
    SECTION("score", score, SCORE),
    SECTION("lure", lure, LURE),
    SECTION("cut", cut, CUT),
    [SECTION_EXPEDITION] = SECTION("expedition", expedition, EXPEDITION),
};

static const RuleSection ENEMY_SECTIONS[] = {
    [KEYS_SWARM] = SECTION(NULL, enemies, SWARM), [KEYS_LUNGE] = SECTION(NULL, enemies, LUNGE),
    [KEYS_LEAP] = SECTION(NULL, enemies, LEAP),   [KEYS_MEND] = SECTION(NULL, enemies, MEND),
    [KEYS_ROOT] = SECTION(NULL, enemies, ROOT),   [KEYS_STRIDE] = SECTION(NULL, enemies, STRIDE),
};

RuleSection rule_section(int32_t index) {
    if (index < SECTION_FIRST_ENEMY) {
        return GENERAL_SECTIONS[index];
    }
    if (index < SECTION_FIRST_LEVEL) {
        size_t kind = (size_t)index - SECTION_FIRST_ENEMY;
        RuleSection section = ENEMY_SECTIONS[ENEMY_ABILITIES[kind]->keys];
        section.name = ENEMY_NAMES[kind];
        section.offset += kind * sizeof(EnemyRules);
        return section;
    }
    if (index == SECTION_PUZZLE) {
        return (RuleSection)SECTION("puzzle", puzzle, PUZZLE);
    }
    int32_t level = index - SECTION_FIRST_LEVEL;
    size_t offset = offsetof(Rules, islands) + (size_t)level * sizeof(IslandRules);
    return (RuleSection){level_of(level + 1)->section, offset, ISLAND, COUNT_OF(ISLAND)};
}
