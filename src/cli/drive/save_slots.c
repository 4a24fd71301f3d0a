#include "cli/drive/save_slots.h"

#include "base/integer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Returns the link that points to the slot of this name, or the NULL at the end of its bucket. */
static SaveSlot **link_to(SaveSlots *slots, Slice name) {
    uint32_t hash = 0;
    for (int32_t i = 0; i < name.length; i++) {
        hash = random_hash(hash, (uint32_t)tolower((unsigned char)name.start[i]));
    }
    SaveSlot **link = &slots->buckets[hash % SLOT_BUCKET_COUNT];
    while (*link && !slice_is(name, (*link)->name)) {
        link = &(*link)->next;
    }
    return link;
}

static bool add_slot(SaveSlots *slots, SaveSlot **link, Slice name, Error *error) {
    if (name.length > SLOT_NAME_MAX) {
        return error_set(error, "a snapshot's name may have %d bytes at most", SLOT_NAME_MAX);
    }
    if (slots->count == SLOT_COUNT_MAX) {
        return error_set(error, "there may be %d snapshots at most: forget one, or reuse a name",
                         SLOT_COUNT_MAX);
    }
    *link = calloc(1, sizeof **link);
    if (!*link) {
        return error_no_memory(error);
    }
    memcpy((*link)->name, name.start, (size_t)name.length);
    slots->count++;
    return true;
}

bool slots_save(SaveSlots *slots, Slice name, const MatchState *state, const Timeline *timeline,
                Error *error) {
    SaveSlot **link = link_to(slots, name);
    SaveSlot *slot = *link || add_slot(slots, link, name, error) ? *link : NULL;
    if (slot) {
        chain_share(timeline->chain);
        chain_release(slot->timeline.chain);
        slot->state = *state;
        slot->timeline = *timeline;
    }
    return slot != NULL;
}

static void refuse_name(Slice name, Error *error) {
    error_set(error, "no snapshot is called \"%.*s\"", (int)int_min(name.length, SLOT_NAME_MAX),
              name.start);
}

const SaveSlot *slots_find(SaveSlots *slots, Slice name, Error *error) {
    const SaveSlot *slot = *link_to(slots, name);
    if (!slot) {
        refuse_name(name, error);
    }
    return slot;
}

static void remove_slot(SaveSlots *slots, SaveSlot **link) {
    SaveSlot *slot = *link;
    *link = slot->next;
    chain_release(slot->timeline.chain);
    free(slot);
    slots->count--;
}

bool slots_forget(SaveSlots *slots, Slice name, Error *error) {
    SaveSlot **link = link_to(slots, name);
    if (!*link) {
        refuse_name(name, error);
        return false;
    }
    remove_slot(slots, link);
    return true;
}

void slots_free(SaveSlots *slots) {
    for (int32_t i = 0; slots->count > 0 && i < SLOT_BUCKET_COUNT; i++) {
        while (slots->buckets[i]) {
            remove_slot(slots, &slots->buckets[i]);
        }
    }
}
