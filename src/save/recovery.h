/* A game may be killed between any two steps of a save. Its claims say what is left to do. */
#pragma once

#include "save/run_writer.h"

/* Files and counts the runs that ended, and removes the copies that they replace. It changes
 * nothing if every game ended well. Returns true if the writer's progress may have gained. */
bool recover_runs(RunWriter *writer);
