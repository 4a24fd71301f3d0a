#include "scene/sky.h"

#include "base/random.h"

enum {
    BAND_COUNT = 10,
    BANK_COUNT = 4,
    BILLOW_MAX = 40,
    ISLET_COUNT = 6,
    WISP_COUNT = 5,
    HORIZON = 48,       /* percent of the height: the first bank of cloud */
    WISP_STEP_BITS = 5, /* a wisp moves every 32 ticks, each on a tick of its own */
};
_Static_assert(1 + WISP_COUNT + BANK_COUNT + ISLET_COUNT <= SKY_ITEM_COUNT, "each needs an id");

typedef struct {
    SceneCanvas *canvas;
    const Biome *biome;
    uint32_t seed;
    int32_t width, height; /* subpixels */
    int32_t margin;        /* subpixels that a shake can show beyond the frame */
    int32_t next_id;
} Sky;

/* Thousandths of the frame's height, in subpixels. */
static int32_t measure(const Sky *sky, int32_t thousandths) {
    return sky->height * thousandths / 1000;
}

static bool next_item(Sky *sky, int32_t key) {
    bool wanted = scene_item(sky->canvas, sky->next_id++, LAYER_STILL, &key, sizeof key);
    sky->canvas->surface = SURFACE_SKY;
    return wanted;
}

/* Where something `along` 65536ths of the way round the backdrop shows. The backdrop is a third
 * wider than the frame, and passes `speed` times for a turn of the camera. */
static int32_t slide(const Sky *sky, int32_t along, int32_t speed) {
    Angle round = (Angle)(along + sky->canvas->camera->shot.yaw * speed);
    return scaled(sky->width * 4 / 3, round) - sky->width / 6;
}

static void draw_strip(const Sky *sky, int32_t top, int32_t bottom, Colour colour,
                       Pattern pattern) {
    scene_box(sky->canvas, (Rect){-sky->margin, top, sky->width + sky->margin, bottom}, colour,
              pattern);
}

static int32_t bank_level(const Sky *sky, int32_t bank) {
    static const int16_t LEVELS[BANK_COUNT] = {HORIZON * 10, 620, 820, 1060};
    return bank < BANK_COUNT ? measure(sky, LEVELS[bank]) : sky->height * 2;
}

static Colour sky_colour(const Sky *sky, int32_t y) {
    return ramp_at(&sky->biome->sky, progress(y, bank_level(sky, 0)));
}

static void draw_bands(const Sky *sky) {
    int32_t horizon = bank_level(sky, 0);
    for (int32_t band = 0; band < BAND_COUNT; band++) {
        int32_t top = horizon * band / BAND_COUNT;
        Colour colour = ramp_at(&sky->biome->sky, band * WHOLE / (BAND_COUNT - 1));
        draw_strip(sky, band == 0 ? -sky->margin : top, horizon * (band + 1) / BAND_COUNT, colour,
                   PATTERN_SOLID);
        if (band > 0) {
            draw_strip(sky, top - sky->canvas->line * 2, top, colour, PATTERN_HALF);
        }
    }
}

static void draw_lights(const Sky *sky) {
    const Biome *biome = sky->biome;
    for (int32_t star = 0; star < biome->stars[0]; star++) {
        uint32_t noise = random_hash(sky->seed, (uint32_t)star);
        int32_t y = mix(0, bank_level(sky, 0) * 3 / 4, ease_in((int32_t)(noise >> 24)));
        Vertex at = vertex_snapped((Vertex){slide(sky, (int32_t)(noise & 0xFFFF), 1), y, 0});
        Colour colour = colour_mix(sky_colour(sky, y), PAPER, 90 + (int32_t)(noise >> 16 & 127));
        int32_t size = sky->canvas->line;
        scene_box(sky->canvas, (Rect){at.x, at.y, at.x + size, at.y + size}, colour, PATTERN_SOLID);
    }
    Vertex sun = {slide(sky, (biome->sun_place[0] * 3 + 50) * 65536 / 400, 1),
                  measure(sky, biome->sun_place[1] * 10), 0};
    int32_t radius = measure(sky, biome->sun_place[2] * 10);
    Colour halo = ramp_at(&biome->sun, 0);
    scene_oval(sky->canvas, sun, radius * 2, radius * 2, halo, PATTERN_QUARTER);
    scene_oval(sky->canvas, sun, radius * 3 / 2, radius * 3 / 2, halo, PATTERN_HALF);
    scene_oval(sky->canvas, sun, radius * 7 / 6, radius * 7 / 6, ramp_at(&biome->sun, WHOLE / 2),
               PATTERN_SOLID);
    scene_oval(sky->canvas, sun, radius, radius, ramp_at(&biome->sun, WHOLE), PATTERN_SOLID);
}

