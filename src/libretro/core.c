/* The functions that libretro.h asks of a core. They take no object, so this file has the one. */
#include "base/integer.h"
#include "base/version.h"
#include "libretro/retropad.h"
#include "libretro/saves.h"

#define SIZE_KEY "faultwarden_size"

enum { WIDTH_MAX = 1280, HEIGHT_MAX = 800, MESSAGE_FRAMES = 5 * TICKS_PER_SECOND };

/* Bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE. Running ahead, a front end throws frames away,
 * and may run a second copy of the core, which must leave the save folder to the first. */
enum { WANTS_VIDEO = 1, WANTS_FAST_STATES = 4, IS_SECOND_COPY = 8 };

static const Size STANDARD_SIZE = {320, 240};

static const struct retro_variable OPTIONS[] = {
    {SIZE_KEY, "Frame size; 320x240|240x160|400x240|480x272|480x320|640x360|640x480|720x480|"
               "720x720|752x560|854x480|960x544|1024x768|1280x720|1280x800"},
    {NULL, NULL},
};

static struct {
    retro_environment_t environment;
    retro_video_refresh_t video_refresh;
    retro_audio_sample_batch_t audio_batch;
    retro_input_poll_t input_poll;
    retro_input_state_t input_state;
    struct retro_rumble_interface motors;
    bool has_masks;

    int32_t rumble; /* as last set */
    LibretroSaves *saves;
    HostedGame *game;
} core;

static void say(const char *text) {
    core.environment(RETRO_ENVIRONMENT_SET_MESSAGE, &(struct retro_message){text, MESSAGE_FRAMES});
}

static int wanted_output(void) {
    int wanted = 0;
    return core.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted) ? wanted
                                                                               : WANTS_VIDEO;
}

/* An older front end asks for fast states both to run ahead and for netplay. Netplay's care suits
 * both. */
static StatePurpose state_purpose(void) {
    int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    if (!core.environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context)) {
        return wanted_output() & WANTS_FAST_STATES ? STATE_FOR_NETPLAY : STATE_FOR_PLAYER;
    }
    return context == RETRO_SAVESTATE_CONTEXT_NORMAL             ? STATE_FOR_PLAYER
           : context == RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY ? STATE_FOR_NETPLAY
                                                                 : STATE_FOR_RUN_AHEAD;
}

static Size size_chosen(void) {
    struct retro_variable option = {SIZE_KEY, NULL};
    Size size;
    bool fits =
        core.environment(RETRO_ENVIRONMENT_GET_VARIABLE, &option) && option.value &&
        slice_size(slice_of(option.value), WIDTH_MAX, HEIGHT_MAX, &size.width, &size.height) &&
        size.width >= FRAME_WIDTH_MIN && size.height >= FRAME_HEIGHT_MIN;
    return fits ? size : STANDARD_SIZE;
}

/* An aspect ratio of 0 means square pixels. */
static struct retro_game_geometry geometry(void) {
    const Frame *frame = &core.game->frame;
    return (struct retro_game_geometry){(unsigned)frame->width, (unsigned)frame->height, WIDTH_MAX,
                                        HEIGHT_MAX, 0};
}

static void follow_options(void) {
    bool changed = false;
    if (!core.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) || !changed) {
        return;
    }
    Size size = size_chosen();
    if (hosted_resize(core.game, size.width, size.height)) {
        struct retro_game_geometry resized = geometry();
        core.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &resized);
    } else {
        say("There is too little memory for that frame size");
    }
}

static void set_rumble(int32_t rumble) {
    if (rumble != core.rumble && core.motors.set_rumble_state) {
        uint16_t strength = (uint16_t)(rumble * 257);
        core.motors.set_rumble_state(0, RETRO_RUMBLE_STRONG, strength);
        core.motors.set_rumble_state(0, RETRO_RUMBLE_WEAK, strength / 2);
    }
    core.rumble = rumble;
}

/* Leaves any game that is running as it is when memory is short. */
static bool start_game(void) {
    Size size = core.game ? (Size){core.game->frame.width, core.game->frame.height} : size_chosen();
    HostedGame *game = hosted_create(size.width, size.height);
    if (game) {
        libretro_saves_restore(core.saves, game);
        hosted_destroy(core.game);
        core.game = game;
    }
    return game != NULL;
}

