/* The writer turns a replay into text, either all at once or as the replay grows. */
#pragma once

#include "replay/replay.h"

/* A sink receives the text, in whole lines. */
typedef struct {
    void (*append)(void *user, const char *bytes, size_t size);
    /* Throws away all that was appended, and the whole text then follows again. A recorder needs
     * this only if it is rewound, or if it follows another run after its first tick. */
    void (*restart)(void *user);
    void *user;
} ReplaySink;

/* This says how much has been written. Start with all zeros. */
typedef struct {
    int32_t ticks, checks, notes;
    uint32_t sum;
    bool started, ended;
} ReplayWriter;

/* Appends what `replay` has gained since the last call. The replay must come from a recorder,
 * because a parsed one would get a valid checksum that it may not have earned. */
void replay_write(ReplayWriter *writer, const Replay *replay, ReplaySink sink);