/* A dome on the chord from `left` to `right`, on a block that reaches down to `floor`. */
static void draw_billow(const Sky *sky, Point left, Point right, int32_t height, int32_t floor,
                        Colour colour) {
    /* 256ths along the chord, and of the height. */
    static const int16_t COARSE[][2] = {{40, 185}, {120, 256}, {205, 190}};
    static const int16_t FINE[][2] = {{18, 120}, {62, 220}, {122, 256}, {186, 222}, {234, 125}};
    bool fine = right.x - left.x > 44 * SUBPIXEL;
    int32_t count = 1;
    Point corners[COUNT_OF(FINE) + 4];
    corners[0] = left;
    for (int32_t i = 0; i < (fine ? COUNT_OF(FINE) : COUNT_OF(COARSE)); i++) {
        const int16_t *arc = fine ? FINE[i] : COARSE[i];
        corners[count] = point_mix(left, right, arc[0]);
        corners[count++].y -= mix(0, height, arc[1]);
    }
    corners[count++] = right;
    if (floor > int_max(left.y, right.y)) {
        corners[count++] = (Point){right.x, floor};
        corners[count++] = (Point){left.x, floor};
    }
    scene_flat(sky->canvas, corners, count, colour);
}

/* Where two billows of a bank meet. */
static Point bank_valley(const Sky *sky, int32_t bank, int32_t index, int32_t step) {
    uint32_t noise = random_hash(sky->seed, (uint32_t)(100 + bank * BILLOW_MAX + index));
    int32_t along = index * step + mix(0, step / 2, (int32_t)(noise & 255));
    int32_t heap = scaled(sky->width * 4 / 3, step) / 3;
    heap += swing(along * (5 - bank) + bank * 20000, heap * 3 / 4);
    return (Point){slide(sky, along, 1 + bank / 2), bank_level(sky, bank) - heap};
}

/* Nearer banks have fewer, larger billows and more contrast. Each billow has a sunlit crest. */
static void draw_bank(const Sky *sky, int32_t bank) {
    static const int16_t COUNTS[BANK_COUNT] = {17, 14, 11, 9};
    int32_t count = int_clamp(COUNTS[bank] * sky->width * 3 / (4 * sky->height), 8, BILLOW_MAX);
    int32_t level = bank_level(sky, bank);
    int32_t tone = 190 - bank * 58;
    int32_t mist = (BANK_COUNT - 1 - bank) * 44;
    Colour horizon = ramp_at(&sky->biome->sky, WHOLE);
    Colour body = colour_mix(ramp_at(&sky->biome->cloud, tone), horizon, mist);
    Colour crest = colour_mix(ramp_at(&sky->biome->cloud, tone + 66), horizon, mist / 2);
    int32_t step = 65536 / count;
    Point next = bank_valley(sky, bank, 0, step);
    for (int32_t i = count - 1; i >= 0; i--) {
        Point right = next;
        Point left = next = bank_valley(sky, bank, i, step);
        if (left.x > right.x) {
            /* The backdrop's ends meet under this one, and only one of them can be in view. */
            bool on_left = right.x > -sky->margin;
            *(on_left ? &left.x : &right.x) += (on_left ? -1 : 1) * (sky->width * 4 / 3);
        }
        if (right.x > -sky->margin && left.x < sky->width + sky->margin) {
            int32_t height = (right.x - left.x) * 3 / 8;
            draw_billow(sky, left, right, height, 0, crest);
            draw_billow(sky, left, right, height * 2 / 5, level + SUBPIXEL, body);
        }
    }
    int32_t bottom = int_min(bank_level(sky, bank + 1), sky->height + sky->margin);
    draw_strip(sky, level, bottom + SUBPIXEL, body, PATTERN_SOLID);
}

