/* Reads the input as progress, and as a run's name; then adds to it and draws the screens that show
 * it. The checksum is left out, as it would turn away almost every input. */
#include "save/format.h"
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
    *app_shared(app)->progress = *progress;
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
    static Progress progress;
    static Progress again;
    Error error;
    RunName name = {{0}};
    memcpy(name.text, bytes, size < sizeof name ? size : sizeof name - 1);
    run_named(name.text, FOLDER_RECENT);

    Text text = {"fuzz", (const char *)bytes, size};
    format_read(&PROGRESS_FORMAT, &progress, text, &error);
    for (size_t i = 0; i + 5 <= size; i++) {
        if (memcmp(bytes + i, "[end]", 5) == 0) {
            text.size = i;
        }
    }
    Format unsealed = PROGRESS_FORMAT;
    unsealed.sealed = false;
    if (format_read(&unsealed, &progress, text, &error) != READ_VALID) {
        return 0;
    }
    Buffer written = format_write(&PROGRESS_FORMAT, &progress);
    if (format_read(&PROGRESS_FORMAT, &again, (Text){"again", written.bytes, written.size},
                    &error) != READ_VALID) {
        abort();
    }
    buffer_free(&written);
    for (int32_t i = 0; i < again.record_count; i++) {
        record_note_run(&again.records[i],
                        &(RunOutcome){RESULT_WON, 9, 9, false, 1, (int32_t[]){9}});
    }
    draw_and_play(&progress, size);
    return 0;
}
