/* This module says whether a leaderboard can take a run as it is, and in which category. */
#pragma once

#include "match/ruleset.h"
#include "replay/verify.h"

/* Scripts depend on the names of these reasons. */
typedef enum {
    UNRANKED_DESYNC,
    UNRANKED_UNCHECKED,
    UNRANKED_INCOMPLETE,
    UNRANKED_UNOFFICIAL_RULES,
    UNRANKED_ASSISTED,
    UNRANKED_RESUMED,
    UNRANKED_PAUSE_BUFFERED,
    UNRANKED_UNFINISHED,
    UNRANKED_LOST,
    UNRANKED_PARTIAL_CAMPAIGN,
    UNRANKED_CUSTOM_SEED,
    UNRANKED_WRONG_DAY,
    UNRANKED_COUNT
} UnrankedReason;

extern const char *const UNRANKED_NAMES[UNRANKED_COUNT];

/* Runs of one category met the same rules, islands and waves, with the same help in aiming. */
typedef struct {
    char text[96];
} Category;

/* Returns a bit for each UnrankedReason that applies, so 0 is a ranked run. */
uint32_t ranking_reasons(const Replay *replay, const Verdict *verdict);

/* Returns text such as "classic island 2" or "herding campaign auto-aim". */
Category ranking_category(const Replay *replay);
