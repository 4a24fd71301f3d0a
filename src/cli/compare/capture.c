#include "cli/compare/capture.h"

#include "base/integer.h"

#include <stdlib.h>
#include <string.h>

typedef int FrameOrder(const void *a, const void *b);

typedef struct {
    CaptureMatch *match;
    Difference *difference;
    const ChecksumList *shown;
    FrameOrder *order;
    ChecksumList index; /* This is the reference, sorted by `order`. */
    int32_t wrong_since_match;
} Matching;

static int by_tick(const void *a, const void *b) {
    int32_t first = ((const FrameChecksum *)a)->tick;
    int32_t second = ((const FrameChecksum *)b)->tick;
    return (first > second) - (first < second);
}

static int by_checksum(const void *a, const void *b) {
    uint32_t first = ((const FrameChecksum *)a)->checksum;
    uint32_t second = ((const FrameChecksum *)b)->checksum;
    return first != second ? (first > second) - (first < second) : by_tick(a, b);
}

static bool sort_copy(ChecksumList *sorted, const ChecksumList *list, FrameOrder *order) {
    *sorted = *list;
    sorted->frames = calloc((size_t)list->count + 1, sizeof *list->frames);
    if (sorted->frames) {
        memcpy(sorted->frames, list->frames, (size_t)list->count * sizeof *list->frames);
        qsort(sorted->frames, (size_t)list->count, sizeof *list->frames, order);
    }
    return sorted->frames != NULL;
}

bool capture_sort_log(ChecksumList *sorted, const ChecksumList *log) {
    if (!sort_copy(sorted, log, by_tick)) {
        return false;
    }
    sorted->is_log = false;
    sorted->count = 0;
    for (int32_t i = 0; i < log->count; i++) {
        if (sorted->count == 0 ||
            sorted->frames[i].tick != sorted->frames[sorted->count - 1].tick) {
            sorted->frames[sorted->count++] = sorted->frames[i];
        }
    }
    return true;
}

/* Returns the first frame of the index that does not come before `key`, or NULL. */
static const FrameChecksum *first_from(const Matching *matching, FrameChecksum key) {
    int32_t low = 0;
    int32_t high = matching->index.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (matching->order(&matching->index.frames[middle], &key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < matching->index.count ? &matching->index.frames[low] : NULL;
}

/* Returns the first tick from `earliest` on that has this checksum, or -1. */
static int32_t find_tick(const Matching *matching, uint32_t checksum, int32_t earliest) {
    const FrameChecksum *found = first_from(matching, (FrameChecksum){earliest, checksum});
    return found && found->checksum == checksum ? found->tick : -1;
}

static void count_match(Matching *matching, int32_t tick) {
    CaptureMatch *match = matching->match;
    if (match->first_tick < 0) {
        match->first_tick = tick;
    } else {
        match->skipped += int_max(tick - match->last_tick - 1 - matching->wrong_since_match, 0);
        match->repeated += tick == match->last_tick;
    }
    match->last_tick = tick;
    matching->wrong_since_match = 0;
}

/* Returns true for the first wrong frame, which the caller then describes. */
static bool count_wrong(Matching *matching, int32_t place, int32_t tick) {
    matching->wrong_since_match++;
    if (matching->difference->differing++ > 0) {
        return false;
    }
    matching->match->first_wrong = place;
    matching->difference->tick = tick;
    return true;
}

static void match_logged(Matching *matching, int32_t place) {
    const FrameChecksum *frame = &matching->shown->frames[place];
    const FrameChecksum *found = first_from(matching, *frame);
    found = found && found->tick == frame->tick ? found : NULL;
    if (!found && matching->index.is_log) {
        return; /* The other window skipped this tick. */
    }
    matching->difference->total++;
    if (found && found->checksum == frame->checksum) {
        count_match(matching, frame->tick);
    } else if (count_wrong(matching, place, frame->tick)) {
        const FrameChecksum *frames[2] = {found, found};
        frames[matching->match->side] = frame;
        difference_describe_frames(matching->difference, frame->tick, frames);
    }
}

/* Two ticks may look alike. The earliest that fits leaves the most room for the later frames. */
static void match_captured(Matching *matching, int32_t place) {
    Difference *difference = matching->difference;
    uint32_t checksum = matching->shown->frames[place].checksum;
    int32_t last = matching->match->last_tick;
    int32_t tick = find_tick(matching, checksum, last);
    if (tick == last && find_tick(matching, checksum, last + 1) == last + 1) {
        tick++; /* The picture stood still, so this is no repeat. */
    }
    difference->total++;
    if (tick >= 0) {
        count_match(matching, tick);
        return;
    }
    int32_t earlier = find_tick(matching, checksum, 0);
    if (count_wrong(matching, place, last < 0 ? -1 : last + 1)) {
        difference_append(difference, "The first difference is in frame %d of %s", (int)place,
                          difference->names[matching->match->side]);
        if (last >= 0) {
            difference_append(difference, ", after tick %d", (int)last);
        }
        if (earlier >= 0) {
            difference_append(difference, "\n  it goes back to tick %d\n", (int)earlier);
        } else {
            difference_append(difference, "\n  %08lx is no frame of %s\n", (unsigned long)checksum,
                              difference->names[1 - matching->match->side]);
        }
    }
    /* Matching goes on from there, or one frame that came too early would spoil all after it. */
    matching->match->last_tick = earlier >= 0 ? earlier : last;
}

static bool is_known(const Matching *matching, int32_t place) {
    return find_tick(matching, matching->shown->frames[place].checksum, 0) >= 0;
}

static void match_all(Matching *matching) {
    const ChecksumList *shown = matching->shown;
    int32_t first = 0;
    int32_t end = shown->count;
    if (matching->match->trim && !shown->is_log) {
        while (first < end && !is_known(matching, first)) {
            first++;
        }
        while (end > first && !is_known(matching, end - 1)) {
            end--;
        }
        first = first == end ? 0 : first; /* A capture with no right frame is not trimmed. */
    }
    matching->match->trimmed = shown->count - (end - first);
    for (int32_t place = first; place < end; place++) {
        (shown->is_log ? match_logged : match_captured)(matching, place);
    }
}

static void describe(const CaptureMatch *match, Difference *difference, bool is_log) {
    if (difference->total == 0) {
        difference->differs_otherwise = true;
        difference_append(difference, "The two logs have no tick in common\n");
    }
    if (match->first_tick < 0) {
        return;
    }
    difference_append(difference, "%s shows ticks %d to %d: %lld skipped, %d repeated\n",
                      difference->names[match->side], (int)match->first_tick, (int)match->last_tick,
                      (long long)match->skipped, (int)match->repeated);
    if (match->trimmed > 0) {
        difference_append(difference, "Frames left out at its ends: %d\n", (int)match->trimmed);
    } else if (match->first_wrong == 0 && !is_log) {
        difference_append(difference, "If it began before the game's picture did, give --trim\n");
    }
}

bool capture_match(CaptureMatch *match, Difference *difference, const ChecksumList lists[2]) {
    const ChecksumList *shown = &lists[match->side];
    Matching matching = {match, difference, shown, .order = shown->is_log ? by_tick : by_checksum};
    match->first_tick = match->last_tick = match->first_wrong = -1;
    difference->unit = "frames";
    if (!difference_check_sizes(difference, lists)) {
        return true;
    }
    if (!sort_copy(&matching.index, &lists[1 - match->side], matching.order)) {
        return false;
    }
    match_all(&matching);
    describe(match, difference, shown->is_log);
    free(matching.index.frames);
    return true;
}
