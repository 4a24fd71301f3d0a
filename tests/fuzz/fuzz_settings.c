/* Reads the input as settings, saves changes into it, and plays and draws with whatever was
 * accepted. */
#include "save/settings_format.h"
#include "support/driver.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require_reads_as(Buffer written, const Settings *settings) {
    SettingsReading again;
    Error error;
    if (!settings_read(&again, (Text){"again", written.bytes, written.size}, NULL, &error) ||
        memcmp(settings, &again.settings, sizeof *settings) != 0) {
        abort();
    }
    buffer_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {"fuzz", (const char *)bytes, size};
    SettingsReading reading;
    SettingsWarnings warnings = {0};
    Error error;
    if (!settings_read(&reading, text, &warnings, &error)) {
        return 0;
    }
    Settings settings = reading.settings;
    require_reads_as(settings_write(&settings), &settings);
    Settings changed = settings;
    settings_step(&changed, (Setting)(size % SETTING_COUNT), 1);
    bindings_assign(&changed.bindings, (Action)(size % ACTION_COUNT), (Control)(KEY_1 + size % 3));
    require_reads_as(settings_edit(text, &settings, &changed), &changed);

    static Driver driver;
    if (!driver.app) {
        driver_open(&driver, (AppOptions){.start = APP_START_PLAY,
                                          .setup = {MODE_ISLAND, 1, 1, 0},
                                          .width = 240,
                                          .height = 160});
    }
    settings.values[SETTING_LIVESPLIT] = 0; /* or it would connect to whatever host was made up */
    *app_settings(driver.app) = settings;
    app_follow(driver.app, route_restart(app_shared(driver.app)));
    for (Action action = ACTION_UP; action <= ACTION_PAUSE; action++) {
        driver_press(&driver, settings.bindings.controls[action][0]);
    }

    driver_checksum(&driver);
    app_follow(driver.app, (Route){.opens = SCREEN_BINDINGS});
    app_top(driver.app)->subject = (int32_t)(size % DEVICE_MOUSE);
    driver_tick(&driver, 1);
    driver_checksum(&driver);
    return 0;
}
