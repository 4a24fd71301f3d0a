#include "cli/verify/duplicates.h"

#include <stdlib.h>

/* Half of the slots stay free, so that a search soon meets one. */
bool duplicates_open(Duplicates *set, int32_t count) {
    set->slot_count = 2 * (size_t)count + 1;
    set->slots = calloc(set->slot_count, sizeof *set->slots);
    return set->slots != NULL;
}

void duplicates_close(Duplicates *set) {
    free(set->slots);
    *set = (Duplicates){0};
}

const char *duplicates_add(Duplicates *set, const char *file, const Outcome *outcome) {
    size_t place = (size_t)(outcome->state % set->slot_count);
    for (; set->slots[place].file; place = (place + 1) % set->slot_count) {
        const SeenRun *seen = &set->slots[place];
        if (seen->state == outcome->state && seen->ticks == outcome->ticks) {
            return seen->file;
        }
    }
    set->slots[place] = (SeenRun){file, outcome->state, outcome->ticks};
    return NULL;
}
