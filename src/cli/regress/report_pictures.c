#include "cli/regress/report_pictures.h"

#include "base/integer.h"
#include "cli/compare/difference.h"
#include "cli/regress/keyframes.h"
#include "cli/regress/pixel_repair.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

/* A fault in repainting shows only after the frames before it, so this many are drawn first. */
enum { LEAD_TICKS = 2 * TICKS_PER_SECOND };

ShortString report_picture_name(int32_t place, ReportView view) {
    static const char *const NAMES[VIEW_COUNT] = {"before", "after", "difference"};
    return string_format("%d-%s.png", (int)place + 1, NAMES[view]);
}

static const Image *draw(ReplayRenderer *renderer, int32_t tick) {
    for (int32_t lead = int_max(tick - LEAD_TICKS, 0); lead < tick; lead++) {
        renderer_image(renderer, lead);
    }
    return renderer_image(renderer, tick);
}

static bool differs_at(const Finding *finding, int32_t tick) {
    for (int32_t i = 0; i < finding_range_count(finding); i++) {
        if (finding_range(finding, i).last >= tick) {
            return finding_range(finding, i).first <= tick;
        }
    }
    return false;
}

/* `before` arrives as a copy of the new frame of `picture_tick`, which is the first that differs.
 */
static PictureSource find_before(Finding *finding, const PictureJob *job, Image *before) {
    const ChecksumList *old = &job->before->list;
    if (finding->picture_tick < old->count &&
        pixel_repair(before, old->frames[finding->picture_tick].checksum)) {
        return PICTURES_REPAIRED;
    }
    for (int32_t i = 0; i < keyframe_count(job->before); i++) {
        int32_t tick = keyframe_tick(job->before, i);
        if (differs_at(finding, tick) && keyframe_read(before, job->keyframes, job->before, i)) {
            finding->picture_tick = tick;
            return PICTURES_KEYFRAME;
        }
    }
    return PICTURES_AFTER_ONLY;
}

static bool save(const PictureJob *job, ReportView view, const Image *image, Error *error) {
    Path path = path_format("%s/%s", job->folder, report_picture_name(job->place, view).text);
    return png_write_image(path.text, image, error);
}

static bool save_pictures(Finding *finding, const PictureJob *job, ReplayRenderer *renderer,
                          Image *before, Error *error) {
    finding->picture_tick = finding_range(finding, 0).first;
    const Image *after = draw(renderer, finding->picture_tick);
    if (!after) {
        return error_no_memory(error);
    }
    memcpy(before->rgb, after->rgb, image_bytes(after));
    PictureSource source = find_before(finding, job, before);
    if (source == PICTURES_KEYFRAME) {
        draw(renderer, finding->picture_tick);
    }
    bool saved = save(job, VIEW_AFTER, after, error);
    if (saved && source != PICTURES_AFTER_ONLY) {
        Image both[2] = {*before, *after};
        Difference difference = difference_start("", "");
        difference_of_images(&difference, both);
        finding->differing_pixels = difference.differing;
        saved = save(job, VIEW_BEFORE, before, error);
        difference_mark(both);
        saved = saved && save(job, VIEW_DIFFERENCE, before, error);
    }
    finding->pictures = saved ? source : PICTURES_NONE;
    return saved;
}

bool report_pictures_write(Finding *finding, const PictureJob *job, Error *error) {
    ReplayRenderer renderer;
    if (!renderer_open(&renderer, job->replay, 0, job->options, error)) {
        return false;
    }
    Image before;
    bool written = image_create(&before, job->options.width, job->options.height)
                       ? save_pictures(finding, job, &renderer, &before, error)
                       : error_no_memory(error);
    free(before.rgb);
    renderer_close(&renderer);
    return written;
}
