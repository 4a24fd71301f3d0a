#include "cli/hashing.h"

#include "base/integer.h"
#include "cli/meter.h"
#include "cli/parallel.h"
#include "raster/checksum.h"

#include <unistd.h>

enum {
    BATCH_FRAMES = 300, /* long enough that its first frame, drawn from nothing, hardly counts */
    HASHER_MAX = 8,     /* each runs the whole match, so more gain little */
    SMALL_PIXELS = 640 * 480,
    SMALL_BUDGET = 3600 << 10, /* bytes: 6 MB, less the program itself and a replay */
    HASHER_BYTES = 1 << 20,    /* besides its frame and its backdrop */
};

typedef struct {
    Projector projector;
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
        const Damage *damage = projector_show(&hasher->projector, frames[i].tick);
        frames[i].checksum =
            checksummer_update(hasher->checksummer, &hasher->projector.frame, damage);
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

static bool open_hasher(Hasher *hasher, const Replay *replay, Lens lens, Error *error) {
    hasher->checksummer = checksummer_create(lens.width, lens.height);
    return (hasher->checksummer || error_no_memory(error)) &&
           projector_open(&hasher->projector, replay, PLAYBACK_CHECKS, lens, error);
}

/* Sizes that a small machine would draw must fit its memory, however many cores it has. */
static int32_t hashers_allowed(Lens lens) {
    int32_t pixels = lens.width * lens.height;
    if (pixels > SMALL_PIXELS) {
        return HASHER_MAX;
    }
    return int_max(SMALL_BUDGET / (HASHER_BYTES + 2 * pixels * depth_bytes(lens.depth)), 1);
}

bool hash_frames(ChecksumList *list, const Replay *replay, Lens lens, FILE *stream, Desync *desync,
                 Error *error) {
    int32_t batches = (list->count + BATCH_FRAMES - 1) / BATCH_FRAMES;
    int32_t workers = int_clamp(int_min(parallel_workers(), batches), 1, hashers_allowed(lens));
    /* Lines that scroll past on a terminal show the progress themselves. */
    bool scrolls = stream && isatty(fileno(stream));
    Hashing hashing = {
        .list = list, .stream = stream, .meter = meter_start("Drawing", scrolls ? 0 : batches)};
    bool opened = true;
    for (int32_t i = 0; opened && i < workers; i++) {
        opened = open_hasher(&hashing.hashers[i], replay, lens, error);
    }
    if (opened) {
        parallel_run(&(ParallelJobs){batches, workers, &hashing, hash_batch, print_batch});
        meter_clear(&hashing.meter);
    }
    desync->tick = -1;
    for (int32_t i = 0; i < workers; i++) {
        Hasher *hasher = &hashing.hashers[i];
        if (opened && desync->tick < 0) {
            *desync = playback_desync(hasher->projector.playback);
        }
        checksummer_destroy(hasher->checksummer);
        projector_close(&hasher->projector);
    }
    return opened;
}
