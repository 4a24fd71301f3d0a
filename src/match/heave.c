#include "match/heave.h"

#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/walk.h"

enum { HEAVE_TICKS = 26, LANDING_STEP = ONE_UNIT / 2 };

uint64_t heave_targets(const Match *match, Vec2 position, Direction facing) {
    Vec2 centre = walk_ahead(position, direction_angle(facing), HEAVE_AHEAD);
    uint64_t targets = 0;
    for (int32_t i = 0; match->rules.player.heave_cm > 0 && i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        if (enemy_is_aboard(enemy) && enemy->state != ENEMY_CLIMBING && !ability_of(enemy)->roots &&
            walk_within(enemy->position, centre, HEAVE_RADIUS)) {
            targets |= UINT64_C(1) << i;
        }
    }
    return targets;
}

Vec2 heave_landing(const Match *match, const Enemy *enemy, Direction facing) {
    PlateSet floor = walk_floor(&match->state.ground);
    Angle heading = direction_angle(facing);
    for (fix16_t length = length_of_cm(match->rules.player.heave_cm); length > 0;
         length -= LANDING_STEP) {
        Vec2 point = walk_ahead(enemy->position, heading, length);
        Vec2 toes = walk_ahead(point, heading, LANDING_STEP);
        if (walk_plate_at(&match->island, floor, point) != PLATE_NONE &&
            walk_plate_at(&match->island, floor, toes) != PLATE_NONE &&
            !walk_within(point, (Vec2){0, 0}, STONE_CLEARANCE)) {
            return point;
        }
    }
    return enemy->position;
}

bool heave(Match *match) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    uint64_t targets = heave_targets(match, player->position, player->facing);
    if (targets == 0) {
        return false;
    }
    for (uint64_t left = targets; left != 0; left &= left - 1) {
        Enemy *enemy = &state->enemies[__builtin_ctzll(left)];
        Vec2 landing = heave_landing(match, enemy, player->facing);
        int32_t plate = island_plate_at(&match->island, landing);
        enemy_enter(state, enemy, ENEMY_AIRBORNE, HEAVE_TICKS);
        enemy->act = ACT_HEAVED;
        enemy->from = enemy->position;
        enemy->position = landing;
        enemy->plate = plate == PLATE_NONE ? enemy->plate : (uint8_t)plate;
    }
    player->raised_at = state->now;
    player->raise_ready = state->now + ticks_of_ms(match->rules.player.heave_cooldown_ms);
    event_add(state, EVENT_HEAVE, __builtin_popcountll(targets),
              walk_ahead(player->position, direction_angle(player->facing), HEAVE_AHEAD));
    return true;
}
