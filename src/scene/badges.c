#include "scene/badges.h"

#include "match/enemies/enemy.h"
#include "match/lure.h"

/* Nearer to the lure than this many plates, an enemy is plainly in the crowd, and needs no spark.
 */
enum { CROWD_STEPS = 2, NO_BADGE = GLYPH_COUNT };

static bool follows_lure(const World *world, const Enemy *enemy) {
    const Lure *lure = &world->state->lure;
    if (!lure_is_lit(world->state) || lure->steps[enemy->plate] < CROWD_STEPS) {
        return false;
    }
    if (enemy->state == ENEMY_WALKING) {
        return !enemy->waits && enemy_is_lured(world->match, enemy);
    }
    int32_t delay = ticks_of_ms(enemy_rules(world->match, enemy)->follow_ms);
    return delay > 0 && enemy->state == ENEMY_ROOTED && enemy->since <= lure->since + delay;
}

static int32_t badge_of(const World *world, int32_t index) {
    const Enemy *enemy = &world->state->enemies[index];
    if (world->preview.escaping >> index & 1) {
        return GLYPH_ESCAPE;
    }
    if (enemy->state == ENEMY_DAZED) {
        int32_t spent = progress(world->state->now - enemy->since, enemy->until - enemy->since);
        return GLYPH_THREE_STARS - int_min(spent * 3 / WHOLE, 2);
    }
    return follows_lure(world, enemy) ? GLYPH_SPARK : NO_BADGE;
}

void badge_draw(World *world, int32_t index, const Figure *figure) {
    if (!figure) {
        const Enemy *enemy = &world->state->enemies[index];
        Point foot = world_pixel(world, world_ground(world, enemy->plate, enemy->position));
        foot.y += world->canvas.line * (2 + world_blink(world, 8));
        world_glyph(world, ITEM_BADGE + index, GLYPH_WARNING, foot);
        return;
    }
    int32_t badge = badge_of(world, index);
    if (badge != NO_BADGE) {
        Vec3 head = vec3_raised(figure->ground, figure->model->gait.height);
        world_glyph(world, ITEM_BADGE + index, (GlyphName)badge, world_pixel(world, head));
    }
}
