#include "cli/checksums/hashing.h"
#include "cli/clip.h"
#include "cli/commands/commands.h"

#include <stdlib.h>

static ExitStatus print_frames(const Clip *clip, const Arguments *arguments, Error *error) {
    RenderOptions options = arguments->render;
    ChecksumList list = {options.width, options.height, .count = clip_length(clip)};
    list.frames = calloc((size_t)list.count, sizeof *list.frames);
    if (!list.frames) {
        return status_no_memory(error);
    }
    for (int32_t i = 0; i < list.count; i++) {
        list.frames[i].tick = clip->first + i;
    }
    Desync desync;
    checksum_list_print_head(&list, stdout);
    bool hashed =
        hash_frames(&list, &clip->replay, options, (HashOptions){.stream = stdout}, &desync, error);
    free(list.frames);
    return hashed ? clip_status(clip, desync, error) : STATUS_BAD_INPUT;
}

const CliCommand FRAMES_COMMAND = {
    .name = "frames",
    .summary = "Print a checksum for each frame of a replay",
    .details =
        "Each is the CRC-32 of the frame as RGB24, on a line numbered by its tick, as\n"
        "ffmpeg -bitexact -f framehash -hash crc32 writes them. --depth and --redraw change\n"
        "how the frames are drawn, and never the checksums.\n",
    .operands = {"REPLAY", 1, 1},
    .options = {OPTION_SIZE, OPTION_FROM, OPTION_TO, OPTION_DEPTH, OPTION_REDRAW},
    .run_clip = print_frames,
};
