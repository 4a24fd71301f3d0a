/* A sample is one side of `compare`: a checksum list, a screenshot or a replay. The file's content
 * decides which. These functions convert a sample so that it can be compared with another kind. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "cli/clip.h"

typedef enum { SAMPLE_LIST, SAMPLE_IMAGE, SAMPLE_REPLAY } SampleKind;

/* `kind` says what the file held. The other members are filled in on request. */
typedef struct {
    SampleKind kind;
    Clip clip;
    Image image;
    ChecksumList list;
    Desync desync; /* This is set when a replay is drawn. */
} Sample;

/* Call sample_free afterwards, even if loading fails. */
bool sample_load(Sample *sample, const char *path, Error *error);
void sample_free(Sample *sample);

/* Fills in `image` with a replay's frame. A tick past the end is an error, unless `or_last` allows
 * the last frame to be used instead. */
bool sample_draw(Sample *sample, int32_t tick, bool or_last, RenderOptions options, Error *error);

/* These fill in `list`. A screenshot becomes the frame of `tick`. A replay gives the frames that
 * the sorted `model` lists, or every `step`th from `first` to `last`, up to the replay's end. */
bool sample_list_image(Sample *sample, int32_t tick, Error *error);
bool sample_list_replay(Sample *sample, const ChecksumList *model, RenderOptions options,
                        Error *error);
bool sample_list_range(Sample *sample, int32_t first, int32_t last, int32_t step,
                       RenderOptions options, Error *error);
