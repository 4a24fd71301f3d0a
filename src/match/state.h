/* The state is everything that changes in a match. It has no pointers, so a copy is a snapshot. Any
 * code may read it, but only src/match writes it. */
#pragma once

#include "base/plate_set.h"
#include "base/random.h"
#include "base/vec2.h"
#include "match/command.h"
#include "match/enemies/kinds.h"
#include "match/level.h"
#include "match/puzzle/puzzle_state.h"

/* A stamp is a value of MatchState.now, which is at least 1 during any tick. 0 means never. */
typedef int32_t Stamp;

enum { ENEMY_MAX = 48, EVENT_MAX = 96, STREAK_MAX = 10 };
enum { STOP_MAX = 12, DIFFICULTY_MAX = 5, TWIST_MAX = 16, UPGRADE_MAX = 28 };

/* A world unit is one metre. This equals fix16_one, but may stand in constant expressions. */
enum { ONE_UNIT = 0x10000 };

/* An endless match that lasts 100 hours ends there, and a score stops at nine digits. */
enum { MATCH_TICKS_MAX = 100 * 3600 * TICKS_PER_SECOND, SCORE_MAX = 999999999 };

typedef enum {
    PLATE_INTACT,
    PLATE_OPEN,      /* A chasm rises again at `until`, or later if no neighbour stands. */
    PLATE_DETACHING, /* The plate is cut off, and falls at `until` unless it is joined again. */
    PLATE_FALLING,   /* The plate is gone at `until`. */
    PLATE_GONE,
} PlateState;

/* Replays hash these numbers, so add a new kind at the end. plate_kinds.h says what each does. */
typedef enum {
    PLATE_PLAIN,
    PLATE_BEDROCK,
    PLATE_SHRINE,
    PLATE_BRITTLE,
    PLATE_EMBER,
    PLATE_KIND_COUNT
} PlateKind;

extern const char *const PLATE_KIND_WORDS[PLATE_KIND_COUNT];

typedef struct {
    uint8_t kind;  /* PlateKind */
    uint8_t state; /* PlateState */
    uint8_t was;   /* The previous state lets the scene show an intact plate rising. */
    uint8_t chunk; /* A detaching or falling chunk is known by its lowest plate. */
    bool heavy;    /* The plate is detaching or falling in a heavy chunk. */
    bool shaken;   /* The plate's latest crack ends in a fall, as a brittle plate's does. */
    Stamp since, until;
    Stamp cracked_at, opens_at; /* These apply while the plate is in Ground.cracking. */
} PlateLife;

typedef struct {
    PlateLife plates[PLATE_MAX];
    PlateSet standing; /* These plates are intact or detaching. */
    PlateSet cracking; /* These plates were struck, and will soon open. */
    int32_t growth;    /* This many plates wait to regrow. Raises may take it below zero. */
    int32_t growth_ticks;
    Stamp grows_at; /* The next plate regrows no sooner than this. */

    /* These follow from the plates, as do `standing` and `cracking`. */
    PlateSet open, detaching, falling;
    PlateSet kinds[PLATE_KIND_COUNT]; /* These hold the plates of each kind, whether they stand or
                                         not. */
    int32_t land;             /* The land meter shows this count of standing and open plates. */
    uint8_t steps[PLATE_MAX]; /* These count the steps to the heart: see route_fill. */
} Ground;

/* A cut is what a strike would do. The first three sets do not overlap. */
typedef struct {
    PlateSet opens;
    PlateSet falls;    /* These plates are in light chunks, or shatter. */
    PlateSet holds;    /* These plates are in heavy chunks. */
    PlateSet shatters; /* These plates crack, and then fall instead of opening. */
    PlateSet lost;     /* This land will be lost if nobody raises a plate. */
    int32_t enemies;   /* This many go down with `lost`, if they stay where they are. */
    uint64_t caught;   /* Bit i is set if MatchState.enemies[i] is one of them. */
    bool drops_player;
    int32_t points; /* Only MatchState.aim has this. score_of_cut gives it for any cut. */
} Cut;

