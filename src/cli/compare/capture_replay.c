#include "cli/compare/capture_replay.h"

#include "base/integer.h"

#include <stdlib.h>

/* A short capture of a long replay is first looked for with probes: frames that are spaced so that
 * the capture should hold about PROBES_HIT of them. Only the ticks round those hits are then drawn,
 * to a distance of REACH times the capture's length. */
enum { PROBES_HIT = 5, REACH = 4, PROBE_GAP_MIN = 4, EDGE_TICKS = 2 * TICKS_PER_SECOND };

static bool match_listed(CaptureMatch *match, Difference *difference, const ReplayCapture *job,
                         Error *error) {
    ChecksumList lists[2] = {job->replay->list, job->replay->list};
    lists[match->side] = *job->shown;
    return capture_match(match, difference, lists) || error_no_memory(error);
}

static bool match_log(CaptureMatch *match, Difference *difference, const ReplayCapture *job,
                      Error *error) {
    ChecksumList ticks;
    bool listed = capture_sort_log(&ticks, job->shown)
                      ? sample_list_replay(job->replay, &ticks, job->options, error)
                      : error_no_memory(error);
    free(ticks.frames);
    return listed && match_listed(match, difference, job, error);
}

static bool match_range(CaptureMatch *match, Difference *difference, const ReplayCapture *job,
                        Error *error) {
    return sample_list_range(job->replay, job->first, job->last, 1, job->options, error) &&
           match_listed(match, difference, job, error);
}

static int32_t count_changes(const ChecksumList *list) {
    int32_t changes = 1;
    for (int32_t i = 1; i < list->count; i++) {
        changes += list->frames[i].checksum != list->frames[i - 1].checksum;
    }
    return changes;
}

/* Narrows the job's ticks to those near the capture, if probes can find it quickly. */
static bool narrow(ReplayCapture *job, Error *error) {
    int32_t length = count_changes(job->shown);
    /* The gap is odd, or a device that shows every other tick could miss all the probes. */
    int32_t gap = length / PROBES_HIT | 1;
    int32_t reach = REACH * length + EDGE_TICKS;
    if (gap < PROBE_GAP_MIN || job->last - job->first < 4 * reach) {
        return true;
    }
    if (!sample_list_range(job->replay, job->first, job->last, gap, job->options, error)) {
        return false;
    }
    CaptureMatch hits = {.side = 1};
    Difference ignored = difference_start("", "");
    if (!match_listed(&hits, &ignored, job, error)) {
        return false;
    }
    if (hits.first_tick >= 0 && hits.first_tick <= hits.last_tick) {
        job->first = int_max(job->first, hits.first_tick - reach);
        job->last = int_min(job->last, hits.last_tick + reach);
    }
    return true;
}

/* A match that comes close to a narrowed end may go on beyond it. */
static bool is_inside(const CaptureMatch *match, const ReplayCapture *near,
                      const ReplayCapture *whole) {
    return (near->first == whole->first || match->first_tick > near->first + EDGE_TICKS) &&
           (near->last == whole->last || match->last_tick < near->last - EDGE_TICKS);
}

bool capture_match_replay(CaptureMatch *match, Difference *difference, const ReplayCapture *job,
                          Error *error) {
    if (job->shown->is_log) {
        return match_log(match, difference, job, error);
    }
    Clip *clip = &job->replay->clip;
    if (!clip_find_last(clip, job->last, error) ||
        (job->first > clip->last && !clip_refuse_tick(clip->name, job->first, clip->last, error))) {
        return false;
    }
    ReplayCapture whole = *job;
    whole.last = clip->last;
    ReplayCapture near = whole;
    CaptureMatch asked = *match;
    Difference blank = *difference;
    if (!narrow(&near, error) || !match_range(match, difference, &near, error)) {
        return false;
    }
    if ((near.first == whole.first && near.last == whole.last) ||
        (!difference_found(difference) && is_inside(match, &near, &whole))) {
        return true;
    }
    /* A frame is called wrong only after it was looked for in every tick. */
    *match = asked;
    *difference = blank;
    return match_range(match, difference, &whole, error);
}
