#include "scene/order.h"

#include "scene/badges.h"
#include "scene/colossus.h"
#include "scene/effects.h"
#include "scene/figure.h"
#include "scene/marks.h"
#include "scene/plates.h"
#include "scene/signs.h"
#include "scene/sky.h"
#include "scene/threats.h"

enum {
    FIGURE_MAX = ENEMY_MAX + 4, /* the player, a ghost, the heart and the colossus too */
};

/* A figure, or the dust of a plate when `figure` is NULL. */
typedef struct {
    int32_t distance;
    const Figure *figure;
    int32_t plate;
} Entry;

/* Far to near; ties stay in the order that they came. */
typedef struct {
    int32_t count;
    Entry entries[FIGURE_MAX + PLATE_MAX];
} Queue;

static void queue_add(Queue *queue, Entry entry) {
    int32_t at = queue->count++;
    for (; at > 0 && queue->entries[at - 1].distance < entry.distance; at--) {
        queue->entries[at] = queue->entries[at - 1];
    }
    queue->entries[at] = entry;
}

void order_reset(Order *order) {
    for (int32_t i = 0; i < PLATE_MAX; i++) {
        order->plates[i] = (uint8_t)i;
    }
}

static void sort_plates(Order *order, const int32_t *distances, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        uint8_t plate = order->plates[i];
        int32_t at = i;
        for (; at > 0; at--) {
            uint8_t before = order->plates[at - 1];
            if (distances[before] > distances[plate] ||
                (distances[before] == distances[plate] && before < plate)) {
                break;
            }
            order->plates[at] = before;
        }
        order->plates[at] = plate;
    }
}

static int32_t gather_figures(const World *world, Figure *figures) {
    int32_t count = 1;
    figure_of_heart(world, &figures[0]);
    if (world->view->ghost && figure_of_player(world, world->view->ghost, &figures[count])) {
        figure_make_ghost(&figures[count++]);
    }
    if (world->colossus->leg_count > 0) {
        figures[count++] = world->colossus->body;
    }
    count += figure_of_player(world, &world->state->player, &figures[count]);
    for (int32_t i = 0; i < world->state->enemy_slots; i++) {
        count += figure_of_enemy(world, i, &figures[count]);
    }
    return count;
}

/* A rider comes after the plates of its own chunk that its feet could touch. */
static int32_t rider_distance(const World *world, const Figure *figure) {
    const Land *land = world->land;
    PlateSet near = plates_and(world->island->neighbours[figure->plate],
                               land_fall(land, figure->plate)->plates);
    int32_t distance = land->distances[figure->plate];
    while (plates_any(near)) {
        distance = int_min(distance, land->distances[plates_take(&near)]);
    }
    return distance - 1;
}

static void draw_entry(World *world, const Entry *entry) {
    if (entry->figure && entry->figure->item == ITEM_COLOSSUS) {
        colossus_draw(world);
    } else if (entry->figure) {
        figure_draw(world, entry->figure);
    } else {
        effects_draw_dust(world, entry->plate);
    }
}

static void draw_land(Order *order, World *world, const Queue *hidden) {
    const Land *land = world->land;
    PlateSet shown = plates_or(plates_or(land->solid, land->passing), land->falling);
    sort_plates(order, land->distances, world->island->plate_count);
    int32_t next = 0;
    for (int32_t i = 0; i < world->island->plate_count; i++) {
        int32_t plate = order->plates[i];
        while (next < hidden->count && hidden->entries[next].distance > land->distances[plate]) {
            draw_entry(world, &hidden->entries[next++]);
        }
        if (plates_has(shown, plate)) {
            plate_draw(world, plate);
        }
    }
    while (next < hidden->count) {
        draw_entry(world, &hidden->entries[next++]);
    }
}

static void draw_badges(World *world, const Figure *figures, int32_t count) {
    for (int32_t i = 0; i < world->state->enemy_slots; i++) {
        if (world->state->enemies[i].state == ENEMY_WARNED) {
            badge_draw(world, i, NULL);
        }
    }
    for (const Figure *figure = figures; figure < figures + count; figure++) {
        if (figure->item >= ITEM_ENEMY && figure->item < ITEM_ENEMY + ENEMY_MAX) {
            badge_draw(world, figure->item - ITEM_ENEMY, figure);
        }
    }
}

void order_draw(Order *order, World *world) {
    Vec3 eye = world->land->eye;
    Figure figures[FIGURE_MAX];
    int32_t figure_count = gather_figures(world, figures);
    Queue in_view;
    in_view.count = 0;
    for (int32_t i = 0; i < figure_count; i++) {
        /* Those in front keep the order of gather_figures, in which the player is last. */
        int32_t distance = figures[i].in_front ? -1 : land_distance(eye, figures[i].ground);
        queue_add(&in_view, (Entry){distance, &figures[i], 0});
    }
    /* Taken in this order, riders of one plate are far to near among themselves too. */
    Queue hidden;
    hidden.count = 0;
    for (int32_t i = 0; i < in_view.count; i++) {
        Entry entry = in_view.entries[i];
        if (entry.figure->hidden) {
            entry.distance =
                entry.figure->aboard ? rider_distance(world, entry.figure) : entry.distance;
            queue_add(&hidden, entry);
        }
    }
    for (PlateSet left = effects_dusty(world); plates_any(left);) {
        int32_t plate = plates_take(&left);
        Vec3 centre = world->terrain->slabs[plate].centre;
        queue_add(&in_view, (Entry){land_distance(eye, centre), NULL, plate});
    }

    sky_draw(world);
    draw_land(order, world, &hidden);
    marks_draw(world);
    for (int32_t i = 0; i < world->island->plate_count; i++) {
        if (plates_has(world->land->solid, order->plates[i])) {
            plate_draw_props(world, order->plates[i]);
        }
    }
    threats_draw(world);
    signs_draw_ground(world);
    for (int32_t i = 0; i < in_view.count; i++) {
        const Entry *entry = &in_view.entries[i];
        if (!entry->figure || !entry->figure->hidden) {
            draw_entry(world, entry);
        }
    }
    effects_draw_motes(world);
    if (!world->view->showcase) {
        draw_badges(world, figures, figure_count);
    }
    signs_draw_over(world);
}
