#include "app/tour/tour.h"
#include "base/json.h"
#include "cli/commands/commands.h"
#include "os/interrupt.h"
#include "os/scratch_folder.h"

static const char *const DEVICE_NAMES[] = {"pad", "keyboard", "mouse", "touch"};
static const Device DEVICES[] = {DEVICE_PAD, DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_TOUCH};

typedef struct {
    const Arguments *arguments;
    bool write_failed;
    Error *error;
} Album;

static void print_checksum(const Arguments *arguments, const char *name, uint32_t checksum) {
    ShortString digits = string_format("%08lx", (unsigned long)checksum);
    if (!arguments->json) {
        printf("%s %s\n", digits.text, name);
        return;
    }
    Json json;
    json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
    json_string(&json, "screen", name);
    json_string(&json, "checksum", digits.text);
    json_end(&json);
}

static bool save_picture(const char *folder, const char *name, const Frame *frame, Error *error) {
    Path path = path_format("%s/%s.png", folder, name);
    if (!path.text[0]) {
        return error_set(error, "the name of the folder in -o is too long");
    }
    return path_make_public_folders(&path, error) && png_write_frame(path.text, frame, error);
}

/* The tour itself runs at one size and with the default settings, so it is the same every time. */
static void show_screen(Driver *driver, const char *name, void *user) {
    Album *album = user;
    const Arguments *arguments = album->arguments;
    int32_t *values = app_settings(driver->app)->values;
    Size own = {driver->frame.width, driver->frame.height};
    values[SETTING_LARGE_TEXT] = arguments_value(arguments, "large-text") != NULL;
    values[SETTING_HIGH_CONTRAST] = arguments_value(arguments, "high-contrast") != NULL;
    driver_resize(driver, arguments->render.width, arguments->render.height);
    if (!driver->failed) {
        print_checksum(arguments, name, driver_checksum(driver));
        album->write_failed = arguments->output &&
                              !save_picture(arguments->output, name, &driver->frame, album->error);
    }
    values[SETTING_LARGE_TEXT] = values[SETTING_HIGH_CONTRAST] = 0;
    driver_resize(driver, own.width, own.height);
    if (album->write_failed || interrupt_pending()) {
        driver_fail(driver, "it was interrupted");
    }
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    int32_t device = 0;
    Path home;
    if (arguments->output_is_stdout) {
        error_set(error, "-o must name a folder, not standard output");
        return STATUS_BAD_INPUT;
    }
    if (!arguments_choice(arguments, "device", DEVICE_NAMES, COUNT_OF(DEVICE_NAMES), &device,
                          error) ||
        !scratch_folder_make(&home, error)) {
        return STATUS_BAD_INPUT;
    }
    Album album = {arguments, .error = error};
    uint32_t seen;
    Error stopped;
    interrupt_hold();
    bool whole = tour_screens((TourOptions){home.text, DEVICES[device], show_screen, &album}, &seen,
                              &stopped);
    scratch_folder_remove(&home);
    interrupt_release();
    if (whole || album.write_failed) {
        return whole ? STATUS_FINE : STATUS_BAD_INPUT;
    }
    *error = stopped;
    return STATUS_CHECK_FAILED;
}

const CliCommand SCREENS_COMMAND = {
    .name = "screens",
    .summary = "Print a checksum for each menu and screen",
    .details = "Walks through the whole game by a fixed script, with saves of its own in a\n"
               "temporary folder. Each checksum is made as `frames` makes it.\n",
    .options = {OPTION_SIZE,
                {"device", "NAME", "pad (default), keyboard, mouse or touch", false},
                {"large-text", NULL, "draw with that setting on", false},
                {"high-contrast", NULL, "draw with that setting on", false},
                OPTION_JSON,
                OPTION_OUTPUT("FOLDER", "also save each screen there, as NAME.png", false)},
    .run = run,
};
