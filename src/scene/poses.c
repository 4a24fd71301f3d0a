/* How each figure stands and moves, from the tick stamps in the state. */
#include "match/enemies/enemy.h"
#include "scene/figure.h"
#include "scene/marks.h"
#include "scene/signs.h"

enum {
    CLIMB_DEPTH = 3 * METRE,
    SUNK_FROM_VIEW = CM(70), /* standing land may hide a rider that has dropped this far */
    LEAST_SHADOW = CM(50),   /* for an enemy in the air, even one with none on the ground */
    SLAM_TICKS = 14,
    RETURN_TICKS = 20,
    HURT_TICKS = 24,
};

static int32_t stride(int32_t step) {
    return swing((step & 7) * ANGLE_EIGHTH, WHOLE);
}

/* Arms up and hopping, for as long as there is ground to hop on. */
static void ride_down(const World *world, Figure *figure, int32_t plate) {
    const Fall *fall = land_fall(world->land, plate);
    figure->aboard = true;
    figure->ground.y = world->terrain->slabs[plate].centre.y;
    figure->hidden =
        fall && transform_point(&fall->move, figure->ground).y < figure->ground.y - SUNK_FROM_VIEW;
    figure->amounts[MOTION_WIND] = WHOLE;
    figure->amounts[MOTION_GAIT] = stride(world->state->now >> 1);
}

static int32_t standing_plate(const World *world, Vec2 point) {
    int32_t plate = island_plate_at(world->island, point);
    return plate != PLATE_NONE && plates_has(world->land->solid, plate) ? plate : PLATE_NONE;
}

static void pose_player_deed(const World *world, const Player *player, Figure *figure) {
    const MatchState *state = world->state;
    int32_t time = progress(state->now - player->since, player->until - player->since);
    int32_t since_slam =
        int_min(world_since(world, player->struck_at), world_since(world, player->raised_at));
    switch (player->state) {
    case PLAYER_AIMING:
        figure->amounts[MOTION_WIND] = WHOLE * 5 / 8;
        break;
    case PLAYER_STRIKING:
        figure->amounts[MOTION_WIND] = WHOLE;
        figure->lift = mix(0, CM(80), arch(time * 3 / 4));
        break;
    case PLAYER_DASHING:
        figure->lean = 35 * DEGREE;
        figure->lift = mix(0, CM(50), arch(time));
        figure->amounts[MOTION_GAIT] = WHOLE;
        break;
    case PLAYER_SHOVED:
        figure->lean = player->health > 0 ? -25 * DEGREE : -85 * DEGREE;
        break;
    default:
        if (since_slam < SLAM_TICKS) {
            figure->amounts[MOTION_ACT] = WHOLE - ease_in(progress(since_slam, SLAM_TICKS));
        } else if (state->phase == PHASE_VICTORY) {
            figure->amounts[MOTION_WIND] = WHOLE * 3 / 4;
            figure->lift = int_abs(swing((state->now & 31) << 10, CM(70)));
        } else if (player->moving) {
            figure->amounts[MOTION_GAIT] = stride(state->now >> 1);
            figure->lean = 8 * DEGREE;
        }
    }
}

bool figure_of_player(const World *world, const Player *player, Figure *figure) {
    *figure = (Figure){.model = &world->models->player,
                       .item = ITEM_PLAYER,
                       .plate = standing_plate(world, player->position),
                       .ground = world_ground(world, player->plate, player->position),
                       .girth = signs_ring_player(world) ? 0 : CM(55),
                       .size = WHOLE * 5 / 4,
                       .facing = direction_angle(player->facing)};
    if (player->state == PLAYER_FALLING) {
        figure->plate = player->plate;
        ride_down(world, figure, player->plate);
        return land_fall(world->land, player->plate) != NULL;
    }
    figure->over_land = signs_ring_player(world);
    pose_player_deed(world, player, figure);
    int32_t returning = WHOLE - progress(world_since(world, player->returned_at), RETURN_TICKS);
    figure->lift += mix(0, 8 * METRE, ease_in(returning));
    if (world_since(world, player->hurt_at) < HURT_TICKS && world_blink(world, 4)) {
        figure->tint = COLOUR_DANGER;
        figure->tint_amount = WHOLE * 5 / 8;
    }
    return true;
}

/* Up the cliff for most of the time, then over the lip. */
static void pose_climb(const Enemy *enemy, int32_t time, Figure *figure) {
    int32_t up = progress(time, WHOLE * 2 / 3);
    int32_t over = progress(time - WHOLE * 2 / 3, WHOLE / 3);
    figure->ground = vec3_mix(vec3_at(enemy->from, figure->ground.y), figure->ground, over);
    figure->lift = mix(-CLIMB_DEPTH, 0, ease_out(up)) + mix(0, CM(60), arch(over));
    figure->size = mix(figure->size / 3, figure->size, ease_out(progress(time, WHOLE / 4)));
    figure->plate = PLATE_NONE;
    figure->hidden = over == 0;
}

static void pose_flight(const World *world, const Enemy *enemy, int32_t time, Figure *figure) {
    Vec3 from = vec3_at(enemy->from, figure->ground.y);
    Vec3 way = vec3_sub(figure->ground, from);
    figure->ground = vec3_mix(from, figure->ground, time);
    int32_t height = METRE + (int_abs(way.x) + int_abs(way.z)) / 4;
    figure->lift = mix(0, int_min(height, 3 * METRE), arch(time)); /* It stays below the HUD. */
    figure->plate = standing_plate(world, (Vec2){figure->ground.x * 256, figure->ground.z * 256});
    figure->girth = int_max(figure->girth, LEAST_SHADOW);
    figure->amounts[MOTION_ACT] = WHOLE;
    if (enemy->act == ACT_HEAVED) {
        figure->lean = -time * WHOLE; /* One whole turn, head over heels. */
    } else if (!ability_of(enemy)->strides) {
        figure->lean = mix(-25 * DEGREE, 25 * DEGREE, time);
    }
}

