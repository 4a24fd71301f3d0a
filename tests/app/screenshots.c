/* `make screens`: saves every screen at every size, to be looked at.
 *
 *     screenshots FOLDER [large] [contrast] [touch]
 */
#include "support/tour.h"

#include "render/png.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *folder;
    bool large, contrast;
    int count;
} Album;

static void save(Driver *driver, const char *name, void *user) {
    Album *album = user;
    int32_t *values = app_shared(driver->app)->settings->values;
    values[SETTING_LARGE_TEXT] = album->large;
    values[SETTING_HIGH_CONTRAST] = album->contrast;
    album->count++;
    for (int size = 0; size < TOUR_SIZE_COUNT; size++) {
        const int *wanted = TOUR_SIZES[size];
        driver_resize(driver, wanted[0], wanted[1]);
        app_draw(driver->app, &driver->frame);
        Path path;
        snprintf(path.text, sizeof path.text, "%s/%dx%d-%02d-%s.png", album->folder, wanted[0],
                 wanted[1], album->count, name);
        Error error;
        if (!png_write_frame(path.text, &driver->frame, &error)) {
            fail_msg("%s", error.message);
        }
    }
    values[SETTING_LARGE_TEXT] = values[SETTING_HIGH_CONTRAST] = 0;
    driver_resize(driver, 320, 240);
}

int main(int argc, char **argv) {
    Album album = {.folder = argc > 1 ? argv[1] : "."};
    Device device = DEVICE_PAD;
    for (int i = 2; i < argc; i++) {
        album.large |= strcmp(argv[i], "large") == 0;
        album.contrast |= strcmp(argv[i], "contrast") == 0;
        device = strcmp(argv[i], "touch") == 0 ? DEVICE_TOUCH : device;
    }
    tour_run(device, save, &album);
    printf("saved %d screens in %s\n", album.count, album.folder);
    return 0;
}
