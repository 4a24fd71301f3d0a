#include "app/shared.h"

#include <string.h>

bool shared_open(Shared *shared, StorePlace place, const char *folder) {
    font_load(&shared->font);
    logo_load(&shared->logo);
    shared->store = store_open(place, folder);
    shared->input = input_create();
    shared->audio = audio_create();
    if (!shared->store || !shared->input || !shared->audio) {
        return false;
    }
    shared->settings = store_settings(shared->store);
    shared->progress = store_progress(shared->store);
    shared->chosen.island = 1;
    shared->showcase.rules = &shared->rules;
    shared->practice = (Practice){
        .session = &shared->session, .audio = shared->audio, .notices = &shared->notices};
    session_open(&shared->session, shared->store, &shared->time, !shared->hosted);
    return true;
}

void shared_close(Shared *shared) {
    session_close(&shared->session);
    viewer_close(&shared->viewer);
    practice_close(&shared->practice);
    ghost_close(&shared->rival.ghost);
    readout_close(&shared->readout);
    if (shared->ticked) {
        store_save_settings(shared->store);
        store_save_progress(shared->store);
        store_flush(shared->store);
    }
    if (shared->store) {
        shared_take_warnings(shared);
        store_close(shared->store);
    }
    audio_destroy(shared->audio);
    input_destroy(shared->input);
}

void shared_choose_ruleset(Shared *shared, Ruleset ruleset) {
    shared->ruleset = ruleset;
    ruleset_load(&shared->rules, ruleset);
}

uint32_t shared_fresh_seed(const Shared *shared) {
    uint32_t moment = (uint32_t)shared->time.milliseconds;
    return random_hash((uint32_t)shared->time.utc_seconds, moment) % 1000000;
}

void shared_take_warnings(Shared *shared) {
    for (Error warning; store_warning(shared->store, &warning);) {
        notices_warn(&shared->notices, warning.message);
    }
}

void shared_show(Shared *shared, const Match *match) {
    shared->shown = match;
    shared->heard = NULL;
    shared->fade = FADE_TICKS;
    shared->rival.ghost.shown = false;
    audio_silence(shared->audio);
}

Race shown_race(const Shared *shared) {
    const IndexedReplay *watched = shared->viewer.indexed;
    return (Race){shared->shown, watched ? watched->splits : shared->session.splits,
                  &shared->rival.against};
}

UiCanvas shared_ui(const Shared *shared) {
    return ui_canvas(&shared->font, shared->size.width, shared->size.height,
                     setting_of(shared, SETTING_LARGE_TEXT),
                     setting_of(shared, SETTING_HIGH_CONTRAST));
}

ControlName action_button(const Shared *shared, Action action) {
    InputOptions options = settings_input(shared->settings);
    return input_action_name(shared->input, &options, action);
}

ControlName menu_button(const Shared *shared, MenuPress press) {
    InputOptions options = settings_input(shared->settings);
    return input_menu_name(shared->input, &options, press);
}

ControlName walking_keys(const Shared *shared) {
    ControlName up = action_button(shared, ACTION_UP);
    Device device = input_device(shared->input);
    if (device == DEVICE_TOUCH) {
        return (ControlName){"Left thumb"};
    }
    if (device == DEVICE_PAD || device == DEVICE_JOYSTICK) {
        return (ControlName){"D-pad"};
    }
    if (strlen(up.text) != 1) {
        return strcmp(up.text, "Up") == 0 ? (ControlName){"Arrows"} : up;
    }
    return (ControlName){{up.text[0], action_button(shared, ACTION_LEFT).text[0],
                          action_button(shared, ACTION_DOWN).text[0],
                          action_button(shared, ACTION_RIGHT).text[0]}};
}

ShortString setup_label(MatchSetup setup) {
    const ModeInfo *mode = mode_of(setup);
    if (mode->puzzle) {
        int32_t number = puzzle_number(setup);
        return number > 0 ? string_format("Puzzle %d", (int)number) : string_of("Your puzzle");
    }
    if (mode->in_order) {
        return string_of("Campaign");
    }
    if (mode->difficulty > 0) {
        return string_of(mode->label);
    }
    return string_format("%s%s%s", mode->label, mode->label[0] ? " " : "",
                         level_name(setup.island));
}
