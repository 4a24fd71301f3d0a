/* This module computes the checksums of a replay's frames on several cores. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "render/replay_renderer.h"

/* Fills in the checksum of each tick in `list`. If `stream` is not NULL, each frame's line is
 * printed there when it is ready, and a failed write stops the work. */
bool hash_frames(ChecksumList *list, const Replay *replay, RenderOptions options, FILE *stream,
                 Desync *desync, Error *error);
