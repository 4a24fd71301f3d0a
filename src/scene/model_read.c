#include "base/ini_text.h"
#include "scene/model.h"

#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 24, RING_MAX = 5 };

typedef struct {
    int32_t along, width, depth, shift;
    uint8_t paint; /* of the band that ends here */
} Ring;

/* A part as its section describes it. */
typedef struct {
    char name[NAME_SIZE];
    Vec3 at;
    int32_t sides, twist;
    bool lying, mirrored, outlined;
    uint8_t paint;
    int32_t ring_count, flat_count;
    Ring rings[RING_MAX];
    Vec3 flat[FACE_CORNER_MAX];
    Motion motions[MOTION_COUNT];
    int32_t dot_count;
    Dot dots[PART_DOT_MAX];
} Draft;

typedef struct {
    Model *model;
    int32_t point_count, face_count, paint_count;
    char paint_names[MODEL_PAINT_MAX][NAME_SIZE];
    Draft draft;
    Vec3 points[RING_MAX * FACE_CORNER_MAX]; /* of the part being built */
} Builder;

static Part *last_part(const Builder *builder) {
    return &builder->model->parts[builder->model->part_count - 1];
}

/* Adds the face wound so that it shows from the side that `outwards` points to. */
static void add_face(Builder *builder, Face face, Vec3 outwards) {
    Vec3 corners[FACE_CORNER_MAX] = {{0}};
    for (int32_t i = 0; i < face.count; i++) {
        corners[i] = builder->points[face.corners[i]];
    }
    Vec3 normal = space_normal(corners, face.count);
    int32_t sign = vec3_dot(normal, outwards) < 0 ? -1 : 1;
    Face wound = face;
    for (int32_t i = 0; sign < 0 && i < face.count; i++) {
        wound.corners[i] = face.corners[face.count - 1 - i];
    }
    wound.normal[0] = (int8_t)(sign * normal.x / (ONE / 64));
    wound.normal[1] = (int8_t)(sign * normal.y / (ONE / 64));
    wound.normal[2] = (int8_t)(sign * normal.z / (ONE / 64));
    if (builder->face_count < MODEL_FACE_MAX) {
        builder->model->faces[builder->face_count] = wound;
    }
    builder->face_count++;
    last_part(builder)->face_count++;
}

static void add_solid_face(Builder *builder, Face face) {
    add_face(builder, face, vec3_sub(builder->points[face.corners[0]], last_part(builder)->centre));
}

static int32_t ring_size(const Draft *draft, int32_t ring) {
    return draft->rings[ring].width == 0 ? 1 : draft->sides;
}

static int32_t ring_points(const Draft *draft, Vec3 *points) {
    int32_t count = 0;
    for (int32_t r = 0; r < draft->ring_count; r++) {
        const Ring *ring = &draft->rings[r];
        for (int32_t side = 0; side < ring_size(draft, r); side++) {
            int32_t angle = (2 * side + 1 - draft->twist) * ANGLE_HALF / draft->sides;
            int32_t x = swing(angle, ring->width);
            int32_t out = swing(angle + ANGLE_QUARTER, ring->depth) + ring->shift;
            points[count++] =
                draft->lying ? (Vec3){x, out, ring->along} : (Vec3){x, ring->along, out};
        }
    }
    return count;
}

static void add_band(Builder *builder, int32_t ring, int32_t first) {
    const Draft *draft = &builder->draft;
    int32_t below = ring_size(draft, ring - 1);
    int32_t above = ring_size(draft, ring);
    for (int32_t side = 0; side < draft->sides; side++) {
        Face face = {.paint = draft->rings[ring].paint};
        for (int32_t i = 0; i < int_min(below, 2); i++) {
            face.corners[face.count++] = (uint8_t)(first - below + (side + i) % below);
        }
        for (int32_t i = int_min(above, 2) - 1; i >= 0; i--) {
            face.corners[face.count++] = (uint8_t)(first + (side + i) % above);
        }
        add_solid_face(builder, face);
    }
}

static Face whole_face(int32_t first, int32_t count, uint8_t paint) {
    Face face = {.paint = paint, .count = (uint8_t)count};
    for (int32_t i = 0; i < count; i++) {
        face.corners[i] = (uint8_t)(first + i);
    }
    return face;
}

