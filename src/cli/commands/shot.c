#include "cli/clip.h"
#include "cli/commands/commands.h"

static ExitStatus save_frame(const Clip *clip, const Arguments *arguments, Error *error) {
    ExitStatus status = STATUS_BAD_INPUT;
    ReplayRenderer renderer;
    if (renderer_open(&renderer, &clip->replay, PLAYBACK_CHECKS, arguments->render, error)) {
        renderer.view.redraw = true;
        renderer_show(&renderer, clip->last);
        if (png_write_frame(arguments->output, &renderer.frame, error)) {
            status = clip_status(clip, playback_desync(renderer.playback), error);
        }
    }
    renderer_close(&renderer);
    return status;
}

const CliCommand SHOT_COMMAND = {
    .name = "shot",
    .summary = "Save one frame of a replay as a PNG",
    .details = "Its pixels have the checksum that `frames` prints for that tick.\n",
    .operands = {"REPLAY", 1, 1},
    .options = {OPTION_TICK("the tick, from 0", true), OPTION_SIZE,
                OPTION_OUTPUT("PNG", "where to write it; - is standard output", true)},
    .run_clip = save_frame,
};