void retro_set_environment(retro_environment_t environment) {
    core.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    environment(RETRO_ENVIRONMENT_SET_VARIABLES, (void *)OPTIONS);
}

void retro_set_video_refresh(retro_video_refresh_t video_refresh) {
    core.video_refresh = video_refresh;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t audio_batch) {
    core.audio_batch = audio_batch;
}

void retro_set_input_poll(retro_input_poll_t input_poll) {
    core.input_poll = input_poll;
}

void retro_set_input_state(retro_input_state_t input_state) {
    core.input_state = input_state;
}

unsigned retro_api_version(void) {
    return RETRO_API_VERSION;
}

void retro_get_system_info(struct retro_system_info *info) {
    *info = (struct retro_system_info){.library_name = "Faultwarden",
                                       .library_version = FAULTWARDEN_VERSION,
                                       .valid_extensions = ""};
}

void retro_get_system_av_info(struct retro_system_av_info *info) {
    *info = (struct retro_system_av_info){geometry(), {TICKS_PER_SECOND, AUDIO_RATE}};
}

bool retro_load_game(const struct retro_game_info *content) {
    (void)content;
    retro_unload_game();
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_RGB565;
    if (!core.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)) {
        say("Faultwarden needs a front end that takes RGB565 frames");
        return false;
    }
    retropad_describe(core.environment);
    core.has_masks = core.environment(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, &(bool){false});
    if (!core.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &core.motors)) {
        core.motors.set_rumble_state = NULL;
    }
    const char *folder = NULL;
    core.environment(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, &folder);
    core.saves = libretro_saves_open(folder);
    return core.saves && start_game();
}

void retro_unload_game(void) {
    set_rumble(0);
    hosted_destroy(core.game);
    libretro_saves_close(core.saves);
    core.game = NULL;
    core.saves = NULL;
}

void retro_deinit(void) {
    retro_unload_game();
}

void retro_reset(void) {
    start_game();
}

void retro_run(void) {
    follow_options();
    core.input_poll();
    HostedPad pad = retropad_read(core.input_state, core.has_masks);
    int wanted = wanted_output();
    if (wanted & IS_SECOND_COPY) {
        hosted_tick(core.game, &pad);
    } else {
        libretro_saves_tick(core.saves, core.game, &pad);
    }
    if (wanted & WANTS_VIDEO) {
        hosted_draw(core.game);
        set_rumble(core.game->rumble);
    }
    const Frame *frame = &core.game->frame;
    core.video_refresh(frame->pixels, (unsigned)frame->width, (unsigned)frame->height,
                       (size_t)frame->pitch);
    core.audio_batch(core.game->samples, AUDIO_TICK_FRAMES);

    Error warning;
    if (libretro_saves_warning(core.saves, &warning)) {
        say(warning.message);
    }
}

size_t retro_serialize_size(void) {
    return HOSTED_STATE_SIZE;
}

bool retro_serialize(void *data, size_t size) {
    if (!core.game || size < HOSTED_STATE_SIZE) {
        return false;
    }
    hosted_save(core.game, data);
    libretro_saves_note_save(core.saves, data, state_purpose());
    return true;
}

bool retro_unserialize(const void *data, size_t size) {
    Error error;
    bool loaded = core.game && hosted_load(core.game, data, size, &error);
    if (loaded) {
        libretro_saves_note_load(core.saves, core.game, data, state_purpose());
    } else if (core.game) {
        say(error.message);
    }
    return loaded;
}

/* The rest must exist, but this game has no use for them. */

void retro_init(void) {
}

void retro_set_audio_sample(retro_audio_sample_t audio_sample) {
    (void)audio_sample;
}

void retro_set_controller_port_device(unsigned port, unsigned device) {
    (void)port;
    (void)device;
}

void retro_cheat_reset(void) {
}

void retro_cheat_set(unsigned index, bool enabled, const char *code) {
    (void)index;
    (void)enabled;
    (void)code;
}

bool retro_load_game_special(unsigned kind, const struct retro_game_info *contents, size_t count) {
    (void)kind;
    (void)contents;
    (void)count;
    return false;
}

unsigned retro_get_region(void) {
    return RETRO_REGION_NTSC;
}

void *retro_get_memory_data(unsigned id) {
    (void)id;
    return NULL;
}

size_t retro_get_memory_size(unsigned id) {
    (void)id;
    return 0;
}
