/* An expedition is a row of stops, each on one island. After each stop but the last, the player
 * picks one of two destinations and one of three upgrades. The offers follow from the seed, the
 * stop and the upgrades that the player has, so a run can be planned and replayed. */
#pragma once

#include "match/match.h"

enum { OFFERED_DESTINATIONS = 2, OFFERED_UPGRADES = 3 };

typedef struct {
    Destination destinations[OFFERED_DESTINATIONS]; /* These lack the upgrade still to be picked. */
    uint8_t upgrades[OFFERED_UPGRADES];             /* These index ExpeditionRules.upgrades. */
    int32_t upgrade_count;                          /* There are fewer when few are left. */
} Offer;

/* Returns what the player is offered on winning the present stop, which must not be the last. */
Offer expedition_offer(const Match *match);

/* Returns the Command.choice that picks these places in the offer. With no choice, or one that is
 * not on offer, the match takes the first destination and the first upgrade. */
static inline uint8_t expedition_choice(int32_t destination, int32_t upgrade) {
    return (uint8_t)(1 + destination + OFFERED_DESTINATIONS * upgrade);
}

/* True if the next tick leaves a won stop, and the player has not picked anything yet. */
static inline bool expedition_awaits_choice(const Match *match) {
    const MatchState *state = &match->state;
    return mode_of(match->setup)->difficulty > 0 && state->phase == PHASE_VICTORY &&
           state->result == RESULT_NONE && state->choice == 0 &&
           state->now + 1 >= state->phase_until;
}

/* These two are the expedition's entries in the table of modes. */
bool expedition_goes_on(const Match *match);
Destination expedition_next(const Match *won);
