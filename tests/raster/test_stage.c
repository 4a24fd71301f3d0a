/* Whatever happens to the items, the stage's frame equals plain painting of all of them. */
#include "raster/checksum.h"
#include "raster/rect.h"
#include "raster/stage.h"
#include "support/reference_raster.h"
#include "support/test.h"

#include <string.h>

enum { WIDTH = 240, HEIGHT = 160, ITEM_COUNT = 60, SKY = ITEM_COUNT };

static const uint16_t GLYPHS[] = {0x0FF0, 0x8181, 0x0001, 0x0000, 0x7E7E, 0x0018, 0xFFFF, 0x0240};

/* An item's shapes follow from its cache key alone. */
typedef struct {
    uint32_t seed;
    int32_t x, y;
    int32_t shape_count;
    int32_t odd_one; /* this shape has another colour */
} Key;

typedef struct {
    int32_t id;
    Layer layer;
    bool shown, unnamed_key;
    Key key;
} Thing;

typedef struct {
    Stage *stage;
    Frame frame, plain, before;
    Thing things[ITEM_COUNT];
    StageOptions options;
    Random random;
    int32_t asked; /* items whose shapes the stage wanted in the last frame */
} Show;

/* Paints the key's shapes plainly, and gives them to `stage` unless it is NULL. */
static void draw_key(const Key *key, const Canvas *canvas, Stage *stage) {
    Random random = {key->seed};
    Rect near = {key->x, key->y, key->x + 4, key->y + 4};
    for (int32_t i = 0; i < key->shape_count; i++) {
        Colour colour = (Colour)(random_next(&random) + (i == key->odd_one));
        Point corners[RASTER_CORNER_MAX];
        int32_t count = reference_random_polygon(&random, near, corners);
        int32_t kind = random_between(&random, 0, 7);
        Pattern pattern = kind == 2 ? key->seed * UINT64_C(0x9E3779B97F4A7C15) : UINT64_MAX;
        Rect rect = {key->x - i, key->y + i, key->x + count, key->y + 2 * count};
        if (kind == 0) {
            raster_rect(canvas, rect, colour);
        } else if (kind == 1) {
            raster_bitmap(canvas, rect.left, rect.top, GLYPHS + i % 3, 5, 1 + count % 2, colour);
        } else {
            raster_stencilled(canvas, corners, count, colour, pattern);
        }
        if (!stage) {
            continue;
        }
        if (kind == 0) {
            stage_rect(stage, rect, colour);
        } else if (kind == 1) {
            stage_bitmap(stage, rect.left, rect.top, GLYPHS + i % 3, 5, 1 + count % 2, colour);
        } else if (kind == 2) {
            stage_stencilled(stage, corners, count, colour, pattern);
        } else {
            stage_polygon(stage, corners, count, colour);
        }
    }
}

static Key random_key(Random *random) {
    Key key = {.seed = random_next(random)};
    key.x = random_between(random, -10, WIDTH + 10);
    key.y = random_between(random, -10, HEIGHT + 10);
    key.shape_count = random_between(random, 0, 4);
    return key;
}

static void show_start(Show *show, Depth depth, uint32_t seed) {
    *show = (Show){.stage = stage_create(WIDTH, HEIGHT, depth), .random = {seed}};
    assert_non_null(show->stage);
    assert_true(frame_create(&show->frame, WIDTH, HEIGHT, depth));
    assert_true(frame_create(&show->plain, WIDTH, HEIGHT, depth));
    assert_true(frame_create(&show->before, WIDTH, HEIGHT, depth));
    for (int32_t i = 0; i < ITEM_COUNT; i++) {
        show->things[i] = (Thing){i, (Layer)(i % 3), true, i % 7 == 0, random_key(&show->random)};
    }
}

static void show_stop(Show *show) {
    stage_destroy(show->stage);
    frame_destroy(&show->frame);
    frame_destroy(&show->plain);
    frame_destroy(&show->before);
}

/* Draws one frame both ways, and checks the pixels and the damage. */
static const Damage *show_draw(Show *show) {
    size_t size = (size_t)show->frame.pitch * HEIGHT;
    memcpy(show->before.pixels, show->frame.pixels, size);
    Canvas world = canvas_of(&show->plain, show->options.shake_x, show->options.shake_y);
    Canvas overlay = canvas_of(&show->plain, 0, 0);
    Rect sky = {-99, -99, WIDTH + 99, HEIGHT + 99};
    raster_rect(&world, sky, 0x1234);
    stage_begin(show->stage, &show->frame, show->options);
    if (stage_item(show->stage, SKY, LAYER_STILL, "", 0)) {
        stage_rect(show->stage, sky, 0x1234);
    }
    show->asked = 0;
    for (int32_t n = 0; n < 2 * ITEM_COUNT; n++) {
        const Thing *thing = &show->things[n % ITEM_COUNT];
        bool over = thing->layer == LAYER_OVERLAY;
        if (thing->shown && over == (n >= ITEM_COUNT)) {
            const Key *key = thing->unnamed_key ? NULL : &thing->key;
            bool asked = stage_item(show->stage, thing->id, thing->layer, key, sizeof *key);
            draw_key(&thing->key, over ? &overlay : &world, asked ? show->stage : NULL);
            show->asked += asked && key;
        }
    }
    const Damage *damage = stage_end(show->stage);
    assert_int_equal(memcmp(show->frame.pixels, show->plain.pixels, size), 0);

    Canvas before = canvas_of(&show->before, 0, 0);
    for (int32_t i = 0; i < damage->count; i++) {
        assert_false(rect_is_empty(damage->rects[i]));
        assert_true(rect_holds(before.area, damage->rects[i]));
        raster_copy(&before, &overlay, damage->rects[i]);
    }
    assert_int_equal(memcmp(show->before.pixels, show->plain.pixels, size), 0);
    return damage;
}

