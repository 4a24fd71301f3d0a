/* A bot's search for a place to gather a crowd: land that one cheap cut takes. Like a survey, it
 * looks in a few directions each tick. */
#pragma once

#include "match/match.h"

typedef struct Style Style;

/* A site with no land is none. */
typedef struct {
    PlateSet land;
    uint8_t lure_plate, stand; /* The bot plants on the first plate, and strikes from the second. */
    Direction facing;
    int32_t value;
} Site;

/* Returns the land that will stand in a few seconds, when what is due has grown back. */
PlateSet site_future_land(const Match *match);

/* Weighs the sites in one direction, and keeps in *best the better of them and itself. `steps`
 * count the way from the player, and `floor` comes from site_future_land. */
void site_consider(Site *best, const Match *match, const Style *style,
                   const uint8_t steps[PLATE_MAX], PlateSet floor, Direction facing);
