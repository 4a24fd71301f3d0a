#include "cli/hashing.h"

#include "base/integer.h"
#include "cli/meter.h"
#include "os/parallel.h"
#include "os/process.h"
#include "raster/checksum.h"

enum {
    BATCH_FRAMES = 300, /* long enough that its first frame, drawn from nothing, hardly counts */
    HASHER_MAX = 8,     /* each runs the whole match, so more gain little */
};

typedef struct {
    ReplayRenderer renderer;
    Checksummer *checksummer;
} Hasher;

typedef struct {
    ChecksumList *list;
    FILE *stream;
    Meter meter;
    Hasher hashers[HASHER_MAX];
} Hashing;

static int32_t batch_size(const Hashing *hashing, int32_t batch) {
    return int_min(BATCH_FRAMES, hashing->list->count - batch * BATCH_FRAMES);
}

static void hash_batch(void *user, int32_t batch, int32_t worker) {
    Hashing *hashing = user;
    Hasher *hasher = &hashing->hashers[worker];
    FrameChecksum *frames = hashing->list->frames + batch * BATCH_FRAMES;
    for (int32_t i = 0; i < batch_size(hashing, batch); i++) {
        const Damage *damage = renderer_show(&hasher->renderer, frames[i].tick);
        frames[i].checksum =
            checksummer_update(hasher->checksummer, &hasher->renderer.frame, damage);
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

static bool open_hasher(Hasher *hasher, const Replay *replay, RenderOptions options, Error *error) {
    hasher->checksummer = checksummer_create(options.width, options.height);
    return (hasher->checksummer || error_no_memory(error)) &&
           renderer_open(&hasher->renderer, replay, PLAYBACK_CHECKS, options, error);
}

bool hash_frames(ChecksumList *list, const Replay *replay, RenderOptions options, FILE *stream,
                 Desync *desync, Error *error) {
    int32_t batches = (list->count + BATCH_FRAMES - 1) / BATCH_FRAMES;
    int32_t workers = int_clamp(int_min(parallel_workers(), batches), 1, HASHER_MAX);
    /* Lines that scroll past on a terminal show the progress themselves. */
    bool scrolls = stream && process_is_terminal(stream);
    Hashing hashing = {
        .list = list, .stream = stream, .meter = meter_start("Drawing", scrolls ? 0 : batches)};
    bool opened = true;
    for (int32_t i = 0; opened && i < workers; i++) {
        opened = open_hasher(&hashing.hashers[i], replay, options, error);
    }
    if (opened) {
        parallel_run(&(ParallelJobs){batches, workers, &hashing, hash_batch, print_batch});
        meter_clear(&hashing.meter);
    }
    desync->tick = -1;
    for (int32_t i = 0; i < workers; i++) {
        Hasher *hasher = &hashing.hashers[i];
        if (opened && desync->tick < 0) {
            *desync = playback_desync(hasher->renderer.playback);
        }
        checksummer_destroy(hasher->checksummer);
        renderer_close(&hasher->renderer);
    }
    return opened;
}
