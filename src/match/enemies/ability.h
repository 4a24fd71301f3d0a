/* An ability sets a kind of enemy apart, and several kinds may share one. Each ability has its own
 * file in this folder. Other code reads the traits and calls the hooks, and never names a kind. */
#pragma once

#include "match/match.h"

/* These choose the keys of a kind's section in a rule file: see rule_table.c. */
typedef enum { KEYS_SWARM, KEYS_LUNGE, KEYS_LEAP, KEYS_MEND, KEYS_ROOT, KEYS_STRIDE } EnemyKeys;

/* Any hook may be NULL. */
typedef struct {
    EnemyKeys keys;
    bool swarms;  /* The enemy climbs last in its pack, and a chasm throws it to the far side. */
    bool lunges;  /* The enemy crosses a fault that cracks within its reach. */
    bool roots;   /* The enemy never walks. It anchors its plate, except just after its slam. */
    bool leaps;   /* The enemy escapes from a heavy chunk before that falls. */
    bool mends;   /* The enemy closes chasms within its reach. */
    bool strides; /* The enemy roots, and is one foot of the colossus. */
    /* Starts the warning and returns true, if this is the moment to use the ability. */
    bool (*begin)(Match *match, Enemy *enemy);
    /* Uses the ability, at the end of the warning. */
    void (*finish)(Match *match, Enemy *enemy);
    /* Runs when the enemy has landed from a flight that its ability began. */
    void (*land)(Match *match, Enemy *enemy);
    /* Reacts to the player's strike, which has just cracked `cut`. */
    void (*feel_strike)(Match *match, Enemy *enemy, const Cut *cut);
    /* Answers enemy_is_caught. Without this hook, the enemy goes down with its plate. */
    bool (*is_caught)(const Match *match, const Enemy *enemy, const Cut *cut, int32_t plate,
                      Direction facing);
} Ability;

extern const Ability ABILITY_SWARM, ABILITY_LUNGE, ABILITY_ROOT, ABILITY_LEAP, ABILITY_MEND,
    ABILITY_STRIDE;
extern const Ability *const ENEMY_ABILITIES[ENEMY_KIND_COUNT];

static inline const Ability *ability_of(const Enemy *enemy) {
    return ENEMY_ABILITIES[enemy->kind];
}
