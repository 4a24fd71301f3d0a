#include "scene/ramp.h"

bool ramp_read(Ramp *ramp, Slice words, Error *error) {
    ramp->count = 0;
    for (Slice word = slice_word(&words); word.length > 0; word = slice_word(&words)) {
        uint32_t colour = 0;
        if (!slice_hex(word, 6, &colour) || ramp->count == RAMP_STOP_MAX) {
            return error_set(error, "expected up to %d colours of six hex digits", RAMP_STOP_MAX);
        }
        ramp->stops[ramp->count++] = colour;
    }
    return ramp->count > 0 || error_set(error, "expected a colour");
}

Colour ramp_at(const Ramp *ramp, int32_t tone) {
    int32_t along = int_clamp(tone, 0, WHOLE) * (ramp->count - 1);
    uint32_t from = ramp->stops[along >> 8];
    uint32_t to = ramp->stops[int_min((along >> 8) + 1, ramp->count - 1)];
    uint32_t share = (uint32_t)along & 255;
    /* Red and blue are far enough apart to be mixed in one word. */
    uint32_t red_blue = ((from & 0xFF00FF) * (WHOLE - share) + (to & 0xFF00FF) * share) >> 8;
    uint32_t green = ((from & 0xFF00) * (WHOLE - share) + (to & 0xFF00) * share) >> 8;
    uint32_t rgb = (red_blue & 0xFF00FF) | (green & 0xFF00);
    return COLOUR_HEX(rgb);
}
