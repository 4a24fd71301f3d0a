/* Save states hold a bot's plan and its survey. */
#include "bot/bot.h"

enum { VALUE_MAX = 1 << 24 };

static void serialize_plates(PlateSet *set, const Island *island, Serializer *io) {
    SERIALIZE_WIDE(io, set->low);
    SERIALIZE_WIDE(io, set->high);
    serialize_require(io, !plates_any(plates_minus(*set, island->all)));
}

static void serialize_plan(Plan *plan, const Island *island, Serializer *io) {
    SERIALIZE(io, plan->kind, PLAN_NONE, PLAN_BAIT);
    SERIALIZE(io, plan->plate, 0, island->plate_count - 1);
    SERIALIZE(io, plan->facing, 0, DIRECTION_COUNT - 1);
    SERIALIZE(io, plan->plates, 0, PLATE_MAX);
    SERIALIZE(io, plan->value, -VALUE_MAX, VALUE_MAX);
    SERIALIZE_WIDE(io, plan->enemies);
    serialize_require(io, plan->enemies >> ENEMY_MAX == 0 &&
                              (plan->enemies || plan->kind != PLAN_BAIT));
}

static void serialize_survey(Survey *survey, const Island *island, Serializer *io) {
    serialize_plates(&survey->stands, island, io);
    serialize_bytes(io, survey->steps, sizeof survey->steps);
    SERIALIZE(io, survey->spare, -2 * PLATE_MAX, 2 * PLATE_MAX);
    SERIALIZE(io, survey->looked, 0, DIRECTION_COUNT);
    serialize_plan(&survey->best, island, io);
    SERIALIZE(io, survey->target_count, 0, ENEMY_MAX);
    for (Target *target = survey->targets; target < survey->targets + survey->target_count;
         target++) {
        SERIALIZE(io, target->slot, 0, ENEMY_MAX - 1);
        SERIALIZE(io, target->plate, 0, island->plate_count - 1);
        SERIALIZE(io, target->worth, 0, VALUE_MAX / ENEMY_MAX);
        SERIALIZE(io, target->wait, 0, VALUE_MAX);
    }
}

static void serialize_site(Site *site, const Island *island, Serializer *io) {
    if (!serialize_has(io, 2)) {
        *site = (Site){0};
        return;
    }
    serialize_plates(&site->land, island, io);
    SERIALIZE(io, site->lure_plate, 0, island->plate_count - 1);
    SERIALIZE(io, site->stand, 0, island->plate_count - 1);
    SERIALIZE(io, site->facing, 0, DIRECTION_COUNT - 1);
    SERIALIZE(io, site->value, -VALUE_MAX, VALUE_MAX);
}

void bot_serialize(Bot *bot, const Match *match, Serializer *io) {
    const Island *island = &match->island;
    SERIALIZE(io, bot->skill, 0, SKILL_COUNT - 1);
    SERIALIZE_BITS(io, bot->random.state);
    SERIALIZE_FLAG(io, bot->surveying);
    SERIALIZE(io, bot->survey_at, 0, SERIALIZE_TICKS_MAX);
    serialize_plan(&bot->plan, island, io);
    SERIALIZE(io, bot->acts_at, 0, SERIALIZE_TICKS_MAX);
    SERIALIZE(io, bot->error, -DIRECTION_COUNT, DIRECTION_COUNT);
    serialize_bytes(io, bot->steps, sizeof bot->steps);
    SERIALIZE(io, bot->goal, PLATE_NONE, island->plate_count - 1);
    serialize_plates(&bot->floor, island, io);
    serialize_survey(&bot->survey, island, io);
    serialize_site(&bot->survey.site, island, io);
    serialize_site(&bot->site, island, io);
}
