#include "sdl/speaker.h"

#include <string.h>

enum { BUFFER_FRAMES = 1024 /* 21 ms; handhelds crackle with less */ };

static void SDLCALL fill(void *user, Uint8 *stream, int length) {
    Speaker *speaker = user;
    for (size_t wanted = (size_t)length; wanted > 0;) {
        if (speaker->left == 0) {
            app_sound(speaker->app, speaker->samples);
            speaker->left = sizeof speaker->samples;
        }
        size_t size = wanted < speaker->left ? wanted : speaker->left;
        memcpy(stream, (char *)speaker->samples + sizeof speaker->samples - speaker->left, size);
        speaker->left -= size;
        stream += size;
        wanted -= size;
    }
}

void speaker_open(Speaker *speaker, App *app) {
    *speaker = (Speaker){.app = app};
    SDL_AudioSpec wanted = {
        .freq = AUDIO_RATE,
        .format = AUDIO_S16SYS,
        .channels = AUDIO_CHANNELS,
        .samples = BUFFER_FRAMES,
        .callback = fill,
        .userdata = speaker,
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        SDL_AudioSpec given;
        speaker->device =
            SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    }
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, 0);
    } else {
        app_warn(app, "No sound: no audio device");
    }
}

void speaker_close(Speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
        speaker->device = 0;
    }
}

void speaker_event(Speaker *speaker, const SDL_Event *event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which == speaker->device) {
        speaker_close(speaker);
        speaker_open(speaker, speaker->app);
    }
}

void speaker_lock(Speaker *speaker) {
    if (speaker->device) {
        SDL_LockAudioDevice(speaker->device);
    }
}

void speaker_unlock(Speaker *speaker) {
    if (speaker->device) {
        SDL_UnlockAudioDevice(speaker->device);
    }
}
