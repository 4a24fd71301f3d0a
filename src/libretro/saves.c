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
    *app_shared(app)->progress = *store_progress(store);
}

/* Returns whether `kept` gained anything. A tick changes one record at most, and puts it last. */
static bool add_progress(Progress *kept, const Progress *now, const Rules *rules) {
    bool gained = now->islands_won > kept->islands_won;
    kept->islands_won = gained ? now->islands_won : kept->islands_won;
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        if (now->medals[i] > kept->medals[i]) {
            kept->medals[i] = now->medals[i];
            gained = true;
        }
    }
    if (now->record_count > 0) {
        const Record *latest = &now->records[now->record_count - 1];
        const Record *known = progress_find(kept, latest->setup);
        if (latest->best_score > (known ? known->best_score : 0)) {
            progress_record(kept, rules, latest->setup)->best_score = latest->best_score;
            gained = true;
        }
    }
    return gained;
}

void libretro_saves_update(Store *store, App *app) {
    if (copy_settings(store_settings(store), app_settings(app))) {
        store_save_settings(store);
    }
    if (add_progress(store_progress(store), app_shared(app)->progress, &app_match(app)->rules)) {
        store_save_progress(store);
    }
}
