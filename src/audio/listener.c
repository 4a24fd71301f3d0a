#include "audio/listener.h"

#include "base/integer.h"
#include "base/short_string.h"
#include "match/enemies/enemy.h"

enum {
    PAN_PER_UNIT = 6, /* percent; coasts are about 13 units out */
    PANG_TICKS = 60,
    COUNTDOWN_TICKS = 240, /* its pitch rises over this long before the fall */
};

static int32_t find_sound(const Bank *bank, const char *name) {
    return names_find(&bank->sound_names, slice_of(name));
}

/* The event "enemy-winds" plays "brute-winds" for a brute, if there is such a sound. */
static int32_t find_enemy_sound(const Bank *bank, int32_t kind, const char *event) {
    const char *deed = event + sizeof "enemy";
    int32_t own = find_sound(bank, string_format("%s-%s", ENEMY_NAMES[kind], deed).text);
    return own != NAME_NONE ? own : find_sound(bank, event);
}

void listener_start(Listener *listener, const Bank *bank) {
    *listener = (Listener){.groan = find_sound(bank, "groan"),
                           .countdown = find_sound(bank, "countdown"),
                           .enemy_free = find_sound(bank, "enemy-free"),
                           .starving = find_sound(bank, "heart-starving"),
                           .charge = find_sound(bank, "charge"),
                           .catch_crowd = find_sound(bank, "catch-crowd")};
    for (int32_t event = 0; event < EVENT_KIND_COUNT; event++) {
        /* Each name is a section of data/sound/effects.ini. An island's end has a tune instead. */
        const char *name = EVENT_NAMES[event];
        listener->event_sounds[event][0] = find_sound(bank, name);
        for (int32_t kind = 0; kind < ENEMY_KIND_COUNT && event_names_enemy(event); kind++) {
            listener->event_sounds[event][kind] = find_enemy_sound(bank, kind, name);
        }
    }
}

void listener_forget(Listener *listener) {
    listener->heard = listener->next_count = listener->next_pang = 0;
    listener->groan_pan = 0;
}

static int32_t pan_of(Vec2 where) {
    return int_clamp((where.x >> 8) * PAN_PER_UNIT / 256, -100, 100);
}

/* Events with the same sound play it once: their amounts add up, and it comes from between them. */
static void hear_events(Listener *listener, const MatchState *state, const Bank *bank,
                        Synth *synth) {
    Note notes[EVENT_MAX];
    int32_t counts[EVENT_MAX];
    int32_t note_count = 0;
    for (const Event *event = state->events; event < state->events + state->event_count; event++) {
        bool by_enemy = event_names_enemy(event->kind);
        int32_t sound = listener->event_sounds[event->kind][by_enemy ? event->amount : 0];
        int32_t i = note_count - 1;
        while (i >= 0 && notes[i].sound != sound) {
            i--;
        }
        if (i < 0) {
            i = note_count++;
            notes[i] = (Note){.sound = sound};
            counts[i] = 0;
        }
        notes[i].amount += by_enemy ? 1 : int_clamp(event->amount, 1, INT16_MAX);
        notes[i].pan += pan_of(event->where);
        counts[i]++;
        if (event->kind == EVENT_CHUNK_GROANS) {
            listener->groan_pan = pan_of(event->where);
        }
    }
    for (int32_t i = 0; i < note_count; i++) {
        notes[i].pan /= counts[i];
        synth_play(synth, bank, BUS_MATCH, notes[i]);
        if (notes[i].sound == listener->event_sounds[EVENT_CATCH][0]) {
            notes[i].sound = listener->catch_crowd;
            synth_play(synth, bank, BUS_MATCH, notes[i]);
        }
    }
}

/* When the next heavy chunk falls; 0 if none holds. */
static Stamp next_heavy_fall(const Ground *ground) {
    Stamp first = 0;
    for (const PlateLife *plate = ground->plates; plate < ground->plates + PLATE_MAX; plate++) {
        if (plate->state == PLATE_DETACHING && plate->heavy && (!first || plate->until < first)) {
            first = plate->until;
        }
    }
    return first;
}

/* These enemies make a sound that lasts. Each is NULL if there is none. */
typedef struct {
    const Enemy *freed, *charging;
} Noisy;

/* The colossus counts as free only while all its feet are stuck. */
static Noisy find_noisy(const MatchState *state) {
    Noisy noisy = {0};
    const Enemy *foot = NULL;
    bool stuck = true;
    for (const Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++) {
        if (enemy_is_alive(enemy) && ability_of(enemy)->strides) {
            foot = enemy;
            stuck = stuck && enemy->state == ENEMY_FREE;
        } else if (enemy->state == ENEMY_FREE) {
            noisy.freed = enemy;
        } else if (enemy->state == ENEMY_CHARGING) {
            noisy.charging = enemy;
        }
    }
    noisy.freed = foot && stuck ? foot : noisy.freed;
    return noisy;
}

static void hold_for(const Enemy *enemy, int32_t sound, const Bank *bank, Synth *synth) {
    Note note = {.sound = sound, .pan = enemy ? pan_of(enemy->position) : 0};
    synth_hold(synth, bank, BUS_MATCH, note, enemy != NULL);
}

/* Each knock waits a fifth of the time that is left. */
static void count_down(Listener *listener, Stamp now, Stamp fall, const Bank *bank, Synth *synth) {
    if (now >= listener->next_count) {
        listener->next_count = now + int_clamp((fall - now) / 5, 5, 36);
        Note knock = {.sound = listener->countdown,
                      .amount = int_max(COUNTDOWN_TICKS - (fall - now), 0),
                      .pan = listener->groan_pan};
        synth_play(synth, bank, BUS_MATCH, knock);
    }
}

void listener_hear(Listener *listener, const MatchState *state, const Bank *bank, Synth *synth) {
    if (state && state->now < listener->heard) {
        listener_forget(listener);
    }
    if (state && state->now != listener->heard) {
        listener->heard = state->now;
        hear_events(listener, state, bank, synth);
    }
    bool in_play = state && state->phase == PHASE_PLAY;
    /* A chunk that a puzzle's strike has cut off never falls, so it must not groan for ever. */
    bool may_fall = in_play && state->puzzle.made.count == 0;
    Stamp fall = may_fall ? next_heavy_fall(&state->ground) : 0;
    Noisy noisy = in_play ? find_noisy(state) : (Noisy){0};
    Note groan = {.sound = listener->groan, .pan = listener->groan_pan};
    synth_hold(synth, bank, BUS_MATCH, groan, fall != 0);
    hold_for(noisy.freed, listener->enemy_free, bank, synth);
    hold_for(noisy.charging, listener->charge, bank, synth);
    if (fall) {
        count_down(listener, state->now, fall, bank, synth);
    }
    if (in_play && state->heart.starving && state->now >= listener->next_pang) {
        listener->next_pang = state->now + PANG_TICKS;
        synth_play(synth, bank, BUS_MATCH, (Note){.sound = listener->starving});
    }
}