typedef enum {
    PLAYER_WALKING, /* The player may also be standing still: see `moving`. */
    PLAYER_AIMING,
    PLAYER_STRIKING, /* This is the wind-up. The strike lands at `until`. */
    PLAYER_DASHING,
    PLAYER_SHOVED,  /* With no health left, the player returns to the heart at `until`. */
    PLAYER_FALLING, /* The player falls with `plate`, and returns to the heart at `until`. */
} PlayerState;

/* The match remembers this much of earlier commands. */
typedef struct {
    uint8_t buttons; /* These were held in the last tick. */
    bool armed;      /* The strike button is down, and letting it go will strike. */
    /* A press waits this long for its cooldown. */
    Stamp strike_until, raise_until, dash_until, lure_until;
    Direction diagonal;   /* This diagonal was pressed last. */
    Stamp diagonal_until; /* Until then it outlasts one key's release. */
    int32_t turning;      /* The aim has turned for this many ticks. The sign gives the way. */
} Controls;

typedef struct {
    uint8_t state; /* PlayerState */
    uint8_t plate;
    Direction facing;
    bool moving;
    Vec2 position;
    Stamp since, until;
    Stamp struck_at, raised_at, dashed_at, hurt_at, returned_at;
    Stamp strike_ready, raise_ready, dash_ready; /* Each cooldown ends then. */
    int32_t lives, health, health_max;
    uint8_t strike_plate; /* The last strike was made here, on the near side of its fault. */
    Direction strike_facing;
    Vec2 from, to;       /* A dash or a shove runs between these points. */
    uint8_t landing;     /* This plate is under `to`. */
    Stamp shield_until;  /* Nothing hurts the player before then. */
    Stamp confirm_until; /* A second strike before then confirms a big cut. */
    Controls controls;
} Player;

typedef enum {
    ENEMY_ABSENT,   /* The slot is free. */
    ENEMY_WARNED,   /* The enemy has not come yet, but a mark shows `position`. */
    ENEMY_CLIMBING, /* The enemy climbs the cliff from below `from` to `position`. */
    ENEMY_WALKING,
    ENEMY_WINDING,  /* The enemy gives a warning, and acts on `target` at `until`. */
    ENEMY_ACTING,   /* This covers the blow, bite or ability, and the pause after it. */
    ENEMY_AIRBORNE, /* The enemy flies in an arc from `from` to `position`. */
    ENEMY_FALLING,  /* The enemy falls with `plate`. */
    ENEMY_ROOTED,   /* The enemy anchors its plate, as it also does while it winds up a slam. */
    ENEMY_FREE,     /* The enemy has slammed, and is no anchor before `until`. */
    ENEMY_CHARGING, /* The enemy runs straight on towards `facing` until `until`. */
    ENEMY_DAZED,    /* The enemy does nothing, and cannot use its ability, until `until`. */
} EnemyState;

typedef enum {
    ACT_NONE,
    ACT_BLOW,    /* The enemy hits the player. */
    ACT_BITE,    /* The enemy bites the heart, which then throws it back to the coast. */
    ACT_ABILITY, /* The enemy uses its Ability. */
    ACT_CHARGE,  /* The enemy runs at the place where the player stood. */
    ACT_HEAVED,  /* The player has thrown the enemy, which lands dazed. */
    ACT_COUNT
} EnemyAct;

typedef struct {
    uint8_t kind;  /* EnemyKind */
    uint8_t state; /* EnemyState */
    uint8_t plate; /* This plate is under `position`. */
    uint8_t target;
    uint8_t act; /* This EnemyAct lasts through the warning, the act and any flight after it. */
    bool moving;
    bool waits; /* A walking enemy has come as near to its goal as it can, and stands still. */
    Angle facing;
    Vec2 position, from;
    Stamp since, until;
    Stamp rooted_at; /* Only an enemy that roots and follows the lure keeps this. */
} Enemy;

