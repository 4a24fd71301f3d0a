/* Whole islands: what island.h promises, checked by brute force. */
#include "base/integer.h"
#include "match/rules.h"
#include "recipes.h"
#include "support/test.h"

#include <math.h>

static Island island;

static double distance(Vec2 a, Vec2 b) {
    return hypot((double)a.x - b.x, (double)a.z - b.z);
}

static bool has_corner(const Plate *plate, Vec2 corner) {
    for (int32_t i = 0; i < plate->corner_count; i++) {
        if (plate->corners[i].x == corner.x && plate->corners[i].z == corner.z) {
            return true;
        }
    }
    return false;
}

/* Each edge's ends are as near to the site beyond as to the plate's own, and none is nearer. */
static void check_cell(int32_t index) {
    const Plate *plate = &island.plates[index];
    Vec2 site = island.sites[index];
    PlateSet neighbours = plates_none();
    assert_in_range(plate->corner_count, 3, PLATE_CORNER_MAX);
    for (int32_t i = 0; i < plate->corner_count; i++) {
        Vec2 from = plate->corners[i];
        Vec2 to = plate->corners[(i + 1) % plate->corner_count];
        int32_t across = plate->across[i];
        assert_true(fabs(distance(from, site) - distance(from, island.sites[across])) < 1.5);
        assert_true(fabs(distance(to, site) - distance(to, island.sites[across])) < 1.5);
        assert_true(distance(from, to) < 3 ||
                    vec2_cross(vec2_sub(from, site), vec2_sub(to, site)) > 0);
        assert_true(distance(from, (Vec2){0, 0}) < ISLAND_REACH * 65536);
        int64_t radius = (int64_t)(distance(from, site) - 1.5);
        int32_t nearer = 0;
        for (int32_t other = 0; other < island.site_count; other++) {
            nearer += vec2_distance_squared(from, island.sites[other]) < radius * radius;
        }
        assert_int_equal(nearer, 0);
        if (across < island.plate_count) {
            plates_add(&neighbours, across);
            assert_true(has_corner(&island.plates[across], from) &&
                        has_corner(&island.plates[across], to));
        }
    }
    assert_true(plates_equal(island.neighbours[index], neighbours));
    assert_int_equal(plates_has(island.rim, index), plates_count(neighbours) < plate->corner_count);
}

static int32_t next_edge(int32_t plate, int32_t edge) {
    return edge + 1 < island.plates[plate].corner_count ? edge + 1 : 0;
}

/* One piece of land with no lake has one coast: walking along it passes every edge of the rim. */
static void check_coast(void) {
    int32_t edges = 0;
    int32_t first_plate = 0;
    int32_t first_edge = 0;
    for (int32_t plate = 0; plate < island.plate_count; plate++) {
        for (int32_t edge = 0; edge < island.plates[plate].corner_count; edge++) {
            if (island.plates[plate].across[edge] >= island.plate_count) {
                edges++;
                first_plate = plate;
                first_edge = edge;
            }
        }
    }
    int32_t plate = first_plate;
    int32_t edge = first_edge;
    do {
        edge = next_edge(plate, edge);
        int32_t next = island.plates[plate].across[edge];
        if (next < island.plate_count) {
            for (edge = 0; island.plates[next].across[edge] != plate; edge++) {
            }
            plate = next;
            edge = next_edge(plate, edge);
        }
        edges--;
    } while (plate != first_plate || edge != first_edge);
    assert_int_equal(edges, 0);
}

TEST(diagram_gives_each_plate_its_voronoi_polygon_neighbours_and_rim_mark) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        sample_island(&island, seed);
        for (int32_t plate = 0; plate < island.plate_count; plate++) {
            check_cell(plate);
        }
    }
}

TEST(five_islands_have_55_to_96_plates_about_three_units_across) {
    static const int32_t COUNTS[ISLAND_COUNT][2] = {
        {55, 60}, {62, 68}, {71, 78}, {80, 87}, {90, 96}};
    static Rules rules;
    rules_built_in(&rules);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        for (uint32_t seed = 0; seed < 100; seed++) {
            island_generate(&island, &rules.islands[i].recipe, seed * 0x2F0B4C47U);
            assert_in_range(island.plate_count, COUNTS[i][0], COUNTS[i][1]);
            double width = 0;
            for (int32_t plate = 0; plate < island.plate_count; plate++) {
                const Plate *cell = &island.plates[plate];
                for (int32_t edge = 0; edge < cell->corner_count; edge++) {
                    width += distance(island.sites[plate], island.sites[cell->across[edge]]) /
                             cell->corner_count;
                }
            }
            assert_true(fabs(width / island.plate_count / 65536 - 3) < 0.4);
        }
    }
}

