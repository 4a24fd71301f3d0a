/* The screens that are open. Only the top one gets input and is drawn. */
#pragma once

#include "app/screen.h"

enum { SCREEN_DEPTH_MAX = 8 };

/* Start from all zero, except for `shared`. */
typedef struct ScreenStack {
    Shared *shared;
    Screen open[SCREEN_DEPTH_MAX];
    int32_t count;
    uint32_t responses; /* This counts the routes taken and the presses that a page answered. */
} ScreenStack;

static inline const Screen *screens_top(const ScreenStack *stack) {
    return &stack->open[stack->count - 1];
}

const ScreenKind *screen_kind(ScreenId id);
bool screens_have(const ScreenStack *stack, ScreenId id);

void screens_follow(ScreenStack *stack, Route route);
void screens_close_all(ScreenStack *stack);

/* Gives the top screen its tick, and returns the route that was then followed. */
Route screens_tick(ScreenStack *stack, const InputTick *input);
