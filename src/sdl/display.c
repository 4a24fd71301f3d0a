#include "sdl/display.h"

#include "base/integer.h"
#include "sdl/icon.h"

typedef struct {
    const char *name;
    bool has_surface; /* of its own; elsewhere SDL imitates one with OpenGL */
} Desktop;

/* Any other video driver owns a whole screen, as on a handheld. */
static const Desktop DESKTOPS[] = {
    {"x11", true},       {"windows", true},  {"dummy", true},
    {"offscreen", true}, {"wayland", false}, {"cocoa", false},
};

static const Desktop *find_desktop(void) {
    for (int32_t i = 0; i < COUNT_OF(DESKTOPS); i++) {
        if (SDL_strcasecmp(SDL_GetCurrentVideoDriver(), DESKTOPS[i].name) == 0) {
            return &DESKTOPS[i];
        }
    }
    return NULL;
}

bool display_start(Error *error) {
    /* Without this, a window surface is a texture in disguise: slow software OpenGL with no GPU. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "system"); /* from 2.24; or Windows blurs the window */
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    /* SDL's last resort is a screen that nobody can see. */
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 &&
        !SDL_getenv("SDL_VIDEODRIVER")) {
        return error_set(error, "cannot open a window: there is no display");
    }
    SDL_StopTextInput(); /* or an input method may swallow keys */
    return true;
}

static Size screen_size(void) {
    SDL_DisplayMode mode;
    return SDL_GetDesktopDisplayMode(0, &mode) == 0 ? (Size){mode.w, mode.h} : (Size){640, 480};
}

/* A desktop this small has no room for a window's borders. */
static bool has_room_for_window(void) {
    Size screen = screen_size();
    return find_desktop() && screen.width >= 800 && screen.height >= 600;
}

static Size window_size(const Display *display) {
    Size screen = screen_size();
    if (display->options.size.width > 0) {
        return display->options.size;
    }
    if (!has_room_for_window()) {
        return screen;
    }
    int32_t steps = int_max(2, int_min(screen.width / 320, screen.height * 3 / 4 / 240));
    return (Size){320 * steps, 240 * steps};
}

static void release_frame(Pane *pane) {
    if (pane->texture) {
        SDL_DestroyTexture(pane->texture);
    }
    frame_destroy(&pane->buffer);
    pane->texture = NULL;
    pane->frame = pane->buffer = (Frame){0};
}

void display_close(Display *display) {
    release_frame(&display->pane);
    if (display->pane.renderer) {
        SDL_DestroyRenderer(display->pane.renderer);
    }
    if (display->pane.window) {
        SDL_DestroyWindow(display->pane.window);
    }
    display->pane = (Pane){0};
}

typedef struct {
    const PresenterKind *presenter;
    Uint32 renderer_flags;
} WindowSetup;

/* Each try has a fresh window, since one cannot have both a surface and a renderer. */
static bool try_window(Display *display, WindowSetup setup) {
    const PresenterKind *presenter = setup.presenter;
    display_close(display);
    Pane *pane = &display->pane;
    Size size = window_size(display);
    Uint32 flags = SDL_WINDOW_RESIZABLE |
                   (display->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) |
                   (presenter == &TEXTURE_PRESENTER ? SDL_WINDOW_ALLOW_HIGHDPI : 0);
    pane->window = SDL_CreateWindow("Faultwarden", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    size.width, size.height, flags);
    if (!pane->window) {
        return false;
    }
    if (presenter == &TEXTURE_PRESENTER) {
        pane->renderer = SDL_CreateRenderer(pane->window, -1, setup.renderer_flags);
        if (!pane->renderer) {
            return false;
        }
    }
    /* Not sooner: a renderer may make the window afresh, and SDL then forgets its limits. */
    SDL_SetWindowMinimumSize(pane->window, FRAME_WIDTH_MIN, FRAME_HEIGHT_MIN);
    icon_set(pane->window);
    display->presenter = presenter;
    Size largest;
    return presenter->measure(pane, &largest);
}

/* Where there is a surface, OpenGL is the last resort: a surface in a format that we do not draw
 * goes to SDL's software renderer first. The error is that of the best way. */
