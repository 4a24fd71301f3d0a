/* The states that each release saved load in the built core, and play on as they did then.
 * tests/frozen/README.md describes the script beside each state. */
#include "libretro/host.h"

#include "libretro/hosted_game.h"
#include "match/state/digest.h"
#include "support/driver.h"
#include "support/test.h"

#include <glob.h>
#include <inttypes.h>
#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATE_BYTES_MAX = 1 << 20, LINE_MAX_BYTES = 500 };

static uint8_t state[STATE_BYTES_MAX];

/* Writes " key=value " for each fact of the running core. The libretro API shows only pixels and
 * samples, which may change, so this opens a fresh save state in a second copy of the game. */
static void list_facts(char *facts, size_t capacity) {
    size_t size = CORE(retro_serialize_size)();
    assert_in_range(size, 1, sizeof state);
    assert_true(CORE(retro_serialize)(state, size));
    Error error;
    HostedGame *game = hosted_create(320, 240);
    assert_true(hosted_load(game, state, size, &error));
    const Match *match = app_match(game->app);
    const int32_t *settings = app_settings(game->app)->values;
    const Progress *progress = app_shared(game->app)->progress;
    snprintf(facts, capacity,
             " screen=%s music=%d shake=%d auto_aim=%d islands_won=%d records=%d mode=%s island=%d"
             " seed=%u tick=%d state=%016" PRIx64 " ",
             driver_screen(&(Driver){.app = game->app}), settings[SETTING_MUSIC_VOLUME],
             settings[SETTING_SHAKE], settings[SETTING_AUTO_AIM], progress->islands_won,
             progress->record_count, mode_of(match->setup)->name, match->state.island,
             match->state.seed, match->state.now, state_digest(&match->state).whole);
    hosted_destroy(game);
}

static void load(const char *script) {
    static uint8_t compressed[STATE_BYTES_MAX];
    char path[LINE_MAX_BYTES];
    snprintf(path, sizeof path, "%.*s.state.gz", (int)(strlen(script) - strlen(".txt")), script);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(compressed, 1, sizeof compressed, file);
    fclose(file);
    struct libdeflate_decompressor *gzip = libdeflate_alloc_decompressor();
    assert_int_equal(libdeflate_gzip_decompress(gzip, compressed, size, state, sizeof state, &size),
                     LIBDEFLATE_SUCCESS);
    libdeflate_free_decompressor(gzip);
    if (!CORE(retro_unserialize)(state, size)) {
        fail_msg("%s was refused: %s", path, host.message);
    }
}

static void hold(char *numbers) {
    int frames = (int)strtol(numbers, &numbers, 10);
    host.buttons = (uint16_t)strtol(numbers, &numbers, 16);
    for (int axis = 0; axis < 4; axis++) {
        host.axes[axis / 2][axis % 2] = (int16_t)strtol(numbers, &numbers, 10);
    }
    host_run(frames);
}

static void expect(char *words, const char *script, int line) {
    char facts[LINE_MAX_BYTES];
    list_facts(facts, sizeof facts);
    for (char *word = strtok(words, " \n"); word; word = strtok(NULL, " \n")) {
        char fact[LINE_MAX_BYTES];
        snprintf(fact, sizeof fact, " %s ", word);
        if (!strstr(facts, fact)) {
            fail_msg("%s:%d: expected %s, but found%s", script, line, word, facts);
        }
    }
}

static void run_script(const char *script) {
    FILE *file = fopen(script, "r");
    assert_non_null(file);
    host_start((Host){0});
    char text[LINE_MAX_BYTES];
    for (int line = 1; fgets(text, sizeof text, file); line++) {
        if (strcmp(text, "load\n") == 0) {
            load(script);
        } else if (strncmp(text, "hold ", strlen("hold ")) == 0) {
            hold(text + strlen("hold "));
        } else if (strncmp(text, "expect ", strlen("expect ")) == 0) {
            expect(text + strlen("expect "), script, line);
        } else {
            fail_msg("%s:%d: unknown step", script, line);
        }
    }
    host_stop();
    fclose(file);
}

TEST(each_released_state_loads_and_plays_on_as_it_did) {
    glob_t scripts;
    assert_int_equal(glob("tests/frozen/release-*/states/*.txt", 0, NULL, &scripts), 0);
    for (size_t i = 0; i < scripts.gl_pathc; i++) {
        run_script(scripts.gl_pathv[i]);
    }
    globfree(&scripts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_released_state_loads_and_plays_on_as_it_did)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
