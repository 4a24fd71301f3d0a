#include "cli/commands/commands.h"
#include "cli/export/formats.h"
#include "os/interrupt.h"
#include "os/process.h"

#include <string.h>

static const ExportFormat *choose_format(const Arguments *arguments, Error *error) {
    const char *asked = arguments_value(arguments, "format");
    const char *dot = strrchr(arguments->output, '.');
    const char *name = asked                                 ? asked
                       : strcmp(arguments->output, "-") == 0 ? "rgb"
                       : dot                                 ? dot + 1
                                                             : "";
    const ExportFormat *format = export_format_named(name);
    if (format) {
        return format;
    }
    if (asked) {
        error_set(error, "--format must be mkv, mp4, gif, wav or rgb, not \"%s\"", asked);
    } else {
        error_set(error, "-o %s must end in .mkv, .mp4, .gif, .wav or .rgb, or come with --format",
                  arguments->output);
    }
    return NULL;
}

static bool suits(const ExportFormat *format, const Output *output, Error *error) {
    if (format->ffmpeg_options && !output->temporary) {
        return error_set(error, "%s needs an ordinary file, and %s is not one", format->name,
                         output->name);
    }
    return !process_is_terminal(output->stream) ||
           error_set(error, "%s is a terminal: send it to a pipe or a file", output->name);
}

static bool write_file(ExportStream *export, const ExportFormat *format, const char *path,
                       Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    if (output.temporary) {
        interrupt_hold();
    }
    bool written = suits(format, &output, error) && format->write(export, format, &output, error) &&
                   !interrupt_pending();
    if (written) {
        written = output_commit(&output, error);
    } else {
        output_abandon(&output);
    }
    interrupt_release();
    return written;
}

static ExitStatus export_clip(const Clip *clip, const Arguments *arguments, Error *error) {
    const ExportFormat *format = choose_format(arguments, error);
    if (!format) {
        return STATUS_BAD_INPUT;
    }
    ExportStream export = {.clip = clip, .options = arguments->render};
    return write_file(&export, format, arguments->output, error)
               ? clip_status(clip, export.desync, error)
               : STATUS_BAD_INPUT;
}

const CliCommand EXPORT_COMMAND = {
    .name = "export",
    .summary = "Turn a replay into a video, a GIF, a sound file or raw frames",
    .details = "The end of the file's name chooses the format:\n"
               "  .mkv       lossless, with the checksums that `frames` prints (needs ffmpeg)\n"
               "  .mp4       H.264 with sound, for sharing (needs ffmpeg)\n"
               "  .gif       30 frames a second (needs ffmpeg)\n"
               "  .wav       the sound alone: 48 kHz, stereo, 16 bits\n"
               "  .rgb or -  raw RGB24 frames, 60 a second; - is standard output\n",
    .operands = {"REPLAY", 1, 1},
    .options = {OPTION_SIZE,
                OPTION_FROM,
                OPTION_TO,
                {"format", "NAME", "mkv, mp4, gif, wav or rgb, whatever the file is called", false},
                OPTION_OUTPUT("FILE", "where to write it", true)},
    .run_clip = export_clip,
};