TEST(every_accepted_recipe_gives_one_piece_of_land_round_an_inland_heart) {
    for (uint32_t seed = 0; seed < 500; seed++) {
        IslandRecipe recipe = wild_recipe(seed);
        island_generate(&island, &recipe, ~seed);
        assert_in_range(island.plate_count, recipe.plates_min, recipe.plates_max);
        assert_int_equal(plates_count(island.all), island.plate_count);
        assert_int_equal(island.sites[PLATE_HEART].x | island.sites[PLATE_HEART].z, 0);
        assert_true(plates_count(island.neighbours[PLATE_HEART]) >= 5);
        assert_false(plates_has(island.rim, PLATE_HEART));
        assert_false(plates_any(plates_and(island.rim, island.neighbours[PLATE_HEART])));
        check_coast();
    }
}

static void check_lookup(Vec2 point) {
    int32_t best = 0;
    for (int32_t site = 1; site < island.site_count; site++) {
        if (vec2_distance_squared(point, island.sites[site]) <
            vec2_distance_squared(point, island.sites[best])) {
            best = site;
        }
    }
    assert_int_equal(island_plate_at(&island, point),
                     best < island.plate_count ? best : PLATE_NONE);
}

TEST(point_to_plate_finds_the_nearest_site) {
    Random random = random_stream(1, 0);
    for (uint32_t seed = 0; seed < 60; seed++) {
        sample_island(&island, seed);
        for (int32_t i = 0; i < 2000; i++) {
            int32_t reach = (i % 4 == 0 ? 40 : 18) * fix16_one;
            fix16_t x = random_between(&random, -reach, reach);
            check_lookup((Vec2){x, random_between(&random, -reach, reach)});
        }
        for (int32_t index = 0; index < island.plate_count; index++) {
            const Plate *plate = &island.plates[index];
            for (int32_t i = 0; i < plate->corner_count; i++) {
                Vec2 sum = vec2_add(island.sites[index], island.sites[plate->across[i]]);
                check_lookup((Vec2){sum.x / 2, sum.z / 2}); /* an exact tie */
                check_lookup(plate->corners[i]);
                check_lookup(vec2_add(plate->corners[i], (Vec2){i % 3 - 1, index % 3 - 1}));
            }
        }
    }
    assert_int_equal(island_plate_at(&island, (Vec2){INT32_MIN, 0}), PLATE_NONE);
    assert_int_equal(island_plate_at(&island, (Vec2){INT32_MAX, INT32_MAX}), PLATE_NONE);
}

static uint32_t hash_points(uint32_t hash, const Vec2 *points, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        hash = random_hash(random_hash(hash, points[i].x), points[i].z);
    }
    return hash;
}

/* Every stored replay depends on this value. If it changes, undo the change: never update it. */
TEST(the_same_seed_always_gives_the_same_island) {
    uint32_t hash = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        sample_island(&island, seed);
        hash = hash_points(hash, island.sites, island.site_count);
        for (const Plate *plate = island.plates; plate < island.plates + island.plate_count;
             plate++) {
            hash = hash_points(hash, plate->corners, plate->corner_count);
            for (int32_t i = 0; i < plate->corner_count; i++) {
                hash = random_hash(hash, plate->across[i]);
            }
        }
    }
    assert_int_equal(hash, 0xC6755C10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagram_gives_each_plate_its_voronoi_polygon_neighbours_and_rim_mark),
        cmocka_unit_test(five_islands_have_55_to_96_plates_about_three_units_across),
        cmocka_unit_test(every_accepted_recipe_gives_one_piece_of_land_round_an_inland_heart),
        cmocka_unit_test(point_to_plate_finds_the_nearest_site),
        cmocka_unit_test(the_same_seed_always_gives_the_same_island),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
