/* Rebinding: the list of one device's controls, and the wait for a new one. */
#include "app/screen.h"

/* Other rows have an Action for an id. */
enum { DEVICE = ACTION_COUNT, RESET };

/* Any key can be bound, so no key can cancel the wait. It runs out instead. */
enum { CAPTURE_SECONDS = 4 };

static const char *const DEVICE_NAMES[] = {
    [DEVICE_KEYBOARD] = "Keyboard",
    [DEVICE_PAD] = "Controller",
    [DEVICE_JOYSTICK] = "Joystick",
    [DEVICE_MOUSE] = "Mouse",
};

/* The list's subject is the Device. */
static void open_list(Screen *screen) {
    Device device = input_device(screen->shared->input);
    screen->subject =
        (int32_t)(device == DEVICE_PAD || device == DEVICE_JOYSTICK ? device : DEVICE_KEYBOARD);
}

static void describe_list(const Screen *screen, Page *page) {
    Device device = (Device)screen->subject;
    page->width = 200;
    page->title = string_of("Keys and buttons");
    page_add(page, ROW_CHOICE, DEVICE, "Device", DEVICE_NAMES[device]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Control control = bindings_first(&screen->shared->settings->bindings, action, device);
        page_add(page, ROW_ENTRY, (int32_t)action, action_label(action),
                 control ? input_control_name(screen->shared->input, control).text : "-");
    }
    page_button(page, RESET, "Reset all");
}

static Route choose(Screen *screen, MenuEvent event) {
    if (event.id == DEVICE) {
        screen->subject = cycle(screen->subject, event.step, COUNT_OF(DEVICE_NAMES));
    } else if (event.id == RESET) {
        bindings_default(&screen->shared->settings->bindings);
        notices_say(&screen->shared->notices, "All keys and buttons are standard again");
    } else {
        return (Route){.opens = SCREEN_CAPTURE, .subject = event.id, .loan = &screen->subject};
    }
    return STAY;
}

const ScreenKind BINDINGS_SCREEN = {"bindings", .open = open_list, .describe = describe_list,
                                    .choose = choose};

/* This screen's subject is the Action, its state is the seconds waited, and its loan is the list's
 * Device. */
static void describe_capture(const Screen *screen, Page *page) {
    page->width = 170;
    page->no_back = true;
    page->title = string_of(action_label((Action)screen->subject));
    page_text(page, "Press a key or button.\nOr wait " ACCENT "%d" ACCENT " s to cancel.",
              CAPTURE_SECONDS - *(const int32_t *)screen->state);
}

static Route tick_capture(Screen *screen, const InputTick *input) {
    int32_t *seconds = (int32_t *)screen->state;
    *seconds = screen->age / TICKS_PER_SECOND;
    if (input->captured != CONTROL_NONE) {
        bindings_assign(&screen->shared->settings->bindings, (Action)screen->subject,
                        input->captured);
        audio_play_menu(screen->shared->audio, MENU_SOUND_ACCEPT);
        *(int32_t *)screen->loan = (int32_t)control_device(input->captured);
        return CLOSE;
    }
    return input->lost || *seconds >= CAPTURE_SECONDS ? CLOSE : STAY;
}

const ScreenKind CAPTURE_SCREEN = {"capture", .context = CONTEXT_CAPTURE, .tick = tick_capture,
                                   .describe = describe_capture};
