#include "app/speedrun/viewer.h"

bool viewer_open(Viewer *viewer, const char *path, Notices *notices, Error *error) {
    IndexedReplay *indexed = indexed_replay_open(path, PLAYBACK_CHECKS, error);
    if (!indexed) {
        return false;
    }
    *viewer = (Viewer){.indexed = indexed, .speed.bar_ticks = CONTROL_BAR_TICKS};
    viewer_seek(viewer, 1);
    Desync desync = playback_desync(indexed->playback);
    if (desync.tick >= 0) {
        notices_warn(notices, string_format("This replay desyncs at tick %d", desync.tick).text);
    }
    return true;
}

void viewer_close(Viewer *viewer) {
    indexed_replay_close(viewer->indexed);
    *viewer = (Viewer){0};
}

void viewer_seek(Viewer *viewer, int32_t ticks) {
    playback_seek(viewer->indexed->playback, int_max(ticks, 1));
}
