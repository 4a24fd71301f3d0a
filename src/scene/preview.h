/* A preview says what the picture tells of the player's next move. It is worked out once a frame.
 */
#pragma once

#include "match/match.h"

typedef enum {
    PREVIEW_NONE,
    PREVIEW_LINE,    /* The player walks, and sees only the fault. */
    PREVIEW_OUTLINE, /* The cut would take somebody, so the lost land has an outline too. */
    PREVIEW_FULL,    /* The player aims, and each plate of the cut has its pattern. */
} PreviewDetail;

/* In each mask, bit i is enemy i. */
typedef struct {
    PreviewDetail detail;
    PlateSet blamed; /* These plates would hold up land that the fault cuts off. */
    uint64_t caught;
    uint64_t escaping; /* These stand on lost land, but would get away. */
    uint64_t heavable; /* A heave would throw these. */
} Preview;

/* The match must be in play. `shows_aim` is scene_shows_aim. */
Preview preview_of(const Match *match, bool shows_aim);
