#include "match/expedition.h"

#include "base/integer.h"
#include "match/modifiers.h"

enum { OFFER_STREAM = 0x4F464652 };

bool expedition_goes_on(const Match *match) {
    return match->state.journey.stop + 1 < match->given_rules.expedition.stops;
}

/* The stops between the first and the last climb through the islands from the second on, and the
 * second destination is one island ahead. The last stop is always on the last island. */
static int32_t island_at(const Rules *rules, int32_t stop, int32_t destination) {
    int32_t count = rules_island_count(rules);
    int32_t between = rules->expedition.stops - 2;
    return stop > between ? count
                          : int_min(2 + (stop - 1) * (count - 2) / between + destination, count);
}

/* Takes one member out of a set of bits, which must not be empty. */
static uint8_t draw(Random *random, uint32_t *set) {
    uint32_t left = *set;
    for (int32_t skip = random_between(random, 1, __builtin_popcount(left)); skip > 1; skip--) {
        left &= left - 1;
    }
    *set &= ~(left & -left);
    return (uint8_t)__builtin_ctz(left);
}

static uint32_t all_of(const Modifier *list, int32_t capacity) {
    return (UINT32_C(1) << modifiers_count(list, capacity)) - 1;
}

Offer expedition_offer(const Match *match) {
    const MatchState *state = &match->state;
    const ExpeditionRules *given = &match->given_rules.expedition;
    Journey journey = state->journey;
    journey.stop++;
    journey.wounds = int_max(0, state->heart.health_max - state->heart.health -
                                    match->rules.expedition.rest_health);
    journey.lives_lost = (uint8_t)int_max(0, match->rules.player.lives - state->player.lives);
    Random random = random_stream(match->setup.seed, OFFER_STREAM + journey.stop);
    Offer offer = {0};
    uint32_t twists = all_of(given->twists, TWIST_MAX);
    for (int32_t i = 0; i < OFFERED_DESTINATIONS; i++) {
        journey.twist = twists != 0 ? (uint8_t)(1 + draw(&random, &twists)) : 0;
        offer.destinations[i] = (Destination){island_at(&match->given_rules, journey.stop, i),
                                              random_next(&random), journey};
    }
    uint32_t upgrades = all_of(given->upgrades, UPGRADE_MAX) & ~journey.upgrades;
    while (upgrades != 0 && offer.upgrade_count < OFFERED_UPGRADES) {
        offer.upgrades[offer.upgrade_count++] = draw(&random, &upgrades);
    }
    return offer;
}

Destination expedition_next(const Match *won) {
    Offer offer = expedition_offer(won);
    int32_t picked = won->state.choice - 1;
    if (picked < 0 || picked >= OFFERED_DESTINATIONS * int_max(offer.upgrade_count, 1)) {
        picked = 0;
    }
    Destination next = offer.destinations[picked % OFFERED_DESTINATIONS];
    if (offer.upgrade_count > 0) {
        next.journey.upgrades |= UINT32_C(1) << offer.upgrades[picked / OFFERED_DESTINATIONS];
    }
    return next;
}
