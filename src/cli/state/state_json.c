#include "cli/state/state_json.h"

#include "base/integer.h"
#include "base/short_string.h"
#include "match/state/fields.h"

#include <string.h>
#include <strings.h>

/* Returns the start of each name in one element of the group, such as "enemies[3].". */
static ShortString element_name(const FieldGroup *group, int32_t index) {
    return group->count > 1 ? string_format("%s[%d].", group->name, (int)index)
                            : string_format("%s%s", group->name, group->name[0] ? "." : "");
}

static bool may_start_with(const char *name, size_t length, Slice prefix) {
    size_t compared = (size_t)int_min((int32_t)length, prefix.length);
    return compared == 0 || strncasecmp(name, prefix.start, compared) == 0;
}

static void write_element(Json *json, const MatchState *state, const FieldGroup *group,
                          int32_t index, FieldChoice choice) {
    ShortString name = element_name(group, index);
    size_t start = strlen(name.text);
    for (int32_t i = 0; i < group->field_count && group->fields[i].tag != 0; i++) {
        const Field *field = &group->fields[i];
        const void *place = (const char *)state + field_offset(group, field, index);
        uint32_t bits = field_read(place, field->type);
        strncpy(name.text + start, field->name, sizeof name.text - start - 1);
        if ((bits == 0 && !choice.zeros) ||
            !may_start_with(name.text, sizeof name.text, choice.prefix)) {
            continue;
        }
        if (field->words) {
            json_string(json, name.text, field->words[bits]);
        } else {
            json_int(json, name.text,
                     field->type == FIELD_I32 ? *(const int32_t *)place : (int64_t)bits);
        }
    }
}

void write_state_fields(Json *json, const MatchState *state, FieldChoice choice) {
    json_open(json, "fields", JSON_OBJECT);
    for (const FieldGroup *group = FIELD_GROUPS; group < FIELD_GROUPS + FIELD_GROUP_COUNT;
         group++) {
        bool wanted = group->fields[0].tag != 0 &&
                      may_start_with(group->name, strlen(group->name), choice.prefix);
        for (int32_t index = 0; wanted && index < group->count; index++) {
            write_element(json, state, group, index, choice);
        }
    }
    json_close(json);
}
