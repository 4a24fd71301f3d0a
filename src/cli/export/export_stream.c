#include "cli/export/export_stream.h"

#include "audio/audio.h"
#include "cli/meter.h"
#include "os/interrupt.h"

#include <string.h>

enum {
    SAMPLE_BYTES = 2,
    TICK_BYTES = AUDIO_TICK_SAMPLES * SAMPLE_BYTES,
    WAV_HEAD_BYTES = 44,
    WAV_TICKS_MAX = (UINT32_MAX - WAV_HEAD_BYTES) / TICK_BYTES,
};

/* Asks about an interruption only now and then, since asking is a system call. */
static bool should_continue(FILE *stream, int32_t count) {
    return !ferror(stream) && (count % 4 != 0 || !interrupt_pending());
}

bool export_pictures(ExportStream *export, int32_t step, FILE *stream, const char *label,
                     Error *error) {
    const Clip *clip = export->clip;
    ReplayRenderer renderer;
    if (!renderer_open(&renderer, &clip->replay, PLAYBACK_CHECKS, export->options, error)) {
        return false;
    }
    Meter meter = meter_start(label, clip_length(clip));
    bool drawn = true;
    for (int32_t i = 0; drawn && i < clip_length(clip) && should_continue(stream, i); i += step) {
        const Image *image = renderer_image(&renderer, clip->first + i);
        drawn = image != NULL;
        if (drawn) {
            fwrite(image->rgb, 3, (size_t)image->width * (size_t)image->height, stream);
        }
        meter_update(&meter, i);
    }
    meter_clear(&meter);
    export->desync = playback_desync(renderer.playback);
    renderer_close(&renderer);
    return drawn || error_no_memory(error);
}

static uint8_t *put(uint8_t *bytes, uint32_t value, int32_t size) {
    for (int32_t i = 0; i < size; i++) {
        *bytes++ = (uint8_t)(value >> (8 * i));
    }
    return bytes;
}

static void write_tick(Audio *audio, const MatchState *state, FILE *stream) {
    int16_t samples[AUDIO_TICK_SAMPLES];
    uint8_t bytes[TICK_BYTES];
    audio_tick(audio, state, samples);
    for (int32_t i = 0; i < AUDIO_TICK_SAMPLES; i++) {
        put(bytes + i * SAMPLE_BYTES, (uint16_t)samples[i], SAMPLE_BYTES);
    }
    fwrite(bytes, 1, sizeof bytes, stream);
}

bool export_sound(ExportStream *export, FILE *stream, Error *error) {
    const Clip *clip = export->clip;
    Playback *playback = playback_create(&clip->replay, PLAYBACK_CHECKS);
    Audio *audio = playback ? audio_create() : NULL;
    if (!audio) {
        playback_destroy(playback);
        return error_no_memory(error);
    }
    const MatchState *state = &playback_match(playback)->state;
    Meter meter = meter_start("Sound", clip->last + 1);
    for (int32_t tick = 0; tick <= clip->last && should_continue(stream, tick); tick++) {
        playback_step(playback);
        if (tick < clip->first) {
            audio_advance(audio, state);
        } else {
            write_tick(audio, state, stream);
        }
        meter_update(&meter, tick);
    }
    meter_clear(&meter);
    export->desync = playback_desync(playback);
    audio_destroy(audio);
    playback_destroy(playback);
    return true;
}

static uint8_t *put_tag(uint8_t *bytes, const char tag[4]) {
    return (uint8_t *)memcpy(bytes, tag, 4) + 4;
}

bool export_wav(ExportStream *export, FILE *stream, Error *error) {
    if (clip_length(export->clip) > WAV_TICKS_MAX) {
        return error_set(error, "a WAV file holds %d ticks at most: use --from and --to, or .mkv",
                         WAV_TICKS_MAX);
    }
    uint32_t size = (uint32_t)clip_length(export->clip) * TICK_BYTES;
    uint8_t head[WAV_HEAD_BYTES];
    uint8_t *next = put(put_tag(head, "RIFF"), WAV_HEAD_BYTES - 8 + size, 4);
    next = put(put_tag(put_tag(next, "WAVE"), "fmt "), 16, 4);
    next = put(next, 1, 2); /* plain PCM */
    next = put(next, AUDIO_CHANNELS, 2);
    next = put(next, AUDIO_RATE, 4);
    next = put(next, AUDIO_RATE * AUDIO_CHANNELS * SAMPLE_BYTES, 4);
    next = put(next, AUDIO_CHANNELS * SAMPLE_BYTES, 2);
    next = put(next, SAMPLE_BYTES * 8, 2);
    put(put_tag(next, "data"), size, 4);
    fwrite(head, 1, sizeof head, stream);
    return export_sound(export, stream, error);
}
