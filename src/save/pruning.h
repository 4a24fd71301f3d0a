/* These functions move runs between folders. Call them with the journal's lock. */
#pragma once

#include "save/runs.h"

/* Moves a run that no game has open. It is then no longer a saved match. */
bool move_run(const Path *home, const Run *run, RunFolder folder, Error *error);

/* Takes the oldest runs out of FOLDER_RECENT. Only attempts that were given up are deleted. */
void prune_recent_runs(const Path *home, const Progress *progress);