static void draw_islet(const Sky *sky, int32_t islet) {
    /* In the frame's corners, clear of the island: 256ths across, thousandths down, size. */
    static const int16_t PLACES[ISLET_COUNT][3] = {{44, 270, 34},  {66, 150, 17}, {208, 200, 44},
                                                   {186, 120, 15}, {42, 800, 48}, {216, 770, 30}};
    const Ramp *ramp = &sky->biome->islet;
    uint32_t noise = random_hash(sky->seed, (uint32_t)(500 + islet));
    int32_t size = measure(sky, PLACES[islet][2]);
    Vertex at = {slide(sky, PLACES[islet][0] * 256 + (int32_t)(noise & 1023), 1),
                 measure(sky, PLACES[islet][1]), 0};
    SceneCanvas *canvas = sky->canvas;
    canvas->tint =
        at.y < bank_level(sky, 0) ? sky_colour(sky, at.y) : ramp_at(&sky->biome->cloud, 80);
    canvas->tint_amount = 170 - PLACES[islet][2] * 2;
    for (int32_t spike = 0; spike < 3; spike++) {
        static const int16_t SPIKES[3][3] = {{-130, 126, 150}, {120, 136, 200}, {-10, 170, 330}};
        Vertex top = vertex_moved(at, mix(0, size, SPIKES[spike][0]), 0);
        int32_t half = mix(0, size, SPIKES[spike][1]);
        int32_t length = mix(0, size, SPIKES[spike][2] + (int32_t)(noise >> (10 + 6 * spike) & 63));
        Vertex tip = vertex_moved(top, 0, length);
        scene_quad(canvas, vertex_moved(top, -half, 0), top, tip,
                   vertex_moved(top, -half * 3 / 4, length / 2), ramp_at(ramp, WHOLE / 3));
        scene_quad(canvas, top, vertex_moved(top, half, 0),
                   vertex_moved(top, half * 3 / 4, length / 3), tip, ramp_at(ramp, 0));
    }
    Vertex top[] = {vertex_moved(at, -size, 0),
                    vertex_moved(at, -size / 2, -size / 3),
                    vertex_moved(at, size * 2 / 3, -size / 4),
                    vertex_moved(at, size, 0),
                    vertex_moved(at, size / 3, size / 5),
                    vertex_moved(at, -size * 2 / 3, size / 7)};
    scene_polygon(canvas, top, COUNT_OF(top), ramp_at(ramp, WHOLE));
    for (int32_t peak = 1; peak <= 2; peak++) {
        Vertex foot = vertex_moved(
            at, (int32_t)(noise >> peak & 1) * size / 4 + (peak - 2) * size / 2, -size / 12);
        scene_triangle(canvas, vertex_moved(foot, -size / 4, 0),
                       vertex_moved(foot, 0, -size * (4 - peak) / 3),
                       vertex_moved(foot, size / 4, 0), ramp_at(ramp, WHOLE * 2 / 3));
    }
    canvas->tint_amount = 0;
}

static void draw_wisp(Sky *sky, int32_t wisp, Stamp now) {
    int32_t step = (now + wisp * 6) >> WISP_STEP_BITS;
    if (!next_item(sky, step)) {
        return;
    }
    uint32_t noise = random_hash(sky->seed, (uint32_t)(400 + wisp));
    int32_t along = wisp * 2 * 65536 / WISP_COUNT + (step & 0xFFFF) * (70 + wisp * 20);
    Vertex base = vertex_snapped((Vertex){slide(sky, along, 1), measure(sky, 110 + wisp * 55), 0});
    int32_t size = measure(sky, random_spread(noise, 45, 75));
    Colour behind = sky_colour(sky, base.y);
    Colour lit = colour_mix(behind, ramp_at(&sky->biome->cloud, WHOLE), 190);
    Colour shade = colour_mix(behind, ramp_at(&sky->biome->cloud, 170), 170);
    draw_billow(sky, (Point){base.x - size, base.y}, (Point){base.x + size / 3, base.y}, size / 2,
                0, lit);
    draw_billow(sky, (Point){base.x, base.y}, (Point){base.x + size * 6 / 5, base.y}, size / 3, 0,
                lit);
    draw_billow(sky, (Point){base.x - size * 4 / 3, base.y}, (Point){base.x + size * 5 / 3, base.y},
                size / 6, 0, shade);
}

void sky_draw(World *world) {
    SceneCanvas *canvas = &world->canvas;
    Sky sky = {.canvas = canvas,
               .biome = world->biome,
               .seed = world->state->seed,
               .width = canvas->width * SUBPIXEL,
               .height = canvas->height * SUBPIXEL,
               .margin = (stage_margin(canvas->stage) + 1) * SUBPIXEL,
               .next_id = ITEM_SKY};
    if (world->view->high_contrast) {
        if (next_item(&sky, 0)) {
            draw_strip(&sky, -sky.margin, sky.height + sky.margin, INK, PATTERN_SOLID);
        }
        return;
    }
    if (next_item(&sky, 0)) {
        draw_bands(&sky);
        draw_lights(&sky);
    }
    for (int32_t wisp = 0; wisp < WISP_COUNT; wisp++) {
        draw_wisp(&sky, wisp, world->state->now);
    }
    for (int32_t bank = 0; bank < BANK_COUNT; bank++) {
        if (next_item(&sky, 0)) {
            draw_bank(&sky, bank);
        }
    }
    for (int32_t islet = 0; islet < ISLET_COUNT; islet++) {
        if (next_item(&sky, 0)) {
            draw_islet(&sky, islet);
        }
    }
}