static void add_faces(Builder *builder) {
    const Draft *draft = &builder->draft;
    if (draft->flat_count > 0) {
        Face face = whole_face(0, draft->flat_count, draft->paint);
        Vec3 normal = space_normal(builder->points, draft->flat_count);
        add_face(builder, face, normal);
        add_face(builder, face, vec3_sub((Vec3){0, 0, 0}, normal));
    }
    int32_t first = 0;
    for (int32_t r = 0; r < draft->ring_count; r++) {
        int32_t size = ring_size(draft, r);
        if (r > 0) {
            add_band(builder, r, first);
        }
        if (size > 1 && (r == 0 || r == draft->ring_count - 1)) {
            add_solid_face(builder, whole_face(first, size, draft->rings[r].paint));
        }
        first += size;
    }
}

/* `side` is 1, or -1 for the mirror image, whose gait is half a step behind. */
static bool add_part(Builder *builder, int32_t side, Error *error) {
    const Draft *draft = &builder->draft;
    Model *model = builder->model;
    memcpy(builder->points, draft->flat, sizeof draft->flat);
    int32_t count = draft->flat_count > 0 ? draft->flat_count : ring_points(draft, builder->points);
    if (count < 3 || count > PART_POINT_MAX || model->part_count == MODEL_PART_MAX ||
        builder->point_count + count > MODEL_POINT_MAX) {
        return error_set(error, "[%s] has too few points, or the model too many", draft->name);
    }
    Part *part = &model->parts[model->part_count++];
    *part = (Part){.first_point = (uint8_t)builder->point_count,
                   .point_count = (uint8_t)count,
                   .first_face = (uint8_t)builder->face_count,
                   .outlined = draft->outlined,
                   .pivot = {draft->at.x * side, draft->at.y, draft->at.z}};
    for (int32_t kind = 0; kind < MOTION_COUNT; kind++) {
        const Motion *motion = &draft->motions[kind];
        int32_t phase = kind == MOTION_GAIT ? side : 1;
        part->motions[kind] =
            (Motion){(int16_t)(motion->x * side * phase), (int16_t)(motion->y * phase),
                     (int16_t)(motion->z * phase), (int16_t)(motion->lean * phase)};
    }
    part->dot_count = draft->dot_count;
    memcpy(part->dots, draft->dots, sizeof part->dots);
    Vec3 sum = {0, 0, 0};
    for (int32_t i = 0; i < count; i++) {
        Vec3 *point = &builder->points[i];
        point->x *= side;
        sum = vec3_add(sum, *point);
        int16_t *kept = model->points[builder->point_count++];
        kept[0] = (int16_t)point->x;
        kept[1] = (int16_t)point->y;
        kept[2] = (int16_t)point->z;
    }
    part->centre = (Vec3){sum.x / count, sum.y / count, sum.z / count};
    add_faces(builder);
    return builder->face_count <= MODEL_FACE_MAX || error_set(error, "too many faces");
}

static bool finish_part(Builder *builder, Error *error) {
    return builder->draft.name[0] == 0 ||
           (add_part(builder, 1, error) &&
            (!builder->draft.mirrored || add_part(builder, -1, error)));
}

static bool read_paint(Builder *builder, const IniEntry *entry, Error *error) {
    Ramp ramp;
    if (builder->paint_count == MODEL_PAINT_MAX) {
        return error_set(error, "too many paints");
    }
    if (!ramp_read(&ramp, entry->value, error)) {
        return false;
    }
    for (int32_t tone = 0; tone < MODEL_TONES; tone++) {
        builder->model->paints[builder->paint_count][tone] =
            ramp_at(&ramp, tone * WHOLE / (MODEL_TONES - 1));
    }
    snprintf(builder->paint_names[builder->paint_count++], NAME_SIZE, "%s", entry->key.start);
    return true;
}

static bool choose_paint(Builder *builder, Slice name, Error *error) {
    for (int32_t i = 0; i < builder->paint_count; i++) {
        if (slice_is(name, builder->paint_names[i])) {
            builder->draft.paint = (uint8_t)i;
            return true;
        }
    }
    return error_set(error, "no paint has that name");
}

