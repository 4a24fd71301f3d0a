/* The generator's steps, one at a time. */
#include "base/integer.h"
#include "island/cells.h"
#include "recipes.h"
#include "support/test.h"

#include <math.h>

static double length(Spot spot) {
    return hypot(spot.x, spot.z);
}

static void make_sites(Sites *sites, Outline *outline, int32_t variation, uint32_t seed) {
    Random random = random_stream(seed, 0);
    outline_shape(outline, &SIX_CAPES, OUTLINE_FULL_STRENGTH, &random);
    sites_scatter(sites, outline, 90, variation, &random);
    assert_true(sites_add_ghosts(sites, outline, &random));
}

static int32_t nearest_site(const Sites *sites, int32_t count, Spot spot, int32_t except) {
    int32_t best = except == 0;
    for (int32_t site = 0; site < count; site++) {
        if (site != except && spot_square(spot_sub(sites->spots[site], spot)) <
                                  spot_square(spot_sub(sites->spots[best], spot))) {
            best = site;
        }
    }
    return best;
}

/* From a plate's site to the nearest other, in pitches. */
static double gap(const Sites *sites, int32_t plate) {
    int32_t other = nearest_site(sites, sites->plate_count, sites->spots[plate], plate);
    return length(spot_sub(sites->spots[plate], sites->spots[other])) / sites->pitch;
}

/* The Fourier coefficient of the radius at `lobes` to a turn, in units. */
static double wave_in(const Outline *outline, int32_t lobes, double *phase) {
    double along = 0;
    double across = 0;
    for (int32_t i = 0; i < OUTLINE_POINTS; i++) {
        along += length(outline->points[i]) * cos(2 * M_PI * lobes * i / OUTLINE_POINTS);
        across += length(outline->points[i]) * sin(2 * M_PI * lobes * i / OUTLINE_POINTS);
    }
    *phase = atan2(across, along);
    return hypot(along, across) / OUTLINE_POINTS / SPOT_UNIT * (lobes == 0 ? 1 : 2);
}

TEST(outline_is_a_base_radius_plus_sine_waves_with_random_phases) {
    const IslandRecipe recipe = {60, 60, 1200, {3, 6, 0, 8}, {25, 10, 40, 5}, 0};
    const double expected[] = {12, 0, 0, 3, 0, 0, 1.2, 0, 0.6, 0};
    double agreement = 0;
    for (uint32_t seed = 0; seed < 50; seed++) {
        Outline outline;
        Random random = random_stream(seed, 0);
        outline_shape(&outline, &recipe, OUTLINE_FULL_STRENGTH, &random);
        double phases[COUNT_OF(expected)];
        for (int32_t lobes = 0; lobes < COUNT_OF(expected); lobes++) {
            assert_true(fabs(wave_in(&outline, lobes, &phases[lobes]) - expected[lobes]) < 0.03);
        }
        agreement += cos(phases[6] - 2 * phases[3]) / 50; /* the same however the outline turns */
    }
    assert_true(fabs(agreement) < 0.3);
}

TEST(sites_lie_apart_inside_the_outline_with_the_heart_at_the_centre) {
    for (uint32_t seed = 0; seed < 50; seed++) {
        Sites sites;
        Outline outline;
        make_sites(&sites, &outline, 0, seed);
        assert_int_equal(sites.plate_count, 90);
        assert_int_equal(spot_square(sites.spots[PLATE_HEART]), 0);
        assert_true(gap(&sites, PLATE_HEART) > 1);
        for (int32_t plate = 0; plate < sites.plate_count; plate++) {
            Spot spot = sites.spots[plate];
            assert_true(outline_contains(&outline, (Spot){spot.x * 99 / 100, spot.z * 99 / 100}));
            assert_true(gap(&sites, plate) > 0.55);
        }
    }
}

/* How alike the gaps of sites two to three pitches apart are: 0 when they vary only by chance. */
static double regional_spacing(int32_t variation) {
    double sum = 0;
    int32_t pairs = 0;
    for (uint32_t seed = 0; seed < 30; seed++) {
        Sites sites;
        Outline outline;
        make_sites(&sites, &outline, variation, seed);
        double gaps[90];
        double mean = 0;
        for (int32_t plate = 0; plate < 90; plate++) {
            gaps[plate] = gap(&sites, plate);
            mean += gaps[plate] / 90;
        }
        for (int32_t a = 0; a < 90; a++) {
            for (int32_t b = 0; b < a; b++) {
                double apart = length(spot_sub(sites.spots[a], sites.spots[b])) / sites.pitch;
                if (apart > 2 && apart < 3) {
                    sum += (gaps[a] - mean) * (gaps[b] - mean);
                    pairs++;
                }
            }
        }
    }
    return sum / pairs;
}

TEST(site_spacing_varies_smoothly_over_the_island) {
    assert_true(regional_spacing(0) < 0.001);
    assert_true(regional_spacing(40) > 0.003);
}

TEST(ghosts_form_two_rings_outside_the_outline) {
    Sites sites;
    Outline outline;
    make_sites(&sites, &outline, 0, 1);
    double turns = 0;
    for (int32_t ghost = sites.plate_count; ghost < sites.count; ghost++) {
        Spot spot = sites.spots[ghost];
        Spot next = sites.spots[ghost + 1 < sites.count ? ghost + 1 : sites.plate_count];
        assert_false(outline_contains(&outline, spot));
        turns += remainder(atan2(next.z, next.x) - atan2(spot.z, spot.x), 2 * M_PI) / (2 * M_PI);
    }
    assert_int_equal(lround(turns), 2);
}

