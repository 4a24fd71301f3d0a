#include "cli/clip.h"
#include "cli/commands.h"
#include "cli/projector.h"

static ExitStatus save_frame(const Clip *clip, const Arguments *arguments, Error *error) {
    ExitStatus status = STATUS_BAD_INPUT;
    Projector projector;
    if (projector_open(&projector, &clip->replay, PLAYBACK_CHECKS, lens_of(arguments), error)) {
        projector.view.redraw = true;
        projector_show(&projector, clip->last);
        if (png_write_frame(arguments->output, &projector.frame, error)) {
            status = clip_status(clip, playback_desync(projector.playback), error);
        }
    }
    projector_close(&projector);
    return status;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    return clip_run(arguments, save_frame, error);
}

const CliCommand SHOT_COMMAND = {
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
