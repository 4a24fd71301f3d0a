/* This module computes the checksums of a replay's frames on several cores. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "render/replay_renderer.h"

/* All zero prints nothing, uses every core and shows its progress. */
typedef struct {
    /* Each frame's line is printed here when it is ready, and a failed write stops the work. */
    FILE *stream;
    /* A caller that runs several of these at once gives each its share of the cores. That caller
     * shows the progress too. */
    int32_t core_share;
} HashOptions;

/* Fills in the checksum of each tick in `list`. */
bool hash_frames(ChecksumList *list, const Replay *replay, RenderOptions options, HashOptions how,
                 Desync *desync, Error *error);
