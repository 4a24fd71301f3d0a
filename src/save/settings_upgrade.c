/* Version 2 added the lure. It took the pad's Y from rewind, which took L1 from raise. */
#include "base/integer.h"
#include "save/settings_format.h"

/* clang-format off */
/* The lure gets one control from each row, and each row begins with a default. A Miyoo Mini's
 * buttons arrive as the keys of the third row. */
static const Control LURE_CHOICES[][BINDING_MAX] = {
    {KEY_LETTER('V'), KEY_LETTER('B'), KEY_LETTER('C'), KEY_LETTER('X'), KEY_LETTER('Q')},
    {KEY_SEMICOLON, KEY_QUOTE, KEY_LETTER('L'), KEY_LETTER('K'), KEY_LETTER('M')},
    {KEY_LEFT_ALT, KEY_LEFT_SHIFT, KEY_LEFT_CTRL, KEY_LETTER('E'), KEY_TAB},
    {PAD_Y, PAD_X, PAD_B, PAD_A, PAD_RIGHT_SHOULDER, PAD_LEFT_SHOULDER, PAD_LEFT_TRIGGER,
     PAD_RIGHT_TRIGGER, PAD_LEFT_STICK, PAD_RIGHT_STICK, PAD_SELECT},
    {JOY_1 + 4, JOY_1 + 5, JOY_1 + 6, JOY_1 + 2, JOY_1 + 1, JOY_1, JOY_1 + 8},
    {MOUSE_4, MOUSE_5},
};
static const Control REWIND_CHOICES[BINDING_MAX] = {
    PAD_LEFT_SHOULDER, PAD_X, PAD_B, PAD_A, PAD_LEFT_TRIGGER, PAD_RIGHT_SHOULDER, PAD_RIGHT_TRIGGER};
/* clang-format on */

static bool is_bound(const Bindings *bindings, Action action, Control control) {
    return input_has(bindings_actions(bindings, control), action);
}

static bool has_usual_buttons(const Bindings *bindings, const Bindings *usual, Action action) {
    for (int32_t control = PAD_A; control < JOY_1; control++) {
        if (is_bound(bindings, action, (Control)control) !=
            is_bound(usual, action, (Control)control)) {
            return false;
        }
    }
    return true;
}

/* A pad has few buttons. An action that the player left alone can spare all but its first, and a
 * tool of practice can spare any, because the tools' menu does the same jobs. */
static bool can_spare(const Bindings *bindings, const Bindings *usual, Control control) {
    bool spare = control_device(control) == DEVICE_PAD;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (is_bound(bindings, action, control)) {
            bool needed =
                action < ACTION_FREEZE && bindings_first(bindings, action, DEVICE_PAD) == control;
            spare &= !needed && action != ACTION_LURE && has_usual_buttons(bindings, usual, action);
        }
    }
    return spare;
}

/* Prefers the default, then any free control, and then one that another action can spare. */
static Control choose(const Bindings *bindings, const Bindings *usual, const Control *choices) {
    Control spare = CONTROL_NONE;
    for (int32_t i = 0; i < BINDING_MAX && choices[i]; i++) {
        if (!spare && can_spare(bindings, usual, choices[i])) {
            spare = choices[i];
        }
        if (bindings_actions(bindings, choices[i]) == 0 || (i == 0 && spare)) {
            return choices[i];
        }
    }
    return spare;
}

static void claim(Bindings *bindings, const Bindings *usual, Action action,
                  const Control *choices) {
    Control control = choose(bindings, usual, choices);
    for (Action other = 0; control && other < ACTION_COUNT; other++) {
        bindings_remove(bindings, other, control);
    }
    if (control) {
        bindings_add(bindings, action, control);
    }
}

static void restore_version_1(Bindings *bindings, uint32_t listed) {
    if (!input_has(listed, ACTION_RAISE)) {
        bindings_add(bindings, ACTION_RAISE, PAD_LEFT_SHOULDER);
    }
    if (!input_has(listed, ACTION_REWIND)) {
        bindings_remove(bindings, ACTION_REWIND, PAD_LEFT_SHOULDER);
        bindings_add(bindings, ACTION_REWIND, PAD_Y);
    }
}

void settings_upgrade_bindings(Bindings *bindings, uint32_t listed, int32_t version) {
    Bindings usual;
    bindings_default(&usual);
    bool moves_rewind = false;
    if (version == 1) {
        restore_version_1(&usual, 0);
        restore_version_1(bindings, listed);
        moves_rewind = has_usual_buttons(bindings, &usual, ACTION_REWIND);
    }
    if (moves_rewind) {
        bindings_remove(bindings, ACTION_REWIND, PAD_Y);
    }
    if (!input_has(listed, ACTION_LURE)) {
        while (bindings->controls[ACTION_LURE][0]) {
            bindings_remove(bindings, ACTION_LURE, bindings->controls[ACTION_LURE][0]);
        }
        for (int32_t row = 0; row < COUNT_OF(LURE_CHOICES); row++) {
            claim(bindings, &usual, ACTION_LURE, LURE_CHOICES[row]);
        }
    }
    if (moves_rewind) {
        claim(bindings, &usual, ACTION_REWIND, REWIND_CHOICES);
    }
}
