/* The colossus is one body over all the enemies that stride. The rules know only its feet, so the
 * body's place and pose follow from theirs. */
#pragma once

#include "scene/figure.h"

enum { STAMP_TICKS = 24 }; /* The ground bursts for this long under a foot. */

struct Colossus {
    int32_t leg_count; /* There is no colossus while this is 0. */
    bool stuck;        /* No foot is an anchor between the next two stamps. */
    Stamp stuck_since, stuck_until;
    Figure body;
    struct {
        Vec3 hip, knee, ankle;
    } legs[LEG_MAX];
};

void colossus_pose(const World *world, Colossus *colossus);

/* Draws the legs and the body. Each foot is an enemy's figure. */
void colossus_draw(World *world);
