/* Another run's warden, kept in step with a match. It is only ever drawn. */
#pragma once

#include "app/speedrun/indexed_replay.h"
#include "save/progress.h"

/* All zero is none. */
typedef struct {
    IndexedReplay *indexed;
    RunName best_run; /* the file, when it is a personal best; empty for one that was picked */
    bool shown;
    Player player; /* while shown; its stamps are on the match's clock */
} Ghost;

/* Replaces the ghost. False, with the cause and no ghost, when the file cannot be read or its
 * islands are not those that `rules` make. */
bool ghost_open(Ghost *ghost, const char *path, const Rules *rules, Error *error);
void ghost_close(Ghost *ghost);

static inline bool ghost_was_picked(const Ghost *ghost) {
    return ghost->indexed && ghost->best_run.text[0] == '\0';
}

/* Whether there is a ghost, and it ran this match's course. */
bool ghost_suits(const Ghost *ghost, const Match *match);

/* Puts it where it was this long into the island. A campaign's ghost thus starts each island
 * level, and never leaves the picture for an island of its own. */
void ghost_follow(Ghost *ghost, const Match *match);