static bool open_window(Display *display, Presenter wanted, Error *error) {
    enum { GPU_SYNCED = SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC, SETUP_COUNT = 4 };
    static const WindowSetup SETUPS[SETUP_COUNT] = {
        {&SURFACE_PRESENTER, 0},
        {&TEXTURE_PRESENTER, SDL_RENDERER_SOFTWARE},
        {&TEXTURE_PRESENTER, GPU_SYNCED},
        {&TEXTURE_PRESENTER, SDL_RENDERER_ACCELERATED},
    };
    static const int32_t GPU_FIRST[SETUP_COUNT] = {2, 3, 1, 0};
    const Desktop *desktop = find_desktop();
    bool has_surface = desktop && desktop->has_surface;
    bool gpu_first = wanted == PRESENTER_AUTO ? !has_surface : wanted == PRESENTER_TEXTURE;
    Error first;
    for (int32_t i = 0; i < SETUP_COUNT; i++) {
        if (try_window(display, SETUPS[gpu_first ? GPU_FIRST[i] : i])) {
            return true;
        }
        if (i == 0) {
            error_set(&first, "cannot open a window: %s", SDL_GetError());
        }
    }
    *error = first;
    return false;
}

bool display_apply(Display *display, const Settings *settings, Error *error) {
    int32_t presenter = settings->values[SETTING_PRESENTER];
    int32_t full_screen = settings->values[SETTING_FULL_SCREEN];
    bool first = !display->pane.window;
    if (first ? display->options.size.width == 0 : full_screen != display->wanted_full_screen) {
        display->full_screen = full_screen || !has_room_for_window();
        if (!first) {
            SDL_SetWindowFullscreen(display->pane.window,
                                    display->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        }
        SDL_ShowCursor(!display->full_screen);
    }
    if ((first || presenter != display->wanted_presenter) &&
        !open_window(display, (Presenter)presenter, error)) {
        return false;
    }
    display->wanted_presenter = presenter;
    display->wanted_full_screen = full_screen;
    display->needs_fit = true;
    return true;
}

bool display_fit(Display *display, const Settings *settings, Error *error) {
    Pane *pane = &display->pane;
    Size largest;
    release_frame(pane);
    if (display->presenter->measure(pane, &largest)) {
        Size asked = display->options.size;
        int32_t scale = settings->values[SETTING_SCALE];
        bool as_asked = pane->screen.width == asked.width && pane->screen.height == asked.height;
        if (scale > 0 && !pane->renderer) {
            largest = (Size){FRAME_WIDTH_MAX, FRAME_HEIGHT_MAX};
        }
        pane->fit = display->options.exact || as_asked ? fit_frame(pane->screen, asked)
                                                       : fit_screen(pane->screen, scale, largest);
        display->needs_fit = !display->presenter->prepare(pane, display->options.exact);
        display->exposed = true;
    }
    return !display->needs_fit || error_set(error, "cannot draw in the window: %s", SDL_GetError());
}

void display_event(Display *display, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT) {
        display->needs_fit |= event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
        display->exposed |= event->window.event == SDL_WINDOWEVENT_EXPOSED;
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        display->needs_fit = true;
    } else if (event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel)) {
        SDL_ShowCursor(SDL_ENABLE);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN && display->full_screen) {
        SDL_ShowCursor(SDL_DISABLE);
    }
}

void display_present(Display *display, const Damage *damage) {
    if (display->exposed || damage->count > 0) {
        display->presenter->present(&display->pane, display->exposed ? NULL : damage);
        display->exposed = false;
    }
}

Point display_to_frame(const Display *display, int32_t x, int32_t y, Size whole) {
    const Pane *pane = &display->pane;
    int32_t scale = int_max(1, pane->fit.scale);
    x = (x * pane->screen.width / whole.width - pane->fit.left) / scale;
    y = (y * pane->screen.height / whole.height - pane->fit.top) / scale;
    return (Point){int_clamp(x, 0, pane->fit.frame.width - 1),
                   int_clamp(y, 0, pane->fit.frame.height - 1)};
}
