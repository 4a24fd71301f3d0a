#include "cli/regress/check_replay.h"

#include "cli/regress/keyframes.h"
#include "cli/regress/report_pictures.h"
#include "os/files.h"
#include "os/path.h"
#include "os/system.h"
#include "save/replay_file.h"

typedef struct {
    const RegressOptions *options;
    Path replay_path, baseline_path, keyframes_path;
    RenderOptions render;
    Replay replay;
    bool has_before;
    Baseline before, after;
} ReplayCheck;

static bool load_replay(ReplayCheck *check, Error *error) {
    const char *path = check->replay_path.text;
    if (!check->baseline_path.text[0]) {
        return error_set(error, "its path is too long");
    }
    if (system_is_special(path)) {
        return error_set(error, "%s is not an ordinary file", path);
    }
    return replay_load(&check->replay, path, error) &&
           (check->replay.tick_count > 0 || error_set(error, "%s: the replay has no ticks", path));
}

/* --update replaces a baseline that cannot be read. */
static bool load_baseline(ReplayCheck *check, Error *error) {
    if (!system_exists(check->baseline_path.text)) {
        return true;
    }
    Text text;
    check->has_before = file_read(&text, check->baseline_path.text, BASELINE_BYTES_MAX, error) &&
                        baseline_parse(&check->before, text, error);
    file_release(&text);
    if (check->has_before && !check->options->size_given) {
        check->render.width = check->before.list.width;
        check->render.height = check->before.list.height;
    }
    return check->has_before || check->options->update;
}

/* The keyframes go first: their checksums tell a reader if they do not belong to the text. */
static bool store_baseline(const ReplayCheck *check, Error *error) {
    Output output;
    if (!path_make_public_folders(&check->baseline_path, error) ||
        !keyframes_write(check->keyframes_path.text, &check->after, &check->replay, check->render,
                         error) ||
        !output_open(&output, check->baseline_path.text, error)) {
        return false;
    }
    baseline_print(&check->after, output.stream);
    return output_commit(&output, error);
}

/* A replay that leaves its own checks shows a broken build, which must not become the baseline. */
static bool needs_storing(const ReplayCheck *check, const Finding *finding) {
    bool has_keyframes = system_exists(check->keyframes_path.text);
    bool broken = finding->kind == FINDING_ERROR || finding->left_checks;
    return check->options->update && !broken && (finding->kind != FINDING_SAME || !has_keyframes);
}

static bool examine(ReplayCheck *check, Finding *finding, int32_t place, Error *error) {
    const RegressOptions *options = check->options;
    if (!load_replay(check, error) || !load_baseline(check, error) ||
        !baseline_measure(&check->after, &check->replay, check->render, options->core_share,
                          &finding->desync, error)) {
        return false;
    }
    finding_judge(finding, check->has_before ? &check->before : NULL, &check->after);
    if (finding->left_checks && check->replay.edited) {
        Error cause = finding->account;
        error_set(&finding->account, "%s; the file was edited, so `rewrite` it", cause.message);
    }
    PictureJob job = {options->report, place,          &check->replay,
                      check->render,   &check->before, check->keyframes_path.text};
    if (options->report && finding_range_count(finding) > 0 &&
        !report_pictures_write(finding, &job, error)) {
        return false;
    }
    if (!needs_storing(check, finding)) {
        return true;
    }
    finding->stored = store_baseline(check, error);
    return finding->stored;
}

void check_replay(Finding *finding, int32_t place, const RegressOptions *options) {
    ReplayCheck check = {
        .options = options,
        .replay_path = path_format("%s/%s", options->folder, finding->file),
        .baseline_path = path_format("%s/baselines/%s.txt", options->folder, finding->file),
        .keyframes_path = path_format("%s/baselines/%s.png", options->folder, finding->file),
        .render = options->render,
    };
    Error error;
    if (!examine(&check, finding, place, &error)) {
        finding->kind = FINDING_ERROR;
        finding->account = error;
    }
    baseline_free(&check.before);
    baseline_free(&check.after);
    replay_free(&check.replay);
}
