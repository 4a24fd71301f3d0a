/* The report shows one frame of each replay that differs: before, after, and their difference. */
#pragma once

#include "base/short_string.h"
#include "cli/regress/finding.h"

typedef enum { VIEW_BEFORE, VIEW_AFTER, VIEW_DIFFERENCE, VIEW_COUNT } ReportView;

/* A picture is named by its replay's place in the report, so no user's text gets into a link. */
ShortString report_picture_name(int32_t place, ReportView view);

typedef struct {
    const char *folder; /* The pictures go here. */
    int32_t place;
    const Replay *replay;
    RenderOptions options;
    const Baseline *before;
    const char *keyframes; /* This is the path of the baseline's PNG file. */
} PictureJob;

/* Chooses a differing frame that the baseline can give, writes its pictures, and notes them in the
 * finding. The finding must have a differing frame. */
bool report_pictures_write(Finding *finding, const PictureJob *job, Error *error);
