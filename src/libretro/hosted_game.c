#include "libretro/hosted_game.h"

#include "app/snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* Raise the version, once for each release, with any change to what a state holds. Read a new field
 * only if serialize_has says that the state has it. */
enum { STATE_MAGIC = 0x54535746 /* "FWST" */, STATE_VERSION = 2 };
enum { BODY_MAX = HOSTED_STATE_SIZE - HOSTED_HEADER_SIZE };

/* Returns how many bytes it took, or 0 when it failed. */
static size_t serialize_body(HostedGame *game, Serializer io) {
    SERIALIZE_BITS(&io, game->frame_count);
    SERIALIZE_BITS(&io, game->buttons);
    SERIALIZE(&io, game->rumble, 0, UINT8_MAX);
    SERIALIZE(&io, game->rumble_ticks, 0, UINT8_MAX);
    app_serialize(game->app, &io);
    return io.failed ? 0 : io.used;
}

HostedGame *hosted_create(int32_t width, int32_t height) {
    HostedGame *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    Error error;
    AppOptions options = {.width = width, .height = height, .depth = DEPTH_16, .hosted = true};
    game->app = app_create(&options, &error);
    if (!game->app || !frame_create(&game->frame, width, height, DEPTH_16)) {
        hosted_destroy(game);
        return NULL;
    }
    /* The core has no practice, so the button that rewinds there is free to raise. */

    bindings_add(&app_settings(game->app)->bindings, ACTION_RAISE, PAD_LEFT_SHOULDER);
    app_event(game->app, &(InputEvent){.kind = INPUT_PAD_FOUND, .id = DEVICE_PAD});
    serialize_body(game, (Serializer){.to = game->first, .size = BODY_MAX});
    return game;
}

void hosted_destroy(HostedGame *game) {
    if (game && game->app) {
        app_destroy(game->app);
        frame_destroy(&game->frame);
    }
    free(game);
}

bool hosted_resize(HostedGame *game, int32_t width, int32_t height) {
    Frame frame;
    if (!frame_create(&frame, width, height, DEPTH_16)) {
        return false;
    }
    if (!app_resize(game->app, width, height, DEPTH_16)) {
        frame_destroy(&frame);
        return false;
    }
    frame_destroy(&game->frame);
    game->frame = frame;
    return true;
}

static bool has_usual_seed(const Rules *rules, MatchSetup setup) {
    return mode_of(setup)->seeds == SEED_OF_ISLAND ||
           setup.seed == rules->islands[setup.island - 1].campaign_seed;
}

static void give_records(Progress *to, const Progress *from, Ruleset ruleset, bool usual) {
    Rules rules;
    ruleset_load(&rules, ruleset);
    for (int32_t i = 0; i < from->record_count && to->record_count < SNAPSHOT_RECORD_MAX; i++) {
        const Record *record = &from->records[i];
        bool wanted = record->ruleset == ruleset && mode_of(record->setup)->seeds != SEED_OF_DAY &&
                      has_usual_seed(&rules, record->setup) == usual;
        Record *copy = wanted ? progress_record(to, ruleset, record->setup) : NULL;
        if (copy) {
            copy->best_ticks = record->best_ticks;
            copy->best_score = record->best_score;
        }
    }
}

void hosted_give_progress(HostedGame *game, const Progress *progress) {
    Progress *own = app_shared(game->app)->progress;
    own->islands_won = progress->islands_won;
    own->expeditions_won = progress->expeditions_won;
    memcpy(own->medals, progress->medals, sizeof own->medals);
    memcpy(own->puzzles, progress->puzzles, sizeof own->puzzles);
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t ruleset = RULESET_COUNT - 1; ruleset >= 0; ruleset--) {
            give_records(own, progress, (Ruleset)ruleset, pass == 0);
        }
    }
}

/* The game must show only what a state holds, or a load would change its frames. A tick adds one
 * record at most, and another that has no usual seed makes way. The save folder keeps them all. */
static void limit_records(Shared *shared) {
    Progress *progress = shared->progress;
    if (progress->record_count <= SNAPSHOT_RECORD_MAX) {
        return;
    }
    Record *record = progress->records;
    Record *last = record + --progress->record_count;
    while (record < last && (has_usual_seed(&shared->rules, record->setup) ||
                             record->setup.seed == shared->session.match.setup.seed)) {
        record++;
    }
    memmove(record, record + 1, (size_t)(last - record) * sizeof *record);
}

