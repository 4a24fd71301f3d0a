/* The journal lets several games share one folder, and lets the next game finish what a killed game
 * began. It is the folder `journal` in the player's home, and holds:
 *
 *     lock             A game locks this to change the home. Its text is the last run number.
 *     RUN.fwr.claim    A run that was begun here, and has not yet ended and been counted. The game
 *                      that records the run keeps this locked. Its lines are notes.
 *     first-run-N      Runs before number N were played before the player started afresh.
 *
 * The system releases a lock when its game ends, however it ends. Hold the journal's lock to open,
 * drop or read a claim. */
#pragma once

#include "save/runs.h"

#include <stdio.h>

/* Waits for the lock. Returns NULL if the journal cannot be written, which the rest accept. */
FILE *journal_lock(const Path *home);
void journal_unlock(FILE *lock);

/* Returns 0 if no number is known. */
int32_t journal_last_number(FILE *lock);
void journal_set_last_number(FILE *lock, int32_t number);

/* Returns 0 until this version of the game has saved progress. */
int32_t journal_first_run(const Path *home);

/* Setting only ever raises the number, and lowering only ever lowers it. */
bool journal_set_first_run(const Path *home, int32_t number, Error *error);
bool journal_lower_first_run(const Path *home, int32_t number, Error *error);

/* Lists the runs that have claims, by the names that they have in FOLDER_RECENT until they end. */
RunList journal_claims(const Path *home);

typedef struct {
    FILE *stream; /* This is NULL unless the claim is held. */
    Path path;
} Claim;

typedef enum { CLAIM_HELD, CLAIM_BUSY, CLAIM_FAILED } ClaimResult;

typedef struct {
    bool due;     /* The run may have earned something that the progress files lack. */
    Run replaced; /* The run goes on from this one, if its number is not 0. */
} ClaimNotes;

bool claim_exists(const Path *home, const Run *run);

/* Makes the claim if there is none. CLAIM_BUSY means that a running game holds it. */
ClaimResult claim_take(Claim *claim, const Path *home, const Run *run, Error *error);

/* Both accept a claim that is not held. Releasing leaves the file, and dropping removes it. */
void claim_release(Claim *claim);
void claim_drop(Claim *claim);

/* Each adds a note to a claim that is held, and waits for the disk. */
bool claim_note_due(const Claim *claim, bool due, Error *error);
bool claim_note_replaced(const Claim *claim, const Run *replaced, Error *error);

ClaimNotes claim_notes(const Claim *claim);
