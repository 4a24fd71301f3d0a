/* Everything that changes in a match. Plain data with no pointers: a copy is a snapshot. Anyone may
 * read it; only src/match writes it. */
#pragma once

#include "base/plate_set.h"
#include "base/random.h"
#include "base/vec2.h"
#include "match/command.h"

/* A value of MatchState.now, which is at least 1 during any tick; 0 means never. */
typedef int32_t Stamp;

enum { ENEMY_MAX = 48, EVENT_MAX = 96 };

typedef enum {
    PLATE_INTACT,
    PLATE_OPEN,      /* a chasm; rises again at `until`, or later if no neighbour stands */
    PLATE_DETACHING, /* cut off but still bearing weight; falls at `until` unless joined again */
    PLATE_FALLING,   /* gone at `until` */
    PLATE_GONE,
} PlateState;

typedef struct {
    uint8_t state; /* PlateState */
    uint8_t was;   /* the state before; an intact plate that was open or gone is seen to rise */
    uint8_t chunk; /* detaching and falling: the lowest plate of its chunk */
    bool heavy;    /* detaching and falling: its chunk is heavy */
    Stamp since, until;
    Stamp cracked_at, opens_at; /* while in Ground.cracking */
} PlateLife;

typedef struct {
    PlateLife plates[PLATE_MAX];
    PlateSet standing; /* intact or detaching */
    PlateSet cracking; /* struck, and about to open */
} Ground;

/* What a strike would do. The three sets do not overlap. */
typedef struct {
    PlateSet opens;
    PlateSet falls;  /* light chunks */
    PlateSet holds;  /* heavy chunks */
    PlateSet lost;   /* all the land that will be lost if nobody raises a plate */
    int32_t enemies; /* on `lost` */
    bool drops_player;
} Cut;

typedef enum {
    PLAYER_WALKING, /* or standing: see `moving` */
    PLAYER_AIMING,
    PLAYER_STRIKING, /* the wind-up; the slam lands at `until` */
    PLAYER_DASHING,
    PLAYER_SHOVED,
    PLAYER_FALLING, /* aboard `plate` as it falls; back at the heart at `until` */
} PlayerState;

typedef struct {
    uint8_t state; /* PlayerState */
    uint8_t plate;
    Direction facing;
    bool moving;
    Vec2 position;
    Stamp since, until;
    Stamp struck_at, raised_at, dashed_at, hurt_at, returned_at;
    Stamp strike_ready, raise_ready, dash_ready; /* when each cooldown ends */
    int32_t lives, health, health_max;
} Player;

typedef enum {
    ENEMY_CRAWLER,
    ENEMY_BRUTE,
    ENEMY_KEEPER,
    ENEMY_LEAPER,
    ENEMY_MASON,
    ENEMY_KIND_COUNT
} EnemyKind;

typedef enum {
    ENEMY_ABSENT,   /* a free slot */
    ENEMY_WARNED,   /* not yet on the island: a mark shows `position` */
    ENEMY_CLIMBING, /* up the cliff from below `from`, outside the coast, to `position` */
    ENEMY_WALKING,
    ENEMY_WINDING,  /* the warning before it acts, at `until`, on `target` */
    ENEMY_ACTING,   /* the blow, bite or mending, and the pause after it */
    ENEMY_AIRBORNE, /* thrown, lunging, leaping or flung: an arc from `from` to `position` */
    ENEMY_FALLING,  /* aboard `plate` as it falls */
    ENEMY_ROOTED,   /* a Keeper, anchored; it also is while winding */
    ENEMY_FREE,     /* a Keeper after its slam, until `until` */
} EnemyState;

typedef struct {
    uint8_t kind;  /* EnemyKind */
    uint8_t state; /* EnemyState */
    uint8_t plate; /* under `position` */
    uint8_t target;
    bool moving;
    Angle facing;
    Vec2 position, from;
    Stamp since, until;
} Enemy;

