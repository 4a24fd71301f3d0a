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

/* One world unit: fix16_one, for constant expressions. */
enum { ONE_UNIT = 0x10000 };

/* An endless match that lasts 100 hours ends there, and a score stops at nine digits. */
enum { MATCH_TICKS_MAX = 100 * 3600 * TICKS_PER_SECOND, SCORE_MAX = 999999999 };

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
    int32_t growth;    /* plates waiting to regrow; below zero once raises have borrowed some */
    int32_t growth_ticks;
    Stamp grows_at; /* the next plate regrows no sooner */

    /* These follow from the plates, as do `standing` and `cracking`. */
    PlateSet open, detaching, falling;
    int32_t land;             /* plates standing or open: what the land meter shows */
    uint8_t steps[PLATE_MAX]; /* to the heart: see route_fill */
} Ground;

/* What a strike would do. The three sets do not overlap. */
typedef struct {
    PlateSet opens;
    PlateSet falls;  /* light chunks */
    PlateSet holds;  /* heavy chunks */
    PlateSet lost;   /* all the land that will be lost if nobody raises a plate */
    int32_t enemies; /* that will go down with `lost`, if they stay where they are */
    uint64_t caught; /* those enemies: bit i is MatchState.enemies[i] */
    bool drops_player;
} Cut;

typedef enum {
    PLAYER_WALKING, /* or standing: see `moving` */
    PLAYER_AIMING,
    PLAYER_STRIKING, /* the wind-up; the slam lands at `until` */
    PLAYER_DASHING,
    PLAYER_SHOVED,  /* with no health left, knocked out: back at the heart at `until` */
    PLAYER_FALLING, /* aboard `plate` as it falls; back at the heart at `until` */
} PlayerState;

/* What the match remembers of earlier commands. */
typedef struct {
    uint8_t buttons; /* held in the last tick */
    bool armed;      /* the strike button is down, and letting it go will strike */
    Stamp strike_until, raise_until, dash_until; /* a press waits for its cooldown until then */
    Direction diagonal;                          /* the last one pressed */
    Stamp diagonal_until;                        /* it outlasts the release of one key until then */
    int32_t turning; /* ticks for which the aim has been turning one way; signed */
} Controls;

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
    uint8_t strike_plate; /* of the last strike, which tells the fault's near side from its far */
    Direction strike_facing;
    Vec2 from, to;       /* of a dash or a shove */
    uint8_t landing;     /* the plate under `to` */
    Stamp shield_until;  /* nothing hurts before then */
    Stamp confirm_until; /* a big cut was asked about, and goes ahead if struck before then */
    Controls controls;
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

typedef enum {
    ACT_NONE,
    ACT_BLOW,    /* at the player */
    ACT_BITE,    /* at the heart, which then flings it back to the coast */
    ACT_ABILITY, /* its kind's own: a lunge, slam, leap or mending */
    ACT_COUNT
} EnemyAct;

typedef struct {
    uint8_t kind;  /* EnemyKind */
    uint8_t state; /* EnemyState */
    uint8_t plate; /* under `position` */
    uint8_t target;
    uint8_t act; /* EnemyAct: while winding and acting, and in the air after a bite or a trick */
    bool moving;
    Angle facing;
    Vec2 position, from;
    Stamp since, until;
} Enemy;

typedef struct {
    int32_t health, health_max;
    bool starving;
    int32_t land_floor; /* it starves while Ground.land is less */
    Stamp hurt_at, healed_at;
} Heart;

typedef struct {
    int32_t number; /* from 1; 0 before the first */
    int32_t count;  /* on this island; 0 in endless */
    int32_t enemies_left;
    Stamp since;
    Stamp overdue_at; /* when the heart starts to starve; 0 between waves */
    int32_t packs_called;
    Stamp next_at;  /* of the next pack, or between waves of the next wave */
    Direction side; /* where the last pack climbed */
} Wave;

static inline bool wave_is_overdue(const Wave *wave, Stamp when) {
    return wave->overdue_at != 0 && when >= wave->overdue_at;
}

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
    int32_t island; /* 1..ISLAND_COUNT */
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
    Tally tally;         /* the whole match */
    Tally island_tally;  /* this island */
    int32_t enemy_slots; /* every enemy from this one on is absent */

    /* For the picture and the sound alone: no rule reads these, and no hash covers them. */
    Cut aim; /* what a strike would do now; empty while the player cannot aim */
    Catch last_catch;
    int32_t time_bonus;  /* the part of this island's score that came from beating its par time */
    int32_t event_count; /* in the last tick */
    Event events[EVENT_MAX];
} MatchState;
