/* A scratch folder holds files that last only as long as one command. */
#pragma once

#include "os/path.h"

/* Makes a new, empty folder among the system's temporary files. */
bool scratch_folder_make(Path *folder, Error *error);

/* Removes the folder with all that it holds. Returns false if anything is left. */
bool scratch_folder_remove(const Path *folder);