static bool read_form(Draft *draft, Slice words, Error *error) {
    for (Slice word = slice_word(&words); word.length > 0; word = slice_word(&words)) {
        if (slice_is(word, "lying")) {
            draft->lying = true;
        } else if (slice_is(word, "twisted")) {
            draft->twist = 1;
        } else if (slice_is(word, "mirrored")) {
            draft->mirrored = true;
        } else if (slice_is(word, "outlined")) {
            draft->outlined = true;
        } else if (!slice_int32(word, "sides", 3, FACE_CORNER_MAX, &draft->sides, error)) {
            return false;
        }
    }
    return true;
}

static bool read_measures(Builder *builder, const IniEntry *entry, Error *error) {
    Draft *draft = &builder->draft;
    static const char *const MOTIONS[MOTION_COUNT] = {"gait", "wind", "act"};
    int32_t n[4] = {0};
    if (!slice_numbers(entry->value, -900, 900, n, COUNT_OF(n), error)) {
        return false;
    }
    Vec3 v = {CM(n[0]), CM(n[1]), CM(n[2])};
    int32_t motion = slice_find(entry->key, MOTIONS, MOTION_COUNT);
    if (motion >= 0) {
        draft->motions[motion] = (Motion){(int16_t)v.x, (int16_t)v.y, (int16_t)v.z,
                                          (int16_t)(int_clamp(n[3], -179, 179) * DEGREE)};
    } else if (slice_is(entry->key, "at")) {
        draft->at = v;
    } else if (slice_is(entry->key, "ring") && draft->ring_count < RING_MAX) {
        draft->rings[draft->ring_count++] = (Ring){v.x, v.y, v.z, CM(n[3]), draft->paint};
    } else if (slice_is(entry->key, "dot") && draft->dot_count < PART_DOT_MAX) {
        Colour colour = builder->model->paints[draft->paint][0];
        draft->dots[draft->dot_count++] = (Dot){v, CM(n[3]), colour};
    } else if (slice_is(entry->key, "corner") && draft->flat_count < FACE_CORNER_MAX) {
        draft->flat[draft->flat_count++] = v;
    } else {
        return error_set(error, "unknown name, or one too many of it");
    }
    return true;
}

static bool read_gait(Gait *gait, const IniEntry *entry, Error *error) {
    static const char *const KEYS[] = {"hop", "girth", "height"};
    static const char *const POSE_TICKS[] = {"1", "2", "4", "8", "16"};
    if (slice_is(entry->key, "pose_ticks")) {
        return slice_choice(entry->value, "pose_ticks", POSE_TICKS, COUNT_OF(POSE_TICKS),
                            &gait->step_bits, error);
    }
    int32_t *lengths[] = {&gait->hop, &gait->girth, &gait->height};
    int32_t key = 0;
    int32_t cm = 0;
    bool read = slice_choice(entry->key, "a length", KEYS, COUNT_OF(KEYS), &key, error) &&
                slice_int32(entry->value, KEYS[key], 0, 900, &cm, error);
    *lengths[key] = CM(cm);
    return read;
}

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    Builder *builder = user;
    Draft *draft = &builder->draft;
    if (slice_is(entry->section, "paints")) {
        return read_paint(builder, entry, error);
    }
    if (slice_is(entry->section, "enemy")) {
        return read_gait(&builder->model->gait, entry, error);
    }
    if (!slice_is(entry->section, draft->name)) {
        if (!finish_part(builder, error)) {
            return false;
        }
        *draft = (Draft){.sides = 4};
        snprintf(draft->name, NAME_SIZE, "%.*s", (int)entry->section.length, entry->section.start);
    }
    if (slice_is(entry->key, "paint")) {
        return choose_paint(builder, entry->value, error);
    }
    if (slice_is(entry->key, "form")) {
        return read_form(draft, entry->value, error);
    }
    return read_measures(builder, entry, error);
}

bool model_read(Model *model, Text text, Error *error) {
    Builder builder = {.model = model};
    model->part_count = 0;
    model->gait = (Gait){.step_bits = 2, .girth = CM(70), .height = CM(130)};
    return ini_text_read(text, read_entry, &builder, error) &&
           (finish_part(&builder, error) || error_locate(error, text.name, 0));
}
