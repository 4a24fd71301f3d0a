#include "cli/clip.h"
#include "cli/commands/commands.h"
#include "render/replay_renderer.h"

static ExitStatus save_frame(const Clip *clip, const Arguments *arguments, Error *error) {
    ExitStatus status = STATUS_BAD_INPUT;
    ReplayRenderer renderer;
    if (renderer_open(&renderer, &clip->replay, PLAYBACK_CHECKS,
                      arguments_render_options(arguments), error)) {
        renderer.view.redraw = true;
        renderer_show(&renderer, clip->last);
        if (png_write_frame(arguments->output, &renderer.frame, error)) {
            status = clip_status(clip, playback_desync(renderer.playback), error);
        }
    }
    renderer_close(&renderer);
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