static void change_a_thing(Show *show) {
    Random *random = &show->random;
    int32_t index = random_between(random, 0, ITEM_COUNT - 1);
    Thing *thing = &show->things[index];
    switch (random_between(random, 0, 7)) {
    case 0:
        thing->shown = !thing->shown;
        break;
    case 1:
        thing->layer = (Layer)random_between(random, LAYER_STILL, LAYER_OVERLAY);
        break;
    case 2:
        thing->key = random_key(random);
        break;
    case 3:
        thing->key.odd_one = random_between(random, 0, 4);
        break;
    case 4:
        thing->key.shape_count = random_between(random, 0, 4);
        break;
    case 5: {
        Thing *other = &show->things[random_between(random, 0, ITEM_COUNT - 1)];
        Thing moved = *thing;
        *thing = *other;
        *other = moved;
        break;
    }
    default:
        thing->key.x += random_between(random, -2, 2);
    }
}

static void change_the_view(Show *show) {
    int32_t margin = stage_margin(show->stage);
    int32_t roll = random_between(&show->random, 0, 99);
    show->options.redraw = roll < 2;
    if (roll == 2) {
        memset(show->frame.pixels, 0x55, (size_t)show->frame.pitch * HEIGHT);
        stage_forget(show->stage);
    } else if (roll > 85) {
        show->options.shake_x = random_between(&show->random, -margin, margin);
        show->options.shake_y = random_between(&show->random, -margin, margin);
    }
}

TEST(random_changes_equal_plain_painting) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        Show show;
        show_start(&show, seed % 2 ? DEPTH_32 : DEPTH_16, seed);
        Checksummer *checksummer = checksummer_create(WIDTH, HEIGHT);
        for (int32_t frame = 0; frame < 400; frame++) {
            int32_t changes = random_between(&show.random, 0, frame % 16 ? 3 : 80);
            while (changes-- > 0) {
                change_a_thing(&show);
            }
            change_the_view(&show);
            const Damage *damage = show_draw(&show);
            assert_int_equal(checksummer_update(checksummer, &show.frame, damage),
                             frame_checksum(&show.plain));
        }
        checksummer_destroy(checksummer);
        show_stop(&show);
    }
}

TEST(an_unchanged_frame_asks_for_nothing_and_paints_nothing) {
    Show show;
    show_start(&show, DEPTH_16, 1);
    show_draw(&show);
    assert_true(show.asked > 0);
    assert_int_equal(show_draw(&show)->count, 0);
    assert_int_equal(show.asked, 0);
    show_stop(&show);
}

TEST(more_shapes_than_it_can_keep_are_still_painted) {
    Show show;
    show_start(&show, DEPTH_16, 2);
    /* Twice too many at once; then many frames of nearly too many; then few again. */
    static const int32_t COUNTS[] = {3, 40000, 40000, 3, 5000, 5001, 5002, 5003, 5004, 5005, 3, 4};
    for (int32_t frame = 0; frame < COUNT_OF(COUNTS); frame++) {
        show.things[31].key.shape_count = COUNTS[frame];
        show.options.shake_x = frame % 3;
        show_draw(&show);
    }
    assert_int_equal(show_draw(&show)->count, 0);
    show_stop(&show);
}

TEST(a_full_damage_list_still_covers_everything) {
    Damage damage = {0};
    Rect rects[5 * DAMAGE_RECT_MAX];
    for (int32_t i = 0; i < COUNT_OF(rects); i++) {
        rects[i] = rect_moved((Rect){0, 0, 3, 2}, i * 37 % 3800, i * 91 % 2100);
        damage_add(&damage, rects[i]);
    }
    assert_in_range(damage.count, 1, DAMAGE_RECT_MAX);
    for (int32_t i = 0; i < COUNT_OF(rects); i++) {
        bool held = false;
        for (int32_t j = 0; j < damage.count; j++) {
            held |= rect_holds(damage.rects[j], rects[i]);
        }
        assert_true(held);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_changes_equal_plain_painting),
        cmocka_unit_test(an_unchanged_frame_asks_for_nothing_and_paints_nothing),
        cmocka_unit_test(more_shapes_than_it_can_keep_are_still_painted),
        cmocka_unit_test(a_full_damage_list_still_covers_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
