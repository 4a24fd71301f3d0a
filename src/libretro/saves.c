#include "libretro/saves.h"

#include "app/shared.h"

Store *libretro_saves_open(const char *folder) {
    if (!folder || folder[0] == '\0') {
        return store_open(STORE_MEMORY, NULL);
    }
    return store_open(STORE_FOLDER, path_format("%s/faultwarden", folder).text);
}

/* Returns whether any differed. */
static bool copy_settings(Settings *to, const Settings *from) {
    bool differed = false;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (to->values[setting] != from->values[setting] &&
            group_is_hosted((int32_t)setting_info(setting)->group)) {
            to->values[setting] = from->values[setting];
            differed = true;
        }
    }
    return differed;
}

void libretro_saves_restore(Store *store, App *app) {
    copy_settings(app_settings(app), store_settings(store));
    progress_merge(app_shared(app)->progress, store_progress(store));
}

void libretro_saves_update(Store *store, App *app) {
    if (copy_settings(store_settings(store), app_settings(app))) {
        store_save_settings(store);
    }
    if (progress_merge(store_progress(store), app_shared(app)->progress)) {
        store_save_progress(store);
    }
}
