/* The app's frames: the match on show, with the top screen and any notice over it. The view finds
 * out by itself when the picture has changed, so a still menu costs no drawing. */
#pragma once

#include "app/screen_stack.h"

/* What the picture follows from, besides the settings. Two equal keys give the same picture. */
typedef struct {
    Screen top;
    uint32_t responses, session_changes;
    const Match *shown;
    Stamp now;
    int32_t fade, notice_count, notice_serial, speed;
    bool frozen, bar_shown;
    Device device;
} ViewKey;

/* Start from all zero, and call view_resize. */
typedef struct {
    Picture *picture;
    ViewKey key;
    bool changed; /* The last tick changed the picture. */
    bool stale;   /* The picture has changed since it was last drawn. */
    bool wants_screenshot;
} View;

/* Returns false if memory is short, and the old size then stays. */
bool view_resize(View *view, Shared *shared, Size size, Depth depth);
void view_close(View *view);

/* Call this at the end of every tick, and after any change between ticks. */
void view_update(View *view, const ScreenStack *screens);

const Damage *view_draw(View *view, const ScreenStack *screens, const Frame *frame);
