#include "cli/compare/difference.h"

#include "base/integer.h"

#include <stdarg.h>
#include <string.h>

enum { BOX_GAP = 4 }; /* pixels between the differences and the box round them */

Difference difference_start(const char *a, const char *b) {
    return (Difference){
        .names = {a, b}, .tick = -1, .x = -1, .y = -1, .desyncs = {{.tick = -1}, {.tick = -1}}};
}

void difference_append(Difference *difference, const char *format, ...) {
    size_t length = strlen(difference->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(difference->text + length, sizeof difference->text - length, format, arguments);
    va_end(arguments);
}

void difference_add_desync(Difference *difference, int32_t side, Desync desync) {
    if (desync.tick < 0 || difference->desyncs[side].tick >= 0) {
        return;
    }
    Difference later = *difference;
    difference->text[0] = 0;
    difference_append(
        difference, "%s was recorded otherwise than it plays here, from tick %d, in %s\n%s",
        difference->names[side], (int)desync.tick, PART_NAMES[desync.part], later.text);
    difference->desyncs[side] = desync;
    difference->differs_otherwise = true;
}

int32_t difference_desync_side(const Difference *difference) {
    int32_t a = difference->desyncs[0].tick;
    int32_t b = difference->desyncs[1].tick;
    return b >= 0 && (a < 0 || b < a) ? 1 : a >= 0 ? 0 : -1;
}

static bool same_size(Difference *difference, int32_t a_width, int32_t a_height, int32_t b_width,
                      int32_t b_height) {
    if (a_width != b_width || a_height != b_height) {
        difference->differs_otherwise = true;
        difference_append(difference, "The sizes differ: %dx%d in %s, %dx%d in %s\n", (int)a_width,
                          (int)a_height, difference->names[0], (int)b_width, (int)b_height,
                          difference->names[1]);
        return false;
    }
    return true;
}

void difference_describe_frames(Difference *difference, int32_t tick,
                                const FrameChecksum *frames[2]) {
    difference->tick = tick;
    difference_append(difference, "The first difference is at tick %d\n", (int)tick);
    for (int32_t i = 0; i < 2; i++) {
        if (frames[i]) {
            difference_append(difference, "  %08lx", (unsigned long)frames[i]->checksum);
        } else {
            difference_append(difference, "  no frame");
        }
        difference_append(difference, " in %s\n", difference->names[i]);
    }
}

/* The ticks are shifted if ffmpeg numbered an export from 0, or a machine showed each frame
 * late. */
static void describe_if_shifted(Difference *difference, const ChecksumList lists[2]) {
    bool shifted = true;
    int32_t offset = lists[0].frames[0].tick - lists[1].frames[0].tick;
    for (int32_t i = 0; shifted && i < lists[0].count; i++) {
        shifted = lists[0].frames[i].checksum == lists[1].frames[i].checksum &&
                  lists[0].frames[i].tick == lists[1].frames[i].tick + offset;
    }
    difference->renumbered = shifted && offset != 0;
    if (difference->renumbered) {
        difference_append(difference, "Only the numbering differs: they agree with --offset %d\n",
                          (int)offset);
    }
}

bool difference_check_sizes(Difference *difference, const ChecksumList lists[2]) {
    return lists[0].width == 0 || lists[1].width == 0 ||
           same_size(difference, lists[0].width, lists[0].height, lists[1].width, lists[1].height);
}

void difference_of_lists(Difference *difference, const ChecksumList lists[2]) {
    difference->unit = "frames";
    if (!difference_check_sizes(difference, lists)) {
        return;
    }
    int32_t next[2] = {0, 0};
    int32_t unpaired = 0;
    while (next[0] < lists[0].count || next[1] < lists[1].count) {
        int32_t ticks[2];
        for (int32_t i = 0; i < 2; i++) {
            ticks[i] = next[i] < lists[i].count ? lists[i].frames[next[i]].tick : INT32_MAX;
        }
        int32_t tick = int_min(ticks[0], ticks[1]);
        const FrameChecksum *frames[2];
        for (int32_t i = 0; i < 2; i++) {
            frames[i] = ticks[i] == tick ? &lists[i].frames[next[i]++] : NULL;
        }
        bool paired = frames[0] && frames[1];
        if ((!paired || frames[0]->checksum != frames[1]->checksum) &&
            difference->differing++ == 0) {
            difference_describe_frames(difference, tick, frames);
        }
        unpaired += !paired;
        difference->total++;
    }
    if (unpaired > 0) {
        difference_append(difference, "Frames that only one of the two has: %d\n", (int)unpaired);
    }
    if (lists[0].count > 0 && lists[0].count == lists[1].count) {
        describe_if_shifted(difference, lists);
    }
}

static uint8_t *pixel_at(const Image *image, int32_t x, int32_t y) {
    return image->rgb + (y * image->width + x) * 3;
}

static unsigned long colour_at(const Image *image, int32_t x, int32_t y) {
    const uint8_t *rgb = pixel_at(image, x, y);
    return (unsigned long)rgb[0] << 16 | (unsigned long)rgb[1] << 8 | rgb[2];
}

/* Counts the pixels that differ, and returns the box round them. */
static Rect scan(Difference *difference, const Image images[2]) {
    Rect box = {INT32_MAX, INT32_MAX, 0, 0};
    difference->differing = 0;
    for (int32_t y = 0; y < images[0].height; y++) {
        for (int32_t x = 0; x < images[0].width; x++) {
            if (colour_at(&images[0], x, y) == colour_at(&images[1], x, y)) {
                continue;
            }
            if (difference->differing++ == 0) {
                difference->x = x;
                difference->y = y;
            }
            box =
                (Rect){int_min(box.left, x), int_min(box.top, y), int_max(box.right, x + 1), y + 1};
        }
    }
    return box;
}

bool difference_of_images(Difference *difference, const Image images[2]) {
    difference->unit = "pixels";
    if (!same_size(difference, images[0].width, images[0].height, images[1].width,
                   images[1].height)) {
        return false;
    }
    difference->total = images[0].width * images[0].height;
    Rect box = scan(difference, images);
    if (difference->differing > 0) {
        int32_t x = difference->x;
        int32_t y = difference->y;
        difference_append(difference,
                          "The first difference is at x %d, y %d\n  #%06lx in %s\n  #%06lx in %s\n"
                          "All lie within x %d to %d, y %d to %d\n",
                          (int)x, (int)y, colour_at(&images[0], x, y), difference->names[0],
                          colour_at(&images[1], x, y), difference->names[1], (int)box.left,
                          (int)box.right - 1, (int)box.top, (int)box.bottom - 1);
    }
    return true;
}

static bool on_outline(Rect box, int32_t x, int32_t y) {
    int32_t outside =
        int_max(int_max(box.left - x, x + 1 - box.right), int_max(box.top - y, y + 1 - box.bottom));
    return outside == BOX_GAP;
}

void difference_mark(const Image images[2]) {
    static const uint8_t MAGENTA[3] = {255, 0, 255};
    static const uint8_t YELLOW[3] = {255, 255, 0};
    Difference counted = {0};
    Rect box = scan(&counted, images);
    for (int32_t y = 0; y < images[0].height; y++) {
        for (int32_t x = 0; x < images[0].width; x++) {
            uint8_t *rgb = pixel_at(&images[0], x, y);
            if (colour_at(&images[0], x, y) != colour_at(&images[1], x, y)) {
                memcpy(rgb, MAGENTA, 3);
            } else if (counted.differing > 0 && on_outline(box, x, y)) {
                memcpy(rgb, YELLOW, 3);
            } else {
                memset(rgb, (rgb[0] + 2 * rgb[1] + rgb[2]) / 8, 3);
            }
        }
    }
}
