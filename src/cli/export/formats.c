#include "cli/export/formats.h"

#include "audio/audio.h"
#include "base/integer.h"
#include "os/child_process.h"
#include "os/interrupt.h"

#include <errno.h>
#include <string.h>

enum {
    WORD_MAX = 64,
    TRIAL_BYTES = 64 * 64 * 3,
    URL_SIZE_MAX = 4200,
    GIF_STEP = 2,     /* A GIF has every other frame, since viewers slow down one of 60 a second. */
    PALETTE_STEP = 6, /* frames between those that a GIF's colours are chosen from */
};

_Static_assert(AUDIO_RATE == 48000 && AUDIO_CHANNELS == 2, "SOUND_INPUT must say the same");

/* clang-format off */
static const char *const SOUND_INPUT[] = {
    "-f", "s16le", "-ar", "48000", "-ac", "2", "-guess_layout_max", "2", NULL};
static const char *const PALETTE_INPUT[] = {"-f", "png_pipe", NULL};

/* ZMBV, from DOSBox, stores only the blocks that changed: a 25th of the size of FFV1, and faster. */
static const char *const MKV[] = {
    "-c:v", "zmbv", "-pix_fmt", "bgr0", "-me_range", "1", "-keyint_min", "300",
    "-compression_level", "2", "-c:a", "flac", "-f", "matroska", NULL};
/* H.264 needs even sizes, so an odd width or height gains a pixel. */
static const char *const MP4[] = {
    "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p",
    "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
    "-b:a", "192k", "-movflags", "+faststart", "-f", "mp4", NULL};
/* The better encoder comes first. OpenH264 has no -crf, so it gets a fixed quantizer. */
static const char *const H264_ENCODERS[][9] = {
    {"-c:v", "libx264", "-crf", "16", "-preset", "veryfast", NULL},
    {"-c:v", "libopenh264", "-qmin", "18", "-qmax", "18", "-b:v", "50M", NULL}};
