/* The modes of play. Code reads a mode's row, and names a mode only to start a match in it. */
#pragma once

#include "base/text.h"
#include "match/state.h"

/* Libretro states store these numbers, so add a new mode at the end. */
typedef enum {
    MODE_ISLAND,
    MODE_CAMPAIGN,
    MODE_DAILY,
    MODE_ENDLESS,
    MODE_PUZZLE,
    MODE_EXPEDITION, /* Each further level of difficulty is the next mode. */
    MODE_COUNT = MODE_EXPEDITION + DIFFICULTY_MAX
} Mode;

typedef enum {
    SEED_CHOSEN,    /* The player may choose the seed. */
    SEED_OF_ISLAND, /* Each island has its campaign seed, whatever the setup says. */
    SEED_OF_DAY,    /* The date gives the island and the seed: see setup_daily. */
} SeedSource;

typedef enum { RANK_BY_TIME, RANK_BY_SCORE } Ranking;

/* CARRIED(heart.health) names a member of MatchState that keeps its value on the next island. */
typedef struct {
    size_t offset, size;
} Carried;
#define CARRIED(member)                                                                            \
    { offsetof(MatchState, member), sizeof(((MatchState *)0)->member) }

typedef struct Match Match;

/* A match starts each island from this. */
typedef struct {
    int32_t island; /* The rules must have this island. */
    uint32_t seed;
    Journey journey;
} Destination;

typedef struct {
    const char *name;  /* Replays, file names and options spell the mode this way. */
    const char *label; /* Players see this before the island's name. It may be empty. */
    SeedSource seeds;
    Ranking ranked_by; /* This says which run is the personal best. */
    bool endless;      /* The waves never run out, so the match cannot be won. */
    bool in_order; /* The match goes through the islands in order, and a lost one may be retried. */
    bool puzzle;   /* Rules.puzzle takes the place of the waves, and time stands still. */
    bool opens_islands; /* A won island keeps its medal and opens the next in the menus. */
    bool twisted;       /* The first island has a twist. */
    int32_t difficulty; /* An expedition has this level, from 1. Other modes have 0. */
    /* A mode of several islands needs these three. `next` gets the match as a victory ends, with
     * the player's choice in its state. */
    bool (*goes_on)(const Match *match);
    Destination (*next)(const Match *won);
    const Carried *carries; /* The list ends with {0}. All other state starts afresh. */
} ModeInfo;

extern const ModeInfo MODES[MODE_COUNT];

/* A match starts from its setup and its rules. */
typedef struct {
    uint8_t mode;   /* Mode */
    int32_t island; /* 1..ISLAND_COUNT */
    uint32_t seed;
    int32_t skipped_waves; /* Practice starts this many waves in. */
} MatchSetup;

static inline const ModeInfo *mode_of(MatchSetup setup) {
    return &MODES[setup.mode];
}

/* `difficulty` counts from 1. */
static inline Mode expedition_mode(int32_t difficulty) {
    return (Mode)(MODE_EXPEDITION + difficulty - 1);
}

/* Reads a mode's name into *setup. The error names `what` and lists the modes. */
bool mode_read(MatchSetup *setup, Slice name, const char *what, Error *error);

/* Returns the daily match of the UTC day that holds this moment. */
MatchSetup setup_daily(int64_t utc_seconds);

/* True if both setups meet the same waves on the same islands. */
bool setup_is_same_course(MatchSetup a, MatchSetup b);
