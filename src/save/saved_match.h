/* The saved match is the one that Continue takes up. */
#pragma once

#include "save/runs.h"

/* Finds the newest unfinished run that was played in this home, and that no game has open. */
bool saved_match_find(const Path *home, Run *run);
