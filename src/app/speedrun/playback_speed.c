#include "app/speedrun/playback_speed.h"

#include "base/integer.h"
#include "ui/font.h"

static const struct {
    int32_t eighths;
    const char *name;
} SPEEDS[SPEED_FASTEST - SPEED_SLOWEST + 1] = {
    {1, "1/8"}, {2, "1/4"}, {4, "1/2"}, {6, "3/4"},  {8, "1"},
    {16, "2"},  {32, "4"},  {64, "8"},  {128, "16"},
};

void speed_shift(PlaybackSpeed *speed, int32_t steps, int32_t fastest) {
    speed->level = int_clamp(speed->level + steps, SPEED_SLOWEST, fastest);
}

int32_t speed_take(PlaybackSpeed *speed) {
    int32_t eighths = speed->eighths;
    eighths += speed->frozen ? 0 : SPEEDS[speed->level - SPEED_SLOWEST].eighths;
    speed->eighths = eighths % 8;
    return eighths / 8;
}

ShortString speed_label(const PlaybackSpeed *speed) {
    return string_format("%s" ICON_TIMES, SPEEDS[speed->level - SPEED_SLOWEST].name);
}
