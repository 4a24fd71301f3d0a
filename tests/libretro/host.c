#include "libretro/host.h"

#include "base/integer.h"
#include "os/path.h"
#include "raster/checksum.h"
#include "support/test.h"

#include <dlfcn.h>
#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Host host;

static int polls, videos, sound_frames;

static bool set_rumble(unsigned port, enum retro_rumble_effect motor, uint16_t strength) {
    assert_int_equal(port, 0);
    if (motor == RETRO_RUMBLE_STRONG) {
        host.rumble = strength;
        host.most_rumble = int_max(host.most_rumble, strength);
    }
    return true;
}

static bool environment(unsigned command, void *data) {
    switch (command) {
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
        host.needs_no_content = *(bool *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        host.format = *(enum retro_pixel_format *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
        for (const struct retro_input_descriptor *one = data; one->description; one++) {
            host.descriptor_count++;
        }
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        ((struct retro_variable *)data)->value = host.size;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = host.options_changed;
        host.options_changed = false;
        return true;
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        host.geometry = *(struct retro_game_geometry *)data;
        return true;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
        *(const char **)data = host.save_folder;
        return true;
    case RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE:
        ((struct retro_rumble_interface *)data)->set_rumble_state = set_rumble;
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        snprintf(host.message, sizeof host.message, "%s", ((struct retro_message *)data)->msg);
        return true;
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
        *(int *)data = host.context;
        return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = host.hides_video ? 2 : 3;
        return true;
    default:
        return command == RETRO_ENVIRONMENT_GET_INPUT_BITMASKS && host.masks;
    }
}

static void take_video(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    host.frame = (Frame){(void *)pixels, (int32_t)width, (int32_t)height, (int32_t)pitch, DEPTH_16};
    host.checksum = host.hides_video ? 0 : frame_checksum(&host.frame);
    videos++;
}

static size_t take_sound(const int16_t *samples, size_t frames) {
    host.sound_checksum = libdeflate_crc32(0, samples, frames * 2 * sizeof *samples);
    host.loudest = 0;
    for (size_t i = 0; i < 2 * frames; i++) {
        host.loudest = int_max(host.loudest, samples[i]);
    }
    sound_frames += (int)frames;
    return frames;
}

static void poll_input(void) {
    polls++;
}

static int16_t give_input(unsigned port, unsigned device, unsigned index, unsigned id) {
    assert_int_equal(port, 0);
    if (device == RETRO_DEVICE_ANALOG) {
        return host.axes[index][id];
    }
    assert_int_equal(id == RETRO_DEVICE_ID_JOYPAD_MASK, host.masks);
    return (int16_t)(host.masks ? host.buttons : host.buttons >> id & 1);
}

const char *host_build_folder(void) {
    const char *folder = getenv("BUILD");
    return folder ? folder : "build";
}

void *host_symbol(const char *name) {
    void *symbol = dlsym(host.library, name);
    if (!symbol) {
        fail_msg("the core lacks %s", name);
    }
    return symbol;
}

void host_start(Host settings) {
    host = settings;
    host.library =
        dlopen(path_format("%s/faultwarden_libretro.so", host_build_folder()).text, RTLD_NOW);
    if (!host.library) {
        fail_msg("%s", dlerror());
    }
    assert_int_equal(CORE(retro_api_version)(), RETRO_API_VERSION);
    CORE(retro_set_environment)(environment);
    CORE(retro_init)();
    assert_true(CORE(retro_load_game)(NULL));
    CORE(retro_set_video_refresh)(take_video);
    CORE(retro_set_audio_sample_batch)(take_sound);
    CORE(retro_set_input_poll)(poll_input);
    CORE(retro_set_input_state)(give_input);
}

void host_stop(void) {
    CORE(retro_unload_game)();
    CORE(retro_deinit)();
    assert_int_equal(dlclose(host.library), 0);
}

void host_run(int frames) {
    for (int i = 0; i < frames; i++) {
        polls = videos = sound_frames = 0;
        CORE(retro_run)();
        assert_int_equal(polls, 1);
        assert_int_equal(videos, 1);
        assert_int_equal(sound_frames, 48000 / 60);
    }
}

void host_press(unsigned button) {
    host.buttons = 1U << button;
    host_run(1);
    host.buttons = 0;
    host_run(1);
}
