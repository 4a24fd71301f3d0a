/* The least of a libretro front end: it loads the built core and keeps what it is handed. */
#pragma once

#include "raster/frame.h"

#include <libretro.h>

typedef struct {
    /* Set these at any time. */
    const char *save_folder; /* read by host_start; may be NULL */
    const char *size;        /* the core option; may be NULL */
    bool options_changed;
    bool masks;         /* offers the buttons as a bit mask; read by host_start */
    bool hides_video;   /* as when running ahead */
    int context;        /* a retro_savestate_context */
    uint16_t buttons;   /* a set of 1 << RETRO_DEVICE_ID_JOYPAD_... */
    int16_t axes[2][2]; /* by stick, then X and Y */

    /* What the core said. */
    bool needs_no_content;
    enum retro_pixel_format format;
    int descriptor_count;
    struct retro_game_geometry geometry; /* from SET_GEOMETRY */
    char message[512];
    uint16_t rumble, most_rumble;

    /* Of the last host_run. */
    Frame frame;
    uint32_t checksum, sound_checksum;
    int loudest;

    void *library;
} Host;

/* The callbacks take no argument of ours, so there is one. */
extern Host host;

/* The core's function of this name. */
#define CORE(name) (__extension__(__typeof__(name) *) host_symbol(#name))
void *host_symbol(const char *name);

void host_start(Host settings);
void host_stop(void);

/* Fails the test unless each run polls, and hands over one frame and one tick of sound. */
void host_run(int frames);

/* One frame down, and one up. */
void host_press(unsigned button);

const char *host_build_folder(void);
