#include "cli/regress/finding.h"

#include "base/integer.h"

const FindingInfo FINDINGS[FINDING_KIND_COUNT] = {
    [FINDING_ERROR] = {"error", "Error", "#57606a"},
    [FINDING_DESYNC] = {"desync", "Rules out of sync", "#b3261e"},
    [FINDING_NEW] = {"new", "No baseline", "#57606a"},
    [FINDING_STALE] = {"stale", "Stale baseline", "#57606a"},
    [FINDING_REVISION] = {"revision", "New picture revision", "#0b5cad"},
    [FINDING_PIXELS] = {"pixels", "Pixels changed", "#a8500a"},
    [FINDING_SAME] = {"same", "Same", "#1a7f37"},
};

static void add_differing_tick(Finding *finding, int32_t tick) {
    int32_t count = finding_range_count(finding);
    TickRange *ranges = (TickRange *)finding->ranges.bytes;
    finding->differing++;
    if (count > 0 && ranges[count - 1].last == tick - 1) {
        ranges[count - 1].last = tick;
    } else {
        buffer_append(&finding->ranges, &(TickRange){tick, tick}, sizeof(TickRange));
    }
}

static void compare_frames(Finding *finding, const ChecksumList *a, const ChecksumList *b) {
    finding->total = int_max(a->count, b->count);
    for (int32_t tick = 0; tick < finding->total; tick++) {
        if (tick >= int_min(a->count, b->count) ||
            a->frames[tick].checksum != b->frames[tick].checksum) {
            add_differing_tick(finding, tick);
        }
    }
}

/* Returns the first tick of the first second whose states differ, or -1. */
static int32_t compare_states(const Baseline *a, const Baseline *b) {
    int32_t shared = int_min(baseline_second_count(a), baseline_second_count(b));
    int32_t second = 0;
    while (second < shared && a->seconds[second] == b->seconds[second]) {
        second++;
    }
    return second < shared || a->list.count != b->list.count ? second * TICKS_PER_SECOND : -1;
}

static bool is_same_size(const Baseline *a, const Baseline *b) {
    return a->list.width == b->list.width && a->list.height == b->list.height;
}

static FindingKind describe_desync(Finding *finding) {
    Desync desync = finding->desync;
    if (finding->left_checks) {
        error_set(&finding->account, "the rules went out of sync at tick %d, in %s",
                  (int)desync.tick, PART_NAMES[desync.part]);
    } else {
        error_set(&finding->account, "the rules went out of sync within ticks %d to %d",
                  (int)desync.tick, (int)desync.tick + TICKS_PER_SECOND - 1);
    }
    return FINDING_DESYNC;
}

static FindingKind describe(Finding *finding, const Baseline *before, const Baseline *after) {
    Error *account = &finding->account;
    if (finding->desync.tick >= 0) {
        return describe_desync(finding);
    }
    if (!before) {
        error_set(account, "the replay had no baseline");
        return FINDING_NEW;
    }
    if (before->identity != after->identity) {
        error_set(account, "the replay has changed since its baseline was stored");
        return FINDING_STALE;
    }
    if (!is_same_size(before, after)) {
        error_set(account, "the baseline was drawn at %dx%d, not %dx%d", (int)before->list.width,
                  (int)before->list.height, (int)after->list.width, (int)after->list.height);
        return FINDING_STALE;
    }
    /* This is reported even if no frame differs. An old revision in the baseline would otherwise
     * pass off the next bug as new art. */
    if (before->revision != after->revision) {
        error_set(account, "the picture revision went from %d to %d%s", (int)before->revision,
                  (int)after->revision, finding->differing > 0 ? "" : ", and no frame differs");
        return FINDING_REVISION;
    }
    if (finding->differing > 0) {
        error_set(account, "pixels changed with no new picture revision");
        return FINDING_PIXELS;
    }
    error_set(account, "all %d frames and their states are as before", (int)finding->total);
    return FINDING_SAME;
}

void finding_judge(Finding *finding, const Baseline *before, const Baseline *after) {
    finding->total = after->list.count;
    finding->left_checks = finding->desync.tick >= 0;
    if (before && (finding->left_checks || before->identity == after->identity)) {
        if (is_same_size(before, after)) {
            compare_frames(finding, &before->list, &after->list);
        }
        if (!finding->left_checks) {
            finding->desync = (Desync){.tick = compare_states(before, after)};
        }
    }
    finding->kind = describe(finding, before, after);
    if (finding->ranges.failed) {
        error_no_memory(&finding->account);
        finding->kind = FINDING_ERROR;
    }
}

void finding_print_ranges(const Finding *finding, int32_t most, FILE *stream) {
    int32_t count = finding_range_count(finding);
    fprintf(stream, "%d of %d frames differ: %s ", (int)finding->differing, (int)finding->total,
            finding->differing == 1 ? "tick" : "ticks");
    for (int32_t i = 0; i < int_min(count, most); i++) {
        TickRange range = finding_range(finding, i);
        fprintf(stream, "%s%d", i > 0 ? ", " : "", (int)range.first);
        if (range.last > range.first) {
            fprintf(stream, "-%d", (int)range.last);
        }
    }
    if (count > most) {
        fprintf(stream, " and more, up to %d", (int)finding_range(finding, count - 1).last);
    }
}
