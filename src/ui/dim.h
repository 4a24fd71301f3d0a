/* This module darkens a finished frame, behind a menu or during a fade. */
#pragma once

#include "raster/frame.h"

enum { DIM_MAX = 16 };

/* Mixes each pixel with dark blue. A strength of 0 changes nothing, and DIM_MAX hides all. */
void dim_frame(const Frame *frame, int32_t strength);
