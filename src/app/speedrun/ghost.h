/* The warden of another run, kept in step with a match. A ghost is only drawn: it changes nothing.
 */
#pragma once

#include "app/speedrun/indexed_replay.h"
#include "save/progress.h"

/* All zero is no ghost. */
typedef struct {
    IndexedReplay *indexed;
    RunName best_run; /* This names a personal best's file. It is empty for a picked ghost. */
    bool shown;
    Player player; /* It is valid while `shown`, and its stamps are on the match's clock. */
} Ghost;

/* Replaces the ghost. If the file cannot be read, or `rules` make other islands than the file's,
 * it returns false with the cause and leaves no ghost. */
bool ghost_open(Ghost *ghost, const char *path, const Rules *rules, Error *error);
/* Does the second half of ghost_open, for a ghost whose replay has just been opened. */
bool ghost_check_rules(Ghost *ghost, const char *path, const Rules *rules, Error *error);
void ghost_close(Ghost *ghost);

/* True if there is a ghost, and it ran the same course as `setup`. */
bool ghost_suits(const Ghost *ghost, MatchSetup setup);

/* Puts the ghost where it was after the same time on this island. So a campaign's ghost starts each
 * island level with the player, and never leaves the picture for another island. */
void ghost_follow(Ghost *ghost, const Match *match);