TEST(relax_moves_each_site_to_its_centroid_but_the_heart_stays) {
    Sites sites;
    Outline outline;
    Mesh mesh;
    Plate plates[PLATE_MAX];
    make_sites(&sites, &outline, 40, 2);
    struct {
        double x, z, samples;
    } cells[SITE_MAX] = {0};
    for (int32_t x = -24 * SPOT_UNIT; x < 24 * SPOT_UNIT; x += SPOT_UNIT / 10) {
        for (int32_t z = -24 * SPOT_UNIT; z < 24 * SPOT_UNIT; z += SPOT_UNIT / 10) {
            int32_t site = nearest_site(&sites, sites.count, (Spot){x, z}, -1);
            cells[site].x += x;
            cells[site].z += z;
            cells[site].samples++;
        }
    }
    Sites relaxed = sites;
    assert_true(mesh_build(&mesh, &sites) && cells_cut(plates, sites.plate_count, &mesh));
    cells_relax(&relaxed, plates);
    for (int32_t site = 0; site < sites.count; site++) {
        if (site == PLATE_HEART || site >= sites.plate_count) {
            assert_memory_equal(&relaxed.spots[site], &sites.spots[site], sizeof(Spot));
        } else {
            assert_true(fabs(relaxed.spots[site].x - cells[site].x / cells[site].samples) < 7);
            assert_true(fabs(relaxed.spots[site].z - cells[site].z / cells[site].samples) < 7);
        }
    }
}

/* A shuffled square lattice, where every four sites tie. The inner 25 are the plates. */
static void make_lattice(Sites *sites, Random *random) {
    *sites = (Sites){.plate_count = 25, .count = 25};
    int32_t plates = 0;
    for (int32_t i = 0; i < 49; i++) {
        Spot spot = {(i % 7 - 3) * 301, (i / 7 - 3) * 301};
        if (int_max(int_abs(spot.x), int_abs(spot.z)) == 3 * 301) {
            sites->spots[sites->count++] = spot;
        } else {
            int32_t other = random_between(random, 0, plates);
            sites->spots[plates++] = sites->spots[other];
            sites->spots[other] = spot;
        }
    }
}

TEST(of_four_sites_on_a_circle_the_highest_is_outside) {
    Random random = random_stream(1, 0);
    Sites sites;
    Mesh mesh;
    Plate plates[PLATE_MAX] = {0};
    make_lattice(&sites, &random);
    assert_true(mesh_build(&mesh, &sites) && cells_cut(plates, 25, &mesh));
    int32_t diagonals = 0;
    for (int32_t index = 0; index < 25; index++) {
        const Plate *plate = &plates[index];
        for (int32_t i = 0; i < plate->corner_count; i++) {
            int32_t next = (i + 1) % plate->corner_count;
            int32_t before = (i + plate->corner_count - 1) % plate->corner_count;
            Spot step = spot_sub(sites.spots[plate->across[i]], sites.spots[index]);
            if (step.x != 0 && step.z != 0) {
                assert_true(int_max(index, plate->across[i]) <
                            int_max(plate->across[before], plate->across[next]));
                assert_memory_equal(&plate->corners[i], &plate->corners[next], sizeof(Vec2));
                diagonals++;
            }
        }
    }
    assert_true(diagonals >= 32);
}

TEST(updating_a_mesh_gives_the_cells_of_building_it_afresh) {
    for (uint32_t seed = 0; seed < 200; seed++) {
        Random random = random_stream(seed, 0);
        Sites sites;
        make_lattice(&sites, &random);
        Sites before = sites;
        for (int32_t plate = 0; plate < 25; plate++) {
            int32_t shift = 1 + (int32_t)seed; /* the larger ones turn triangles over */
            before.spots[plate].x += random_between(&random, -shift, shift);
            before.spots[plate].z += random_between(&random, -shift, shift);
        }
        Mesh mesh;
        Plate built[PLATE_MAX];
        Plate updated[PLATE_MAX];
        assert_true(mesh_build(&mesh, &sites) && cells_cut(built, 25, &mesh));
        assert_true(mesh_build(&mesh, &before) && mesh_update(&mesh, &sites));
        assert_true(cells_cut(updated, 25, &mesh));
        assert_memory_equal(built, updated, sizeof built);
    }
}

TEST(two_sites_in_one_place_are_refused) {
    Sites sites = {.spots = {{0, 0}, {90, 7}, {-5, 300}, {90, 7}}, .plate_count = 1, .count = 4};
    Mesh mesh;
    assert_false(mesh_build(&mesh, &sites));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outline_is_a_base_radius_plus_sine_waves_with_random_phases),
        cmocka_unit_test(sites_lie_apart_inside_the_outline_with_the_heart_at_the_centre),
        cmocka_unit_test(site_spacing_varies_smoothly_over_the_island),
        cmocka_unit_test(ghosts_form_two_rings_outside_the_outline),
        cmocka_unit_test(relax_moves_each_site_to_its_centroid_but_the_heart_stays),
        cmocka_unit_test(of_four_sites_on_a_circle_the_highest_is_outside),
        cmocka_unit_test(updating_a_mesh_gives_the_cells_of_building_it_afresh),
        cmocka_unit_test(two_sites_in_one_place_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
