/* Rebinding: the list of one device's controls, and the wait for a new one. */
#include "app/app_state.h"

/* Other rows have an Action for an id. */
enum { DEVICE = ACTION_COUNT, RESET };

/* Any key can be bound, so none can cancel: the wait runs out instead. */
enum { CAPTURE_SECONDS = 4 };

static const char *const DEVICE_NAMES[] = {
    [DEVICE_KEYBOARD] = "Keyboard",
    [DEVICE_PAD] = "Controller",
    [DEVICE_JOYSTICK] = "Joystick",
    [DEVICE_MOUSE] = "Mouse",
};

static void describe_list(const App *app, Page *page) {
    Device device = (Device)app_top(app)->subject;
    page->width = 200;
    page->title = string_of("Keys and buttons");
    page_add(page, ROW_CHOICE, DEVICE, "Device", DEVICE_NAMES[device]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Control control = bindings_first(&app->settings->bindings, action, device);
        page_add(page, ROW_ENTRY, (int32_t)action, action_label(action),
                 control ? input_control_name(app->input, control).text : "-");
    }
    page_button(page, RESET, "Reset all");
}

static void choose(App *app, int32_t id, int32_t step) {
    if (id == DEVICE) {
        int32_t *device = &app_top_to_change(app)->subject;
        *device = (*device + COUNT_OF(DEVICE_NAMES) + step) % COUNT_OF(DEVICE_NAMES);
    } else if (id == RESET) {
        bindings_default(&app->settings->bindings);
        app_settings_changed(app);
        notices_say(&app->notices, "All keys and buttons are standard again");
    } else {
        screen_open(app, SCREEN_CAPTURE, id);
    }
}

const Screen BINDINGS_SCREEN = {"bindings", .describe = describe_list, .choose = choose};

static void describe_capture(const App *app, Page *page) {
    const OpenScreen *top = app_top(app);
    page->width = 170;
    page->no_back = true;
    page->title = string_of(action_label((Action)top->subject));
    page_text(page, "Press a key or button.\nOr wait " ACCENT "%d" ACCENT " s to cancel.",
              CAPTURE_SECONDS - top->age / TICKS_PER_SECOND);
}

static void tick_capture(App *app, const InputTick *input) {
    const OpenScreen *top = app_top(app);
    if (input->captured != CONTROL_NONE) {
        bindings_assign(&app->settings->bindings, (Action)top->subject, input->captured);
        app_settings_changed(app);
        audio_play_menu(app->audio, MENU_SOUND_ACCEPT);
        screen_close(app);
        app_top_to_change(app)->subject = (int32_t)control_device(input->captured);
    } else if (input->lost || top->age >= CAPTURE_SECONDS * TICKS_PER_SECOND) {
        screen_close(app);
    } else if (top->age % TICKS_PER_SECOND == 0) {
        app_touch(app);
    }
}

const Screen CAPTURE_SCREEN = {"capture", .context = CONTEXT_CAPTURE, .tick = tick_capture,
                               .describe = describe_capture};
