/* A game may be killed between any two steps of a save. Its claims say what is left to do. */
#pragma once

#include "save/progress_file.h"

/* Files and counts the runs that ended, and removes the copies that they replace. It changes
 * nothing if every game ended well. Returns true if `progress->known` may have gained. */
bool recover_runs(ProgressFile *progress);
