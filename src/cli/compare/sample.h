/* One side of `compare`: a checksum list, a screenshot or a replay, told apart by content, and
 * brought into the form that the other side can be held against. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "cli/clip.h"

typedef enum { SAMPLE_LIST, SAMPLE_IMAGE, SAMPLE_REPLAY } SampleKind;

/* `kind` is what the file held. The other members are filled in as they are asked for. */
typedef struct {
    SampleKind kind;
    Clip clip;
    Image image;
    ChecksumList list;
    Desync desync; /* met while drawing a replay */
} Sample;

/* Call sample_free whether or not it succeeds. */
bool sample_load(Sample *sample, const char *path, Error *error);
void sample_free(Sample *sample);

/* Fills in `image` with a replay's frame. A replay that has ended by `tick` is an error, unless
 * `or_last` lets its last frame stand in. */
bool sample_draw(Sample *sample, int32_t tick, bool or_last, RenderOptions options, Error *error);

/* Fills in `list`. A screenshot becomes the frame of `tick`; a replay gives the frames that `model`
 * has, as far as it lasts. */
bool sample_list_image(Sample *sample, int32_t tick, Error *error);
bool sample_list_replay(Sample *sample, const ChecksumList *model, RenderOptions options,
                        Error *error);
