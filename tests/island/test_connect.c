/* The connectivity search, against a plain one on the plates' edges. */
#include "island/connect.h"
#include "recipes.h"
#include "support/test.h"

static Island island;

static void visit(int32_t plate, PlateSet standing, PlateSet *reached) {
    if (plate < island.plate_count && plates_has(standing, plate) && !plates_has(*reached, plate)) {
        plates_add(reached, plate);
        for (int32_t i = 0; i < island.plates[plate].corner_count; i++) {
            visit(island.plates[plate].across[i], standing, reached);
        }
    }
}

static PlateSet plain_search(PlateSet standing, PlateSet anchors) {
    PlateSet reached = plates_none();
    while (plates_any(anchors)) {
        visit(plates_take(&anchors), standing, &reached);
    }
    return reached;
}

static PlateSet random_plates(Random *random, int32_t percent) {
    PlateSet plates = plates_none();
    for (int32_t plate = 0; plate < island.plate_count; plate++) {
        if (random_between(random, 0, 99) < percent) {
            plates_add(&plates, plate);
        }
    }
    return plates;
}

static void on_random_removals(void (*check)(PlateSet standing, PlateSet anchors)) {
    Random random = random_stream(1, 0);
    for (uint32_t seed = 0; seed < 60; seed++) {
        sample_island(&island, seed);
        for (int32_t trial = 0; trial < 202; trial++) {
            PlateSet anchors = random_plates(&random, trial % 3);
            if (trial % 5 != 0) {
                plates_add(&anchors, PLATE_HEART);
            }
            check(random_plates(&random, trial / 2), anchors);
        }
    }
}

static void check_connected(PlateSet standing, PlateSet anchors) {
    PlateSet connected = island_connected(&island, standing, anchors);
    assert_true(plates_equal(connected, plain_search(standing, anchors)));
}

TEST(connected_is_what_a_search_from_every_standing_anchor_reaches) {
    on_random_removals(check_connected);
}

static void check_chunks(PlateSet standing, PlateSet anchors) {
    PlateSet loose = plates_minus(standing, plain_search(standing, anchors));
    while (plates_any(loose)) {
        PlateSet before = loose;
        PlateSet rest = loose;
        PlateSet expected = plain_search(loose, plates_one(plates_take(&rest)));
        assert_true(plates_equal(island_take_chunk(&island, &loose), expected));
        assert_true(plates_equal(loose, plates_minus(before, expected)));
    }
    assert_false(plates_any(island_take_chunk(&island, &loose)));
}

TEST(what_is_cut_off_groups_into_chunks) {
    on_random_removals(check_chunks);
}

static void check_around(PlateSet set, PlateSet anchors __attribute__((unused))) {
    PlateSet around = island_around(&island, set);
    for (int32_t plate = 0; plate < PLATE_MAX; plate++) {
        bool touches = plates_any(plates_and(island.neighbours[plate], set));
        assert_int_equal(plates_has(around, plate), touches && !plates_has(set, plate));
    }
}

TEST(around_is_the_plates_outside_a_set_that_touch_it) {
    on_random_removals(check_around);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(connected_is_what_a_search_from_every_standing_anchor_reaches),
        cmocka_unit_test(what_is_cut_off_groups_into_chunks),
        cmocka_unit_test(around_is_the_plates_outside_a_set_that_touch_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
