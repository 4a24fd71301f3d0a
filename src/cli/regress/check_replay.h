/* This module holds one replay against its baseline. Several threads may use it at once. */
#pragma once

#include "cli/regress/finding.h"

typedef struct {
    const char *folder;
    const char *report; /* Pictures go into this folder, unless it is NULL. */
    bool update;
    RenderOptions render;
    bool size_given;    /* Otherwise a replay is drawn at the size of its baseline. */
    int32_t core_share; /* Each replay may use this many cores. */
} RegressOptions;

/* Fills in a finding that has only its `file`. `place` is its index in the report. */
void check_replay(Finding *finding, int32_t place, const RegressOptions *options);