typedef struct {
    int32_t health, health_max;
    bool starving;
    int32_t land_floor; /* it starves while fewer plates than this stand */
    Stamp hurt_at, healed_at;
} Heart;

typedef struct {
    int32_t number; /* from 1; 0 before the first */
    int32_t count;  /* on this island; 0 in endless */
    int32_t enemies_left;
    Stamp since;
    Stamp overdue_at; /* when the heart starts to starve */
} Wave;

/* One chunk that fell with enemies aboard. */
typedef struct {
    int32_t enemies, plates, points;
    Vec2 centre;
    Stamp at;
} Catch;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

typedef struct {
    int32_t ticks; /* of play, without arrivals and victories: the run's time */
    int32_t score, kills, killing_chunks, killing_plates, strikes, falls;
    Catch best;
} Tally;

typedef enum {
    PHASE_ARRIVAL, /* the camera swings in; commands are ignored */
    PHASE_PLAY,
    PHASE_VICTORY, /* this island is won; a campaign then arrives at the next */
    PHASE_DEFEAT,
} Phase;

typedef enum { RESULT_NONE, RESULT_WON, RESULT_LOST } Result;

/* What the first island is teaching. The words are the HUD's. */
typedef enum {
    PROMPT_NONE,
    PROMPT_WALK,
    PROMPT_CUT,
    PROMPT_AIM,
    PROMPT_COST,
    PROMPT_CROWD,
    PROMPT_RAISE,
    PROMPT_DASH,
    PROMPT_CONFIRM, /* a big cut waits for a second strike */
    PROMPT_COUNT
} Prompt;

typedef enum {
    EVENT_WIND_UP,
    EVENT_STRIKE, /* amount: plates cracked */
    EVENT_REFUSED,
    EVENT_CHASM_OPENED, /* amount: plates */
    EVENT_CHUNK_GROANS, /* amount: plates */
    EVENT_CHUNK_FELL,   /* amount: seams torn */
    EVENT_CHUNK_SAVED,
    EVENT_CATCH, /* amount: enemies */
    EVENT_PLATE_ROSE,
    EVENT_RAISE,
    EVENT_DASH,
    EVENT_PLAYER_HURT,
    EVENT_PLAYER_FELL,
    EVENT_PLAYER_RETURNED,
    EVENT_ENEMY_WARNED, /* amount: EnemyKind, here and in the next four */
    EVENT_ENEMY_CLIMBED,
    EVENT_ENEMY_WINDS,
    EVENT_ENEMY_ACTS, /* a Keeper's slam, which starts its free window */
    EVENT_ENEMY_THROWN,
    EVENT_KEEPER_ROOTED,
    EVENT_HEART_HURT,
    EVENT_HEART_HEALED,
    EVENT_WAVE_STARTED, /* amount: the wave's number, here and in the next */
    EVENT_WAVE_CLEARED,
    EVENT_ISLAND_WON,
    EVENT_MATCH_LOST,
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    uint8_t kind; /* EventKind */
    int32_t amount;
    Vec2 where;
} Event;

typedef struct {
    Stamp now;      /* ticks run so far: N + 1 after tick N */
    int32_t island; /* 1..5 */
    uint32_t seed;  /* of this island */
    uint8_t phase;  /* Phase */
    uint8_t result; /* Result: set when the whole match is decided */
    uint8_t medal;  /* Medal: for this island, once it is won */
    uint8_t prompt; /* Prompt */
    Stamp phase_since, phase_until;
    Random random;
    Ground ground;
    Player player;
    Enemy enemies[ENEMY_MAX];
    Heart heart;
    Wave wave;
    Tally tally;        /* the whole match */
    Tally island_tally; /* this island */

    /* For the picture and the sound alone: no rule reads these, and no hash covers them. */
    Cut aim; /* what a strike would do now; empty while the player cannot aim */
    Catch last_catch;
    int32_t event_count; /* in the last tick */
    Event events[EVENT_MAX];
} MatchState;
