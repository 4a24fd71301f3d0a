/* Plates crack, open, break away, close and grow back. */
#pragma once

#include "match/match.h"

void ground_start(Match *match);
void ground_tick(Match *match);

/* Brings the parts of Ground that follow from its plates up to date. */
void ground_recount(Match *match);

/* Cracks the standing plates of `plates`, except the heart. They open a moment later. */
void ground_crack(Match *match, PlateSet plates);

/* Makes plates that have just cracked fall, instead of opening. Brittle ones do so anyway. */
void ground_shake(Match *match, PlateSet plates);

/* Makes an open or gone plate intact, which may join a chunk to the island again. */
void ground_raise(Match *match, int32_t plate);

/* Lets plates regrow, as far as the bank allows. */
void ground_add_growth(Match *match, int32_t plates);

/* Starts the fall of whatever has no anchor, and saves whatever has found one. */
void ground_settle(Match *match);

/* Returns the heart, and the plates of the enemies that will be rooted at `when`. */
PlateSet ground_anchors(const Match *match, Stamp when);

/* Returns the plates of `standing` that hang on an anchor at `when`. The legs of a colossus join
 * the land under its feet, as a path of plates would. */
PlateSet ground_held(const Match *match, PlateSet standing, Stamp when);

/* The pieces of a forked cut must fall together, as one catch. So all are heavy, and hold equally.
 */
static inline bool ground_is_heavy(const Rules *rules, PlateSet chunk) {
    return rules->cut.forks || plates_count(chunk) > rules->ground.light_plates;
}

/* Returns when a heavy chunk that is loose at `when` will fall, unless it is joined again. */
Stamp ground_deadline(const Match *match, PlateSet chunk, Stamp when);

/* No land that a strike cuts off still holds this long after the strike. */
int32_t ground_longest_hold_ms(const GroundRules *rules);

/* Returns the heavy chunks that are likely to fall, because their chasm outlasts their hold. */
PlateSet ground_doomed(const Match *match);

/* From the wind-up until the chasm opens, nothing closes or regrows by itself, so that a strike
 * does what its preview showed. */
static inline bool ground_is_braced(const MatchState *state) {
    return state->player.state == PLAYER_STRIKING || plates_any(state->ground.cracking);
}

/* Returns the mean of the sites of `set`, which must not be empty. */
Vec2 ground_centre(const Island *island, PlateSet set);
