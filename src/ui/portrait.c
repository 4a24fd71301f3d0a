#include "ui/portrait.h"

#include "scene/biome.h"

void portrait_draw(const UiCanvas *ui, Portrait portrait) {
    Model model;
    model_load(&model, portrait.model);
    Camera camera;
    camera_set(&camera, (Shot){.pitch = 24 * DEGREE});
    int32_t unit = ui->scale * SUBPIXEL;
    SceneCanvas canvas = {.stage = ui->stage,
                          .camera = &camera,
                          .line = unit,
                          .tint = ui->theme->panel,
                          .tint_amount = portrait.dark ? WHOLE * 5 / 8 : 0};
    Pose pose = {.feet = {portrait.x * unit, portrait.y * unit, DEPTH_NEAREST},
                 .scale = portrait.size * unit * (65536 / METRE),
                 .facing = portrait.facing};
    pose.amounts[MOTION_WIND] = portrait.winding ? POSE_FULL : 0;
    pose.amounts[MOTION_ACT] = portrait.acting ? POSE_FULL : 0;
    model_draw(&canvas, &model, &camera.view, &pose);
}
