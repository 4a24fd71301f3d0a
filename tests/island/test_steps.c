/* The generator's steps, one at a time. */
#include "base/integer.h"
#include "island/cells.h"
#include "recipes.h"
#include "support/test.h"

#include <math.h>

static double length(GridPoint point) {
    return hypot(point.x, point.z);
}

static void make_sites(Sites *sites, Outline *outline, int32_t variation, uint32_t seed) {
    Random random = random_stream(seed, 0);
    outline_shape(outline, &SIX_CAPES, OUTLINE_FULL_STRENGTH, &random);
    sites_scatter(sites, outline, 90, variation, &random);
    assert_true(sites_add_border(sites, outline, &random));
}

static int32_t nearest_site(const Sites *sites, int32_t count, GridPoint point, int32_t except) {
    int32_t best = except == 0;
    for (int32_t site = 0; site < count; site++) {
        if (site != except && grid_square(grid_sub(sites->points[site], point)) <
                                  grid_square(grid_sub(sites->points[best], point))) {
            best = site;
        }
    }
    return best;
}

/* From a plate's site to the nearest other, in pitches. */
static double gap(const Sites *sites, int32_t plate) {
    int32_t other = nearest_site(sites, sites->plate_count, sites->points[plate], plate);
    return length(grid_sub(sites->points[plate], sites->points[other])) / sites->pitch;
}

/* The Fourier coefficient of the radius at `lobes` to a turn, in units. */
static double sine_in(const Outline *outline, int32_t lobes, double *phase) {
    double along = 0;
    double across = 0;
    for (int32_t i = 0; i < OUTLINE_POINTS; i++) {
        along += length(outline->points[i]) * cos(2 * M_PI * lobes * i / OUTLINE_POINTS);
        across += length(outline->points[i]) * sin(2 * M_PI * lobes * i / OUTLINE_POINTS);
    }
    *phase = atan2(across, along);
    return hypot(along, across) / OUTLINE_POINTS / GRID_UNIT * (lobes == 0 ? 1 : 2);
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
            assert_true(fabs(sine_in(&outline, lobes, &phases[lobes]) - expected[lobes]) < 0.03);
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
        assert_int_equal(grid_square(sites.points[PLATE_HEART]), 0);
        assert_true(gap(&sites, PLATE_HEART) > 1);
        for (int32_t plate = 0; plate < sites.plate_count; plate++) {
            GridPoint point = sites.points[plate];
            assert_true(
                outline_contains(&outline, (GridPoint){point.x * 99 / 100, point.z * 99 / 100}));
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
                double apart = length(grid_sub(sites.points[a], sites.points[b])) / sites.pitch;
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

TEST(border_sites_form_two_rings_outside_the_outline) {
    Sites sites;
    Outline outline;
    make_sites(&sites, &outline, 0, 1);
    double turns = 0;
    for (int32_t border = sites.plate_count; border < sites.count; border++) {
        GridPoint point = sites.points[border];
        GridPoint next = sites.points[border + 1 < sites.count ? border + 1 : sites.plate_count];
        assert_false(outline_contains(&outline, point));
        turns += remainder(atan2(next.z, next.x) - atan2(point.z, point.x), 2 * M_PI) / (2 * M_PI);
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
    for (int32_t x = -24 * GRID_UNIT; x < 24 * GRID_UNIT; x += GRID_UNIT / 10) {
        for (int32_t z = -24 * GRID_UNIT; z < 24 * GRID_UNIT; z += GRID_UNIT / 10) {
            int32_t site = nearest_site(&sites, sites.count, (GridPoint){x, z}, -1);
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
            assert_memory_equal(&relaxed.points[site], &sites.points[site], sizeof(GridPoint));
        } else {
            assert_true(fabs(relaxed.points[site].x - cells[site].x / cells[site].samples) < 7);
            assert_true(fabs(relaxed.points[site].z - cells[site].z / cells[site].samples) < 7);
        }
    }
}

/* A shuffled square lattice, where every four sites tie. The inner 25 are the plates. */
static void make_lattice(Sites *sites, Random *random) {
    *sites = (Sites){.plate_count = 25, .count = 25};
    int32_t plates = 0;
    for (int32_t i = 0; i < 49; i++) {
        GridPoint point = {(i % 7 - 3) * 301, (i / 7 - 3) * 301};
        if (int_max(int_abs(point.x), int_abs(point.z)) == 3 * 301) {
            sites->points[sites->count++] = point;
        } else {
            int32_t other = random_between(random, 0, plates);
            sites->points[plates++] = sites->points[other];
            sites->points[other] = point;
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
            GridPoint step = grid_sub(sites.points[plate->across[i]], sites.points[index]);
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
            before.points[plate].x += random_between(&random, -shift, shift);
            before.points[plate].z += random_between(&random, -shift, shift);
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
    Sites sites = {.points = {{0, 0}, {90, 7}, {-5, 300}, {90, 7}}, .plate_count = 1, .count = 4};
    Mesh mesh;
    assert_false(mesh_build(&mesh, &sites));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outline_is_a_base_radius_plus_sine_waves_with_random_phases),
        cmocka_unit_test(sites_lie_apart_inside_the_outline_with_the_heart_at_the_centre),
        cmocka_unit_test(site_spacing_varies_smoothly_over_the_island),
        cmocka_unit_test(border_sites_form_two_rings_outside_the_outline),
        cmocka_unit_test(relax_moves_each_site_to_its_centroid_but_the_heart_stays),
        cmocka_unit_test(of_four_sites_on_a_circle_the_highest_is_outside),
        cmocka_unit_test(updating_a_mesh_gives_the_cells_of_building_it_afresh),
        cmocka_unit_test(two_sites_in_one_place_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
