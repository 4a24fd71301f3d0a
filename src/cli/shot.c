#include "cli/clip.h"
#include "cli/commands.h"
#include "cli/projector.h"

static ExitStatus run(const Arguments *arguments, Error *error) {
    Clip clip;
    if (!clip_open(&clip, arguments, error)) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus status = STATUS_BAD_INPUT;
    Projector projector;
    if (projector_open(&projector, &clip.replay, PLAYBACK_CHECKS, lens_of(arguments), error)) {
        projector.view.redraw = true;
        projector_show(&projector, clip.last);
        if (png_write_frame(arguments->output, &projector.frame, error)) {
            status = clip_status(&clip, playback_desync(projector.playback), error);
        }
    }
    projector_close(&projector);
    clip_close(&clip);
    return status;
}

const CliCommand CLI_SHOT = {
    .name = "shot",
    .summary = "Save one frame of a replay as a PNG",
    .details = "Its pixels have the checksum that `frames` prints for that tick.\n",
    .operands = "REPLAY",
    .operands_min = 1,
    .operands_max = 1,
    .options = {OPTION_TICK("the tick, from 0", true), OPTION_SIZE,
                OPTION_OUTPUT("PNG", "where to write it; - is standard output", true)},
    .run = run,
};
