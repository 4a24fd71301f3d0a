/* Reads the input as progress, and as a run's name; then adds to it and draws the screens that show
 * it. The input is sealed afresh, as the checksum would turn almost all of it away. */
#include "save/progress_format.h"
#include "save/seal.h"
#include "support/driver.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void draw_and_play(const Progress *progress, size_t choice) {
    static Driver driver;
    if (!driver.app) {
        driver_open(&driver, (AppOptions){.width = 240, .height = 160});
    }
    App *app = driver.app;
    session_end(&app_shared(app)->session);
    progress_free(app_shared(app)->progress);
    progress_merge(app_shared(app)->progress, progress);
    app_shared(app)->chosen = progress->record_count > 0
                                  ? progress->records[choice % progress->record_count].setup
                                  : (MatchSetup){MODE_ISLAND, 1, 1, 0};
    app_follow(app, route_title(app_shared(app)));
    app_follow(app, (Route){.opens = choice % 2 ? SCREEN_MODES : SCREEN_ISLANDS});
    driver_tick(&driver, 1);
    driver_checksum(&driver);
    app_shared(app)->settings->values[SETTING_SPLITS] =
        app_shared(app)->settings->values[SETTING_GHOST] = 1;
    app_follow(app, route_play(app_shared(app), app_shared(app)->chosen));
    driver_tick(&driver, 2);
    driver_checksum(&driver);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Progress progress = {0};
    Progress again = {0};
    int32_t version = 0;
    Error error;
    RunName name = {{0}};
    memcpy(name.text, bytes, size < sizeof name ? size : sizeof name - 1);
    run_named(name.text, FOLDER_RECENT);

    Text text = {"fuzz", (const char *)bytes, size};
    progress_read(&progress, text, &version, &error);
    progress_free(&progress);
    for (size_t i = 0; i + 5 <= size; i++) {
        if (memcmp(bytes + i, "[end]", 5) == 0) {
            text.size = i;
        }
    }
    Buffer sealed = {0};
    buffer_append(&sealed, text.bytes, text.size);
    seal_append(&sealed);
    bool valid =
        !sealed.failed &&
        progress_read(&progress, (Text){"sealed", sealed.bytes, sealed.size}, &version, &error);
    buffer_free(&sealed);
    if (!valid) {
        return 0;
    }
    Buffer written = progress_write(&progress);
    if (!progress_read(&again, (Text){"again", written.bytes, written.size}, &version, &error)) {
        abort();
    }
    buffer_free(&written);
    for (int32_t i = 0; i < again.record_count; i++) {
        record_note_run(&again.records[i],
                        &(RunOutcome){RESULT_WON, 9, 9, false, 1, (int32_t[]){9}});
    }
    draw_and_play(&progress, size);
    progress_free(&progress);
    progress_free(&again);
    return 0;
}
