/* This mailbox carries warnings from any thread to the player. Each kind is given once. */
#pragma once

#include "base/error.h"

#include <pthread.h>

typedef enum {
    WARNING_SETTINGS,
    WARNING_PROGRESS,
    WARNING_UNSAVED, /* Something could not be written in the game's own folders. */
    WARNING_COPY,
    WARNING_COUNT
} Warning;

typedef struct {
    pthread_mutex_t lock;
    Error messages[WARNING_COUNT];
    bool taken[WARNING_COUNT];
} Warnings;

void warnings_start(Warnings *warnings);
void warnings_stop(Warnings *warnings);

/* The message is "outcome: cause". */
void warnings_add(Warnings *warnings, Warning kind, const char *outcome, const Error *cause);

/* Adds a warning of the kind WARNING_UNSAVED. */
void warnings_unsaved(Warnings *warnings, const Error *cause);

bool warnings_take(Warnings *warnings, Error *warning);
