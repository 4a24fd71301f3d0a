#include "render/readout.h"

static bool open_at(Readout *readout, int32_t width, int32_t height) {
    if (readout->frame.width == width && readout->frame.height == height) {
        return true;
    }
    readout_close(readout);
    readout->picture = picture_create(width, height, DEPTH_16);
    readout->checksummer = checksummer_create(width, height);
    return readout->picture && readout->checksummer &&
           frame_create(&readout->frame, width, height, DEPTH_16);
}

void readout_update(Readout *readout, const Match *match, int32_t width, int32_t height) {
    if (!open_at(readout, width, height)) {
        readout_close(readout);
        return;
    }
    const Damage *damage =
        picture_draw(readout->picture, &readout->frame, match, &(PictureView){0});
    readout->checksum = checksummer_update(readout->checksummer, &readout->frame, damage);
}

void readout_close(Readout *readout) {
    picture_destroy(readout->picture);
    checksummer_destroy(readout->checksummer);
    frame_destroy(&readout->frame);
    *readout = (Readout){0};
}