/* From the side, horns, ears and slabs all look alike, so an enemy keeps its front or its back to
 * the viewer. One that roots has no back. */
static int32_t shown_facing(const Enemy *enemy) {
    if (ability_of(enemy)->roots) {
        return ANGLE_QUARTER;
    }
    if (enemy->act == ACT_CHARGE || enemy->act == ACT_BLOW) {
        return enemy->facing;
    }
    int32_t from_back = angle_turn(ANGLE_HALF + ANGLE_QUARTER, enemy->facing);
    if (int_abs(from_back) < 60 * DEGREE) {
        return ANGLE_HALF + ANGLE_QUARTER + from_back / 2;
    }
    return ANGLE_QUARTER + angle_turn(ANGLE_QUARTER, enemy->facing) / 3;
}

bool figure_of_enemy(const World *world, int32_t index, Figure *figure) {
    const MatchState *state = world->state;
    const Enemy *enemy = &state->enemies[index];
    if (enemy->state == ENEMY_ABSENT || enemy->state == ENEMY_WARNED) {
        return false;
    }
    const Model *model = &world->models->enemies[enemy->kind];
    *figure = (Figure){.model = model,
                       .item = ITEM_ENEMY + index,
                       .plate = enemy->plate,
                       .ground = world_ground(world, enemy->plate, enemy->position),
                       .girth = model->gait.girth,
                       .size = WHOLE * 9 / 8,
                       .facing = shown_facing(enemy),
                       .haloed = world->preview.caught >> index & 1,
                       .in_reach = world->preview.heavable >> index & 1};
    bool foot = ability_of(enemy)->strides;
    int32_t step = (state->now + index * 5) >> model->gait.step_bits;
    int32_t time = enemy->state == ENEMY_WALKING
                       ? 0
                       : progress(state->now - enemy->since, enemy->until - enemy->since);
    switch (enemy->state) {
    case ENEMY_CLIMBING:
        figure->amounts[MOTION_GAIT] = stride(step * 2);
        pose_climb(enemy, time, figure);
        break;
    case ENEMY_WINDING:
        figure->amounts[MOTION_WIND] = ease_out(time);
        figure->lift = foot ? mix(0, METRE, arch(time)) : 0;
        figure->tint = PAPER;
        figure->tint_amount = world_blink(world, 4) ? WHOLE * 3 / 8 : 0;
        break;
    case ENEMY_ACTING:
        figure->amounts[MOTION_ACT] = WHOLE - ease_in(time);
        break;
    case ENEMY_AIRBORNE:
        pose_flight(world, enemy, time, figure);
        break;
    case ENEMY_FALLING:
        ride_down(world, figure, enemy->plate);
        break;
    case ENEMY_FREE:
        if (!foot) {
            figure->lift = CM(50) + swing((step & 7) * ANGLE_EIGHTH, CM(15));
            figure->girth /= 2;
        }
        break;
    case ENEMY_CHARGING:
        figure->amounts[MOTION_GAIT] = stride(state->now >> 1);
        figure->lean = 30 * DEGREE;
        break;
    case ENEMY_DAZED:
        figure->lean = -30 * DEGREE;
        figure->facing += state->now & 16 ? 12 * DEGREE : -12 * DEGREE;
        break;
    default:
        if (enemy->waits) {
            figure->lean =
                enemy_is_lured(world->match, enemy) ? -12 * DEGREE : 0; /* It looks up. */
        } else if (enemy->moving || (enemy->state == ENEMY_ROOTED && !foot)) {
            figure->amounts[MOTION_GAIT] = stride(step);
            figure->lift = int_abs(swing((step & 7) * ANGLE_EIGHTH / 2, model->gait.hop));
        }
    }
    bool loose = figure->hidden || enemy->state == ENEMY_AIRBORNE;
    if (ability_of(enemy)->roots &&
        (enemy->state == ENEMY_FREE || figure->aboard || (loose && !foot))) {
        figure->model = &world->models->uprooted[enemy->kind];
    }
    return !figure->aboard || land_fall(world->land, enemy->plate) != NULL;
}

void figure_of_heart(const World *world, Figure *figure) {
    const MatchState *state = world->state;
    const Heart *heart = &state->heart;
    int32_t health = progress(heart->health, heart->health_max);
    int32_t step = (state->now >> 3) & 0xFFFF;
    *figure = (Figure){.model = &world->models->heart,
                       .item = ITEM_HEART,
                       .plate = PLATE_NONE,
                       .ground = {0, world->terrain->slabs[PLATE_HEART].centre.y, 0},
                       .size = mix(WHOLE * 3 / 4, WHOLE, health),
                       .facing = step * 0x800,
                       .amounts = {swing(step * 0x1000, WHOLE)},
                       .tint = COLOUR_HEX(0x584860),
                       .tint_amount = heart->health > 0 ? (WHOLE - health) / 4 : WHOLE * 3 / 4};
    bool hurt = world_since(world, heart->hurt_at) < HURT_TICKS && world_blink(world, 4);
    if (hurt || (heart->starving && world_blink(world, 16))) {
        figure->tint = COLOUR_DANGER;
        figure->tint_amount = WHOLE / 2;
    } else if (world_since(world, heart->healed_at) < HURT_TICKS) {
        figure->tint = PAPER;
        figure->tint_amount = WHOLE / 2;
    }
}

void figure_make_ghost(Figure *figure) {
    figure->item = ITEM_GHOST;
    figure->girth = 0;
    figure->over_land = false;
    figure->see_through = true;
}
