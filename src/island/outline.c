#include "island/outline.h"

#include "base/integer.h"

/* The turn, in points, at which the outline fits the smallest frame of 6 across to 5 deep: about
 * the ground that a 4:3 screen shows. */
static int32_t best_turn(const int32_t *radii) {
    enum { STRIDE = 2, ARC = OUTLINE_POINTS / 8, HALF = OUTLINE_POINTS / 2 };
    int32_t support[OUTLINE_POINTS] = {0};
    for (int32_t aside = -ARC; aside <= ARC; aside += STRIDE) {
        int32_t cosine = angle_cos((Angle)(aside * OUTLINE_STEP));
        for (int32_t i = 0; i < OUTLINE_POINTS; i += STRIDE) {
            support[i] =
                int_max(support[i], radii[(i + aside) & (OUTLINE_POINTS - 1)] * cosine >> 16);
        }
    }
    int32_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t turn = 0; turn < HALF; turn += STRIDE) {
        int32_t down = (turn + HALF / 2) % HALF;
        int32_t width = support[turn] + support[turn + HALF];
        int32_t depth = support[down] + support[down + HALF];
        int32_t frame = int_max(5 * width, 6 * depth);
        if (frame < least) {
            least = frame;
            best = turn;
        }
    }
    return best;
}

void outline_shape(Outline *outline, const IslandRecipe *recipe, int32_t strength, Random *random) {
    for (int32_t i = 0; i < OUTLINE_POINTS / 2; i++) {
        outline->sines[i] = angle_sin((Angle)(i * OUTLINE_STEP));
        outline->sines[i + OUTLINE_POINTS / 2] = -outline->sines[i];
    }

    int32_t base = recipe->radius * GRID_UNIT / 100;
    int32_t radii[OUTLINE_POINTS] = {0};
    for (int32_t sine = 0; sine < RECIPE_SINE_COUNT; sine++) {
        int32_t height = base * recipe->sine_depth[sine] * strength / (100 * OUTLINE_FULL_STRENGTH);
        int32_t lobes = recipe->sine_lobes[sine];
        int32_t phase = random_between(random, 0, OUTLINE_POINTS - 1);
        for (int32_t i = 0; i < OUTLINE_POINTS && lobes > 0; i++) {
            radii[i] += outline_ray(outline, phase + i * lobes, height).z;
        }
    }
    for (int32_t i = 0; i < OUTLINE_POINTS; i++) {
        radii[i] = int_clamp(base + radii[i], OUTLINE_RADIUS_MIN, OUTLINE_RADIUS_MAX);
    }

    int32_t turn = best_turn(radii);
    for (int32_t i = 0; i <= OUTLINE_POINTS; i++) {
        outline->points[i] = outline_ray(outline, i, radii[(turn + i) % OUTLINE_POINTS]);
    }
    outline->double_area = 0;
    for (int32_t i = 0; i < OUTLINE_POINTS; i++) {
        outline->double_area += outline_sector(outline, i);
    }
}

bool outline_contains(const Outline *outline, GridPoint point) {
    const GridPoint *edge = &outline->points[angle_of(point.x, point.z) / OUTLINE_STEP];
    return grid_cross(grid_sub(edge[1], edge[0]), grid_sub(point, edge[0])) >= 0;
}