static const char *const NO_WORDS[] = {NULL};
static const char *const PALETTE[] = {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", NULL};
static const char *const GIF[] = {
    "-lavfi", "paletteuse=dither=none:diff_mode=rectangle", "-f", "gif", NULL};
/* clang-format on */

/* One run of ffmpeg. The pictures go down a pipe, and anything else is a file. */
typedef struct {
    const char *label;
    int32_t step;
    const char *const *input_options; /* of the second input; NULL when there is none */
    const char *input;
    const char *const *output_options;
    const char *output;
    const char *const *encoder_options; /* This may be NULL. */
} Pass;

static const char **add_words(const char **next, const char *const *words) {
    while (*words) {
        *next++ = *words++;
    }
    return next;
}

static bool run_pass(ExportStream *export, Pass pass, Error *error) {
    char input[URL_SIZE_MAX];
    char output[URL_SIZE_MAX];
    ShortString size =
        string_format("%dx%d", (int)export->options.width, (int)export->options.height);
    ShortString rate = string_format("%d", (int)(TICKS_PER_SECOND / pass.step));
    /* "file:" keeps a name with a colon or a leading dash from meaning anything to ffmpeg. */
    snprintf(output, sizeof output, "file:%s", pass.output);

    const char *argv[WORD_MAX] = {NULL};
    const char **next =
        add_words(argv, (const char *[]){"ffmpeg", "-v", "error", "-xerror", "-y", "-f", "rawvideo",
                                         "-pix_fmt", "rgb24", "-s", size.text, "-framerate",
                                         rate.text, "-i", "pipe:0", NULL});
    if (pass.input_options) {
        snprintf(input, sizeof input, "file:%s", pass.input);
        next = add_words(add_words(next, pass.input_options), (const char *[]){"-i", input, NULL});
    }
    next = add_words(next, pass.encoder_options ? pass.encoder_options : NO_WORDS);
    add_words(add_words(next, pass.output_options), (const char *[]){"-bitexact", output, NULL});

    Child ffmpeg;
    if (!child_start(&ffmpeg, argv, error)) {
        return false;
    }
    Error ignored;
    bool drawn = export_pictures(export, pass.step, ffmpeg.input, pass.label, error);
    return child_finish(&ffmpeg, drawn ? error : &ignored) && drawn;
}

/* Encodes one black frame, because some builds list an encoder that cannot start. */
static bool can_encode(const char *const *encoder_options, Error *error) {
    const char *argv[WORD_MAX] = {NULL};
    const char **next =
        add_words(argv, (const char *[]){"ffmpeg", "-v", "quiet", "-f", "rawvideo", "-pix_fmt",
                                         "rgb24", "-s", "64x64", "-i", "pipe:0", NULL});
    add_words(add_words(next, encoder_options),
              (const char *[]){"-pix_fmt", "yuv420p", "-f", "null", "-", NULL});
    Child ffmpeg;
    if (!child_start(&ffmpeg, argv, error)) {
        return false;
    }
    for (int32_t i = 0; i < TRIAL_BYTES; i++) {
        fputc(0, ffmpeg.input);
    }
    return child_finish(&ffmpeg, error);
}

static bool encode_video(ExportStream *export, const ExportFormat *format, const Output *output,
                         const char *const *encoder_options, Error *error) {
    Output sound; /* never committed: only its temporary file is wanted */
    if (!output_open(&sound, output->name, error)) {
        return false;
    }
    bool written = export_sound(export, sound.stream, error) && !interrupt_pending();
    if (written && (fflush(sound.stream) != 0 || ferror(sound.stream))) {
        written = error_set(error, "cannot write %s: %s", output->name, strerror(errno));
    }
    Pass pass = {
        "Pictures",     1, SOUND_INPUT, sound.temporary, format->ffmpeg_options, output->temporary,
        encoder_options};
    written = written && run_pass(export, pass, error);
    output_abandon(&sound);
    return written;
}

static bool write_mkv(ExportStream *export, const ExportFormat *format, const Output *output,
                      Error *error) {
    return encode_video(export, format, output, NULL, error);
}

/* Left to choose, an ffmpeg without libx264 would write blocky MPEG-4 Part 2. */
static bool write_mp4(ExportStream *export, const ExportFormat *format, const Output *output,
                      Error *error) {
    Error ignored;
    for (int32_t i = 0; i < COUNT_OF(H264_ENCODERS) && !interrupt_pending(); i++) {
        if (can_encode(H264_ENCODERS[i], &ignored)) {
            return encode_video(export, format, output, H264_ENCODERS[i], error);
        }
    }
    return !interrupt_pending() && can_encode(NO_WORDS, error) &&
           error_set(error, "mp4 needs H.264, and this ffmpeg has neither libx264 nor libopenh264; "
                            "install one that has, or export to .mkv");
}

/* In one pass, ffmpeg would hold every frame in memory until it had chosen the colours. */
static bool write_gif(ExportStream *export, const ExportFormat *format, const Output *output,
                      Error *error) {
    Output palette;
    if (!output_open(&palette, output->name, error)) {
        return false;
    }
    Pass colours = {"Colours", PALETTE_STEP, NULL, NULL, PALETTE, palette.temporary, NULL};
    Pass pictures = {
        "Pictures",        GIF_STEP, PALETTE_INPUT, palette.temporary, format->ffmpeg_options,
        output->temporary, NULL};
    bool written = run_pass(export, colours, error) && run_pass(export, pictures, error);
    output_abandon(&palette);
    return written;
}

static bool write_rgb(ExportStream *export, const ExportFormat *format, const Output *output,
                      Error *error) {
    (void)format;
    return export_pictures(export, 1, output->stream, "Pictures", error);
}

static bool write_wav(ExportStream *export, const ExportFormat *format, const Output *output,
                      Error *error) {
    (void)format;
    return export_wav(export, output->stream, error);
}

const ExportFormat *export_format_named(const char *name) {
    static const ExportFormat FORMATS[] = {
        {"rgb", write_rgb, NULL}, {"wav", write_wav, NULL}, {"mkv", write_mkv, MKV},
        {"mp4", write_mp4, MP4},  {"gif", write_gif, GIF},
    };
    for (int32_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (slice_is(slice_of(name), FORMATS[i].name)) {
            return &FORMATS[i];
        }
    }
    return NULL;
}