/* The lure draws enemies to the place where the player planted it. */
typedef struct {
    Stamp since, until; /* There is no lure while `until` is 0. */
    Stamp ready;        /* The cooldown ends then. */
    Stamp rage_until;   /* A lure has burnt out, and its crowd runs at the heart until then. */
    uint8_t plate;
    Vec2 position;
    uint8_t steps[PLATE_MAX]; /* These follow from the ground, and count the steps to `plate`. */
} Lure;

typedef struct {
    int32_t health, health_max;
    bool starving;
    int32_t land_floor; /* The heart loses health while Ground.land is below this. */
    Stamp hurt_at, healed_at;
} Heart;

typedef struct {
    int32_t number; /* Waves count from 1. The number is 0 before the first. */
    int32_t count;  /* The island has this many waves. An endless match has 0. */
    int32_t enemies_left;
    Stamp since;
    Stamp overdue_at; /* The heart starts to starve then. This is 0 between waves. */
    int32_t packs_called;
    Stamp next_at;  /* The next pack comes then, or the next wave does. */
    Direction side; /* The last pack climbed on this side. */
    bool waiting;   /* The lesson holds the wave back until the player has caught a crowd. */
} Wave;

static inline bool wave_is_overdue(const Wave *wave, Stamp when) {
    return wave->overdue_at != 0 && when >= wave->overdue_at;
}

/* A catch is one chunk that fell with enemies aboard. */
typedef struct {
    int32_t enemies, plates, points;
    Vec2 centre;
    Stamp at;
} Catch;

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_PLATINUM,
    MEDAL_COUNT
} Medal;

/* Files and `faultwarden state` spell the medals this way. */
extern const char *const MEDAL_WORDS[MEDAL_COUNT];

typedef struct {
    int32_t ticks; /* This is the run's time. Arrivals and victories do not count. */
    int32_t score, kills, killing_chunks, killing_plates, strikes, falls;
    int32_t retries; /* The player lost an island and tried it again this many times. */
    Catch best;
} Tally;

typedef enum {
    PHASE_ARRIVAL, /* The camera swings in, and the controls are ignored. */
    PHASE_PLAY,
    PHASE_VICTORY, /* This island is won. The mode may then go on to another. */
    PHASE_DEFEAT,  /* While the result is still open, the player may try this island again. */
} Phase;

/* An expedition brings this to each island. The daily has only a twist, and other modes nothing. */
typedef struct {
    uint8_t stop;  /* This many islands lie behind. */
    uint8_t twist; /* This is 1 more than an index into ExpeditionRules.twists, or 0 for none. */
    uint8_t lives_lost; /* The player arrived with this many lives fewer than all. */
    int32_t wounds;     /* The heart arrived with this much health less than all. */
    uint32_t upgrades;  /* Bit i is set if the player has ExpeditionRules.upgrades[i]. */
} Journey;

typedef enum { RESULT_NONE, RESULT_WON, RESULT_LOST } Result;

/* A prompt is what the first island is teaching. The HUD has its words. */
typedef enum {
    PROMPT_NONE,
    PROMPT_WALK,
    PROMPT_CUT,
    PROMPT_AIM,
    PROMPT_COST,
    PROMPT_CROWD,
    PROMPT_RAISE,
    PROMPT_DASH,
    PROMPT_CONFIRM, /* A big cut waits for a second strike. */
    /* These steps of the first catch come in order. */
    PROMPT_CAPE,    /* Walk out to the tip of a cape. */
    PROMPT_LURE,    /* Plant the lure. */
    PROMPT_BACK,    /* Walk back inland. */
    PROMPT_HOLD,    /* Face the lure, and hold the strike button. */
    PROMPT_STEER,   /* Turn the aim until the lure is on land that will fall. */
    PROMPT_WAIT,    /* Let the crowd gather. */
    PROMPT_RELEASE, /* Let go of the strike button. */
    PROMPT_HEAVE,   /* Raise the ground under enemies to throw them. */
    PROMPT_RETRY, /* The strike button tries a lost island again, and the raise button gives up. */
    PROMPT_COUNT
} Prompt;

