#include "cli/checksums/hashing.h"

#include "base/integer.h"
#include "cli/meter.h"
#include "os/parallel.h"
#include "os/process.h"

enum {
    BATCH_FRAMES = 300, /* long enough that its first frame, drawn from nothing, hardly counts */
    RENDERER_MAX = 8,   /* each runs the whole match, so more gain little */
};

typedef struct {
    ChecksumList *list;
    FILE *stream;
    Meter meter;
    ReplayRenderer renderers[RENDERER_MAX];
} Hashing;

static int32_t batch_size(const Hashing *hashing, int32_t batch) {
    return int_min(BATCH_FRAMES, hashing->list->count - batch * BATCH_FRAMES);
}

static void hash_batch(void *user, int32_t batch, int32_t worker) {
    Hashing *hashing = user;
    FrameChecksum *frames = hashing->list->frames + batch * BATCH_FRAMES;
    for (int32_t i = 0; i < batch_size(hashing, batch); i++) {
        frames[i].checksum = renderer_checksum(&hashing->renderers[worker], frames[i].tick);
    }
}

static bool print_batch(void *user, int32_t batch) {
    Hashing *hashing = user;
    if (hashing->stream) {
        checksum_list_print_frames(hashing->list, batch * BATCH_FRAMES, batch_size(hashing, batch),
                                   hashing->stream);
    }
    meter_update(&hashing->meter, batch + 1);
    return !hashing->stream || !ferror(hashing->stream);
}

bool hash_frames(ChecksumList *list, const Replay *replay, RenderOptions options, HashOptions how,
                 Desync *desync, Error *error) {
    FILE *stream = how.stream;
    int32_t cores = how.core_share > 0 ? how.core_share : parallel_workers();
    int32_t batches = (list->count + BATCH_FRAMES - 1) / BATCH_FRAMES;
    int32_t workers = int_clamp(int_min(cores, batches), 1, RENDERER_MAX);
    /* Lines that scroll past on a terminal show the progress themselves. */
    bool quiet = how.core_share > 0 || (stream && process_is_terminal(stream));
    Hashing hashing = {
        .list = list, .stream = stream, .meter = meter_start("Drawing", quiet ? 0 : batches)};
    options.checksums = true;
    bool opened = true;
    for (int32_t i = 0; opened && i < workers; i++) {
        opened = renderer_open(&hashing.renderers[i], replay, PLAYBACK_CHECKS, options, error);
    }
    if (opened) {
        parallel_run(&(ParallelJobs){batches, workers, &hashing, hash_batch, print_batch});
        meter_clear(&hashing.meter);
    }
    desync->tick = -1;
    for (int32_t i = 0; i < workers; i++) {
        if (opened && desync->tick < 0) {
            *desync = playback_desync(hashing.renderers[i].playback);
        }
        renderer_close(&hashing.renderers[i]);
    }
    return opened;
}
