/* Reads the input as settings, and plays and draws with whatever was accepted. */
#include "save/format.h"
#include "support/driver.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Settings settings;
    Settings again;
    Error error;
    if (format_read(&SETTINGS_FORMAT, &settings, (Text){"fuzz", (const char *)bytes, size},
                    &error) != READ_VALID) {
        return 0;
    }
    Buffer written = format_write(&SETTINGS_FORMAT, &settings);
    if (format_read(&SETTINGS_FORMAT, &again, (Text){"again", written.bytes, written.size},
                    &error) != READ_VALID ||
        memcmp(&settings, &again, sizeof again) != 0) {
        abort();
    }
    buffer_free(&written);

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
