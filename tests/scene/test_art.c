#include "base/data.h"
#include "match/level.h"
#include "scene/biome.h"
#include "support/test.h"

#include <string.h>

static bool read_model(Model *model, const char *text, Error *error) {
    return model_read(model, (Text){"m.ini", text, strlen(text)}, error);
}

TEST(every_built_in_model_and_biome_reads) {
    static Model model;
    static Biome biome;
    Error error;
    int models = 0;
    for (const Text *file = data_files; file->name; file++) {
        if (strncmp(file->name, "models/", 7) == 0) {
            if (!model_read(&model, data_file(file->name), &error)) {
                fail_msg("%s", error.message);
            }
            assert_true(model.part_count > 0);
            models++;
        }
    }
    assert_true(models > 0);
    for (int island = 1; island <= ISLAND_COUNT; island++) {
        if (!biome_read(&biome, island, &error)) {
            fail_msg("%s", error.message);
        }
    }
}

TEST(a_box_has_six_faces_that_look_outwards) {
    static Model model;
    Error error;
    assert_true(read_model(
        &model, "[paints]\na = 102030\n[box]\nring = 0 100 100\nring = 90 100 100\n", &error));
    assert_int_equal(model.parts[0].face_count, 6);
    int seen = 0;
    for (int i = 0; i < 6; i++) {
        const Face *face = &model.faces[i];
        const int16_t *corner = model.points[face->corners[0]];
        int centre[] = {0, CM(45), 0};
        for (int axis = 0; axis < 3; axis++) {
            if (int_abs(face->normal[axis]) > 60) {
                assert_true(face->normal[axis] * (corner[axis] - centre[axis]) > 0);
                seen |= 1 << (2 * axis + (face->normal[axis] > 0));
            }
        }
    }
    assert_int_equal(seen, 63);
}

TEST(a_mistake_in_a_model_is_named_with_its_line) {
    static Model model;
    const char *cases[][2] = {
        {"[paints]\na = 12345\n", "m.ini:2: expected up to 8 colours"},
        {"[part]\npaint = nothing\n", "m.ini:2: no paint"},
        {"[part]\nform = 9\n", "m.ini:2: sides must be a whole number from 3 to 6"},
        {"[part]\nring = 0 0 0\n", "[part] has too few points"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(read_model(&model, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_model_and_biome_reads),
        cmocka_unit_test(a_box_has_six_faces_that_look_outwards),
        cmocka_unit_test(a_mistake_in_a_model_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
