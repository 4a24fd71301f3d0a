/* Works out the checksums of a replay's frames, on as many cores as memory allows. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "render/replay_renderer.h"

/* Fills in the checksum of each tick in `list`, at the size of `lens`. If `stream` is not NULL the
 * frames' lines go to it as they are ready, and a failed write stops the work. */
bool hash_frames(ChecksumList *list, const Replay *replay, RenderOptions options, FILE *stream,
                 Desync *desync, Error *error);
