/* A bot's mind, for save states. */
#include "bot/bot.h"

enum { VALUE_MAX = 1 << 24 };

static void pack_plates(PlateSet *set, const Island *island, Packer *packer) {
    PACK_WIDE(packer, set->low);
    PACK_WIDE(packer, set->high);
    pack_require(packer, !plates_any(plates_minus(*set, island->all)));
}

static void pack_plan(Plan *plan, const Island *island, Packer *packer) {
    PACK(packer, plan->kind, PLAN_NONE, PLAN_BAIT);
    PACK(packer, plan->plate, 0, island->plate_count - 1);
    PACK(packer, plan->facing, 0, DIRECTION_COUNT - 1);
    PACK(packer, plan->plates, 0, PLATE_MAX);
    PACK(packer, plan->value, -VALUE_MAX, VALUE_MAX);
    PACK_WIDE(packer, plan->enemies);
    pack_require(packer,
                 plan->enemies >> ENEMY_MAX == 0 && (plan->enemies || plan->kind != PLAN_BAIT));
}

static void pack_survey(Survey *survey, const Island *island, Packer *packer) {
    pack_plates(&survey->stands, island, packer);
    pack_bytes(packer, survey->steps, sizeof survey->steps);
    PACK(packer, survey->spare, -2 * PLATE_MAX, 2 * PLATE_MAX);
    PACK(packer, survey->looked, 0, DIRECTION_COUNT);
    pack_plan(&survey->best, island, packer);
    PACK(packer, survey->target_count, 0, ENEMY_MAX);
    for (Target *target = survey->targets; target < survey->targets + survey->target_count;
         target++) {
        PACK(packer, target->slot, 0, ENEMY_MAX - 1);
        PACK(packer, target->plate, 0, island->plate_count - 1);
        PACK(packer, target->worth, 0, VALUE_MAX / ENEMY_MAX);
        PACK(packer, target->wait, 0, VALUE_MAX);
    }
}

void bot_pack(Bot *bot, const Match *match, Packer *packer) {
    const Island *island = &match->island;
    PACK(packer, bot->skill, 0, SKILL_COUNT - 1);
    PACK_BITS(packer, bot->random.state);
    PACK_FLAG(packer, bot->surveying);
    PACK(packer, bot->survey_at, 0, PACK_TICKS_MAX);
    pack_plan(&bot->plan, island, packer);
    PACK(packer, bot->acts_at, 0, PACK_TICKS_MAX);
    PACK(packer, bot->error, -DIRECTION_COUNT, DIRECTION_COUNT);
    pack_bytes(packer, bot->steps, sizeof bot->steps);
    PACK(packer, bot->goal, PLATE_NONE, island->plate_count - 1);
    pack_plates(&bot->floor, island, packer);
    pack_survey(&bot->survey, island, packer);
}
