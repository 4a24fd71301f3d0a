#include "sdl/icon.h"

#include "base/integer.h"
#include "raster/stage.h"

enum { ICON_SIZE = 64 };

/* From back to front, in pixels. */
static const struct {
    uint32_t colour;
    int32_t count;
    uint8_t corners[6][2];
} SHAPES[] = {
    {0x1c2a55, 4, {{0, 0}, {64, 0}, {64, 30}, {0, 30}}},
    {0x273b70, 4, {{0, 30}, {64, 30}, {64, 64}, {0, 64}}},
    {0xb5845a, 3, {{5, 29}, {16, 35}, {18, 52}}},
    {0x8c6142, 4, {{14, 35}, {27, 37}, {25, 59}, {18, 50}}},
    {0x63453a, 4, {{27, 37}, {37, 33}, {35, 46}, {25, 59}}},
    {0xff9c31, 4, {{36, 33}, {43, 24}, {43, 32}, {35, 46}}},
    {0x63ad42, 6, {{5, 29}, {11, 20}, {38, 19}, {43, 24}, {36, 35}, {15, 38}}},
    {0xd6e77b, 5, {{15, 29}, {20, 25}, {35, 27}, {30, 33}, {20, 32}}},
    {0x8c6142, 3, {{41, 42}, {58, 44}, {47, 59}}},
    {0x7bc64a, 6, {{41, 42}, {44, 35}, {50, 32}, {57, 38}, {58, 44}, {49, 47}}},
    {0xfff7bd, 3, {{25, 5}, {25, 30}, {18, 18}}},
    {0xffb531, 3, {{25, 5}, {32, 18}, {25, 30}}},
};

void icon_set(SDL_Window *window) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIZE, ICON_SIZE, 32, SDL_PIXELFORMAT_RGB888);
    Stage *stage = stage_create(ICON_SIZE, ICON_SIZE, DEPTH_32);
    if (icon && stage) {
        Frame frame = {icon->pixels, ICON_SIZE, ICON_SIZE, icon->pitch, DEPTH_32};
        stage_begin(stage, &frame, (StageOptions){.redraw = true});
        stage_item(stage, 0, LAYER_STILL, NULL, 0);
        for (int32_t i = 0; i < COUNT_OF(SHAPES); i++) {
            Point corners[6];
            for (int32_t k = 0; k < COUNT_OF(corners); k++) {
                corners[k] =
                    (Point){SHAPES[i].corners[k][0] * SUBPIXEL, SHAPES[i].corners[k][1] * SUBPIXEL};
            }
            stage_polygon(stage, corners, SHAPES[i].count, COLOUR_HEX(SHAPES[i].colour));
        }
        stage_end(stage);
        SDL_SetWindowIcon(window, icon);
    }
    stage_destroy(stage);
    SDL_FreeSurface(icon);
}
