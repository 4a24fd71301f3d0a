#include "sdl/keys.h"

enum { FINGER_UNIT = 1 << 14 };

_Static_assert((int)SDL_SCANCODE_RALT == KEY_RIGHT_ALT && (int)SDL_SCANCODE_F1 == KEY_F1,
               "keys are scancodes");

void keys_send_labels(App *app) {
    for (int32_t key = KEY_A; key <= KEY_SLASH; key++) {
        SDL_Keycode label = SDL_GetKeyFromScancode((SDL_Scancode)key);
        app_event(app, &(InputEvent){.kind = INPUT_KEY_LABEL, .id = key, .x = label});
    }
}

static void send_control(int32_t control, bool down, App *app) {
    app_event(app, &(InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .id = control});
}

static void send_mouse(const Display *display, int32_t x, int32_t y, App *app) {
    Size window;
    SDL_GetWindowSize(display->pane.window, &window.width, &window.height);
    Point at = display_to_frame(display, x, y, window);
    app_event(app, &(InputEvent){.kind = INPUT_MOUSE, .x = at.x, .y = at.y});
}

/* A laptop's touchpad reports fingers too, but it is a mouse. */
static void send_finger(const Display *display, InputEventKind kind,
                        const SDL_TouchFingerEvent *finger, App *app) {
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger->touchId);
    if (type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        Point at =
            display_to_frame(display, (int32_t)(finger->x * FINGER_UNIT),
                             (int32_t)(finger->y * FINGER_UNIT), (Size){FINGER_UNIT, FINGER_UNIT});
        app_event(app, &(InputEvent){kind, (int32_t)(finger->fingerId & INT32_MAX), at.x, at.y});
    }
}

void keys_event(const Display *display, const SDL_Event *event, App *app) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && (int32_t)event->key.keysym.scancode < PAD_A) {
            send_control((int32_t)event->key.keysym.scancode, event->type == SDL_KEYDOWN, app);
        }
        break;
    case SDL_KEYMAPCHANGED:
        keys_send_labels(app);
        break;
    case SDL_MOUSEMOTION:
        send_mouse(display, event->motion.x, event->motion.y, app);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        send_mouse(display, event->button.x, event->button.y, app);
        send_control(MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                     event->type == SDL_MOUSEBUTTONDOWN, app);
        break;
    case SDL_MOUSEWHEEL:
        app_event(app, &(InputEvent){.kind = INPUT_WHEEL, .y = event->wheel.y});
        break;
    case SDL_FINGERDOWN:
        send_finger(display, INPUT_TOUCH, &event->tfinger, app);
        break;
    case SDL_FINGERMOTION:
        send_finger(display, INPUT_DRAG, &event->tfinger, app);
        break;
    case SDL_FINGERUP:
        send_finger(display, INPUT_LIFT, &event->tfinger, app);
        break;
    default:
        break;
    }
}
