/* A replay as text, written whole or as it grows. */
#pragma once

#include "replay/replay.h"

/* Where the text goes. It arrives in whole lines. */
typedef struct {
    void (*append)(void *user, const char *bytes, size_t size);
    /* Throws away all that was appended; the whole text follows again. Needed only by a recorder
     * that is rewound, or that follows another run after its first tick. */
    void (*restart)(void *user);
    void *user;
} ReplaySink;

/* How far the text has got. All zero is the beginning. */
typedef struct {
    int32_t ticks, checks, notes;
    uint32_t sum;
    bool started, ended;
} ReplayWriter;

/* Appends what `replay` has gained since the last call. It must be a recorder's: a parsed one would
 * get a sound checksum that it may not have earned. */
void replay_write(ReplayWriter *writer, const Replay *replay, ReplaySink sink);
