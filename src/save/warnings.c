#include "save/warnings.h"

void warnings_start(Warnings *warnings) {
    *warnings = (Warnings){0};
    pthread_mutex_init(&warnings->lock, NULL);
}

void warnings_stop(Warnings *warnings) {
    pthread_mutex_destroy(&warnings->lock);
}

void warnings_add(Warnings *warnings, Warning kind, const char *outcome, const Error *cause) {
    pthread_mutex_lock(&warnings->lock);
    if (!warnings->messages[kind].message[0]) {
        error_set(&warnings->messages[kind], "%s: %s", outcome, cause->message);
    }
    pthread_mutex_unlock(&warnings->lock);
}

void warnings_unsaved(Warnings *warnings, const Error *cause) {
    warnings_add(warnings, WARNING_UNSAVED, "Not saving", cause);
}

bool warnings_take(Warnings *warnings, Error *warning) {
    bool found = false;
    pthread_mutex_lock(&warnings->lock);
    for (Warning kind = 0; kind < WARNING_COUNT && !found; kind++) {
        found = warnings->messages[kind].message[0] && !warnings->taken[kind];
        if (found) {
            *warning = warnings->messages[kind];
            warnings->taken[kind] = true;
        }
    }
    pthread_mutex_unlock(&warnings->lock);
    return found;
}