static void send_pad(HostedGame *game, const HostedPad *pad) {
    for (int32_t control = PAD_A; control < JOY_1; control++) {
        if ((pad->buttons ^ game->buttons) & pad_bit(control)) {
            InputEventKind kind = pad->buttons & pad_bit(control) ? INPUT_PRESS : INPUT_RELEASE;
            app_event(game->app, &(InputEvent){.kind = kind, .id = control});
        }
    }
    game->buttons = pad->buttons;
    for (int32_t axis = 0; axis < AXIS_COUNT; axis++) {
        app_event(game->app, &(InputEvent){.kind = INPUT_AXIS, .id = axis, .x = pad->axes[axis]});
    }
}

void hosted_tick(HostedGame *game, const HostedPad *pad) {
    send_pad(game, pad);
    app_tick(game->app, (AppTime){.milliseconds = (int64_t)++game->frame_count * 17});
    app_sound(game->app, game->samples);
    limit_records(app_shared(game->app));

    AppRequests requests = app_requests(game->app);
    if (requests.rumble > 0) {
        game->rumble = requests.rumble;
        game->rumble_ticks = requests.rumble_ticks;
    } else if (game->rumble_ticks > 0) {
        game->rumble_ticks--;
    }
    game->rumble = game->rumble_ticks > 0 ? game->rumble : 0;
}

const Frame *hosted_draw(HostedGame *game) {
    app_draw(game->app, &game->frame);
    return &game->frame;
}

void hosted_seal(uint8_t state[HOSTED_STATE_SIZE], size_t used) {
    Serializer header = {.to = state, .size = HOSTED_HEADER_SIZE};
    serialize_bits(&header, STATE_MAGIC);
    serialize_bits(&header, STATE_VERSION);
    serialize_bits(&header, (uint32_t)used);
    serialize_bits(&header, XXH32(state + HOSTED_HEADER_SIZE, used, 0));
}

uint32_t hosted_checksum(const uint8_t *state) {
    return serialize_get(state + HOSTED_HEADER_SIZE - 4);
}

void hosted_save(HostedGame *game, uint8_t state[HOSTED_STATE_SIZE]) {
    uint8_t *body = state + HOSTED_HEADER_SIZE;
    size_t used = serialize_body(game, (Serializer){.to = body, .size = BODY_MAX});
    memset(body + used, 0, BODY_MAX - used);
    hosted_seal(state, used);
}

static bool find_body(const uint8_t *state, size_t size, Serializer *body, Error *error) {
    Serializer header = {.from = state, .size = size};
    if (serialize_bits(&header, 0) != STATE_MAGIC) {
        return error_set(error, "This is not a Faultwarden state");
    }
    uint32_t version = serialize_bits(&header, STATE_VERSION);
    if (version < 1 || version > STATE_VERSION) {
        return error_set(error, "This state needs a newer version of Faultwarden");
    }
    size_t used = (size_t)serialize_number(&header, 0, 0, BODY_MAX);
    uint32_t checksum = serialize_bits(&header, 0);
    size_t at;
    if (!serialize_take(&header, used, &at) || header.failed ||
        XXH32(state + at, used, 0) != checksum) {
        return error_set(error, "This state is damaged or cut short");
    }
    *body = (Serializer){.from = state + at, .size = used};
    body->old_version = version < STATE_VERSION ? (int32_t)version : 0;
    return true;
}

bool hosted_load(HostedGame *game, const uint8_t *state, size_t size, Error *error) {
    Serializer body = {0};
    if (!find_body(state, size, &body, error)) {
        return false;
    }
    size_t used = serialize_body(game, (Serializer){.to = game->undo, .size = BODY_MAX});
    if (serialize_body(game, body) > 0) {
        return true;
    }
    /* A forged state can be accepted, and then play its way to one that is not. */
    if (serialize_body(game, (Serializer){.from = game->undo, .size = used}) == 0) {
        serialize_body(game, (Serializer){.from = game->first, .size = BODY_MAX});
    }
    return error_set(error, "This state holds values that the game cannot reach");
}