typedef enum {
    EVENT_WIND_UP,
    EVENT_STRIKE, /* The amount counts plates, here and for an opening or a groan. */
    EVENT_REFUSED,
    EVENT_CHASM_OPENED,
    EVENT_CHUNK_GROANS,
    EVENT_CHUNK_FELL, /* The amount counts torn seams. */
    EVENT_CHUNK_SAVED,
    EVENT_CATCH, /* The amount counts enemies. */
    EVENT_PLATE_ROSE,
    EVENT_RAISE,
    EVENT_DASH,
    EVENT_PLAYER_HURT,
    EVENT_PLAYER_FELL,
    EVENT_PLAYER_RETURNED,
    EVENT_ENEMY_WARNED, /* The amount is an EnemyKind, here and in the next five. */
    EVENT_ENEMY_CLIMBED,
    EVENT_ENEMY_WINDS,
    EVENT_ENEMY_ACTS,
    EVENT_ENEMY_THROWN,
    EVENT_ENEMY_ROOTED,
    EVENT_HEART_HURT,
    EVENT_HEART_HEALED,
    EVENT_WAVE_STARTED, /* The amount is the wave's number, here and in the next. */
    EVENT_WAVE_CLEARED,
    EVENT_ISLAND_WON,
    EVENT_MATCH_LOST,
    EVENT_LURE_PLANTED,
    EVENT_LURE_ENDED, /* The lure has burnt out. One that falls with its land has no event. */
    EVENT_HEAVE,      /* The amount counts the enemies thrown. */
    EVENT_SHATTERED,  /* The amount counts brittle plates. */
    EVENT_SHRINE_LOST,
    EVENT_STAMP,      /* A foot of the colossus has come down. */
    EVENT_CLOSE_CALL, /* The player has dashed out of an attack. */
    EVENT_KIND_COUNT
} EventKind;

/* `drive` and the sounds' file spell the events this way. */
extern const char *const EVENT_NAMES[];

/* True if the amount of such an event is an EnemyKind, which chooses its sound. */
static inline bool event_names_enemy(int32_t kind) {
    return kind >= EVENT_ENEMY_WARNED && kind <= EVENT_ENEMY_THROWN;
}

typedef struct {
    uint8_t kind; /* EventKind */
    int32_t amount;
    Vec2 where;
} Event;

typedef struct {
    Stamp now;      /* This counts the ticks run so far, so it is N + 1 after tick N. */
    int32_t island; /* 1..ISLAND_COUNT */
    uint32_t seed;  /* This island was made from this seed. */
    uint8_t phase;  /* Phase */
    uint8_t result; /* This Result is set when the whole match is decided. */
    uint8_t medal;  /* This Medal is set when this island is won. */
    uint8_t prompt; /* Prompt */
    Stamp phase_since, phase_until;
    Random random;
    Journey journey;
    Ground ground;
    Player player;
    Enemy enemies[ENEMY_MAX];
    Lure lure;
    Heart heart;
    Wave wave;
    PuzzleState puzzle;
    Tally tally;         /* This covers the whole match. */
    Tally island_tally;  /* This covers the present island. */
    int32_t streak;      /* Crowds and close calls raise this, and it adds to each catch. */
    uint8_t choice;      /* This is the latest Command.choice on this island. */
    int32_t enemy_slots; /* Every enemy from this index on is absent. */

    /* Only the picture and the sound use the rest. No rule reads it, and no hash covers it. */
    Cut aim; /* A strike would do this now. It is empty while the player cannot aim. */
    Catch last_catch;
    int32_t time_bonus;  /* This part of the island's score came from beating its par time. */
    int32_t event_count; /* The events are those of the last tick. */
    Event events[EVENT_MAX];
} MatchState;
