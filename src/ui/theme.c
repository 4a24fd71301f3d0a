#include "ui/theme.h"

static const Theme STANDARD = {
    .text = COLOUR_HEX(0xFFFCF0),
    .text_lower = COLOUR_HEX(0xC8D4F0),
    .quiet = COLOUR_HEX(0xA8B8DC),
    .disabled = COLOUR_HEX(0x606C90),
    .gold = COLOUR_HEX(0xFFDC58),
    .gold_lower = COLOUR_HEX(0xF8A828),
    .on_gold = COLOUR_HEX(0x301808),
    .danger = COLOUR_HEX(0xFF8070),
    .good = COLOUR_HEX(0x90F080),
    .land = COLOUR_HEX(0x80D858),
    .warden = COLOUR_HEX(0x88CCFF),
    .panel = COLOUR_HEX(0x182038),
    .band = COLOUR_HEX(0x283458),
    .well = COLOUR_HEX(0x101428),
    .rim = COLOUR_HEX(0x7084B8),
    .rim_shade = COLOUR_HEX(0x384470),
};

static const Theme HIGH_CONTRAST = {
    .text = COLOUR_HEX(0xFFFFFF),
    .text_lower = COLOUR_HEX(0xFFFFFF),
    .quiet = COLOUR_HEX(0xF0F0F0),
    .disabled = COLOUR_HEX(0x989898),
    .gold = COLOUR_HEX(0xFFF030),
    .gold_lower = COLOUR_HEX(0xFFF030),
    .on_gold = COLOUR_HEX(0x000000),
    .danger = COLOUR_HEX(0xFF9080),
    .good = COLOUR_HEX(0x80FF80),
    .land = COLOUR_HEX(0x80FF80),
    .warden = COLOUR_HEX(0xA0E8FF),
    .panel = COLOUR_HEX(0x000000),
    .band = COLOUR_HEX(0x282828),
    .well = COLOUR_HEX(0x000000),
    .rim = COLOUR_HEX(0xFFFFFF),
    .rim_shade = COLOUR_HEX(0xB0B0B0),
    .backed = true,
};

const Theme *theme_get(bool high_contrast) {
    return high_contrast ? &HIGH_CONTRAST : &STANDARD;
}
