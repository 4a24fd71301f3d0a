#include "app/run/tempo.h"

#include "base/integer.h"
#include "ui/font.h"

static const struct {
    int32_t eighths;
    const char *name;
} SPEEDS[SPEED_FASTEST - SPEED_SLOWEST + 1] = {
    {1, "1/8"}, {2, "1/4"}, {4, "1/2"}, {6, "3/4"},  {8, "1"},
    {16, "2"},  {32, "4"},  {64, "8"},  {128, "16"},
};

void tempo_shift(Tempo *tempo, int32_t steps, int32_t fastest) {
    tempo->speed = int_clamp(tempo->speed + steps, SPEED_SLOWEST, fastest);
}

int32_t tempo_take(Tempo *tempo) {
    int32_t eighths = tempo->eighths;
    eighths += tempo->frozen ? 0 : SPEEDS[tempo->speed - SPEED_SLOWEST].eighths;
    tempo->eighths = eighths % 8;
    return eighths / 8;
}

Words tempo_words(const Tempo *tempo) {
    return words_format("%s" ICON_TIMES, SPEEDS[tempo->speed - SPEED_SLOWEST].name);
}
