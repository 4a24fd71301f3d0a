#include "cli/regress/report_page.h"

#include "base/version.h"
#include "cli/markup.h"
#include "cli/regress/report_pictures.h"

/* The timeline has this many steps, so its size does not grow with the replay's length. */
enum { RANGES_LISTED_MAX = 40, TIMELINE_STEPS = 400 };

static const char STYLE[] =
    "body { font: 16px/1.45 system-ui, sans-serif; color: #1f2328; background: #fff;\n"
    "  max-width: 80rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }\n"
    "table { border-collapse: collapse; width: 100% }\n"
    "th, td { text-align: left; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #d0d7de }\n"
    "section { margin-top: 2.5rem }\n"
    "h2 { font-size: 1.2rem; margin-bottom: .3rem }\n"
    "p { margin: .4rem 0 }\n"
    ".kind { color: #fff; background: var(--kind); border-radius: .3rem; padding: .1rem .5rem;\n"
    "  font-size: .85rem; font-weight: 600; white-space: nowrap }\n"
    "svg { width: 100%; height: .9rem; background: #eaeef2; fill: var(--kind) }\n"
    ".pictures { display: grid; gap: .8rem;\n"
    "  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)) }\n"
    "figure { margin: 0 }\n"
    "img { width: 100%; image-rendering: pixelated }\n";

static void print_kind(const Finding *finding, FILE *stream) {
    fprintf(stream, "<span class=\"kind\">%s</span>", FINDINGS[finding->kind].label);
}

static void print_account(const Finding *finding, FILE *stream) {
    markup_write_text(stream, finding->account.message);
    fputs(finding->stored ? "; the baseline is now stored" : "", stream);
}

static void print_row(const Finding *finding, int32_t place, FILE *stream) {
    fprintf(stream, "<tr class=\"%s\"><td>", FINDINGS[finding->kind].name);
    if (finding->differing > 0) {
        fprintf(stream, "<a href=\"#replay-%d\">", (int)place + 1);
    }
    markup_write_text(stream, finding->file);
    fputs(finding->differing > 0 ? "</a><td>" : "<td>", stream);
    print_kind(finding, stream);
    fputs("<td>", stream);
    print_account(finding, stream);
    fputc('\n', stream);
}

static int32_t step_of(const Finding *finding, int32_t tick) {
    return (int32_t)((int64_t)tick * TIMELINE_STEPS / finding->total);
}

static void print_timeline(const Finding *finding, FILE *stream) {
    fprintf(stream,
            "<svg viewBox=\"0 0 %d 1\" preserveAspectRatio=\"none\" role=\"img\" "
            "aria-label=\"Where the frames differ\"><path d=\"",
            TIMELINE_STEPS);
    int32_t painted = 0;
    for (int32_t i = 0; i < finding_range_count(finding); i++) {
        TickRange range = finding_range(finding, i);
        int32_t end = step_of(finding, range.last) + 1;
        if (end > painted) {
            int32_t start = step_of(finding, range.first);
            fprintf(stream, "M%d 0H%dV1H%dZ", (int)start, (int)end, (int)start);
            painted = end;
        }
    }
    fputs("\"/></svg>\n", stream);
}

static void print_figure(int32_t place, ReportView view, FILE *stream) {
    static const char *const CAPTIONS[VIEW_COUNT] = {"Before", "After", "Difference"};
    ShortString file = report_picture_name(place, view);
    fprintf(stream,
            "<figure><a href=\"%s\"><img src=\"%s\" alt=\"%s\" loading=\"lazy\"></a>"
            "<figcaption>%s</figcaption></figure>\n",
            file.text, file.text, CAPTIONS[view], CAPTIONS[view]);
}

static void print_pictures(const Finding *finding, int32_t place, FILE *stream) {
    int tick = (int)finding->picture_tick;
    bool has_before = finding->pictures != PICTURES_AFTER_ONLY;
    if (!has_before) {
        fprintf(stream,
                "<p>This is tick %d. The baseline has no picture of a frame that differs. To see "
                "this one as it was, run <code>shot --tick %d</code> with the old build.</p>\n",
                tick, tick);
    } else if (finding->pictures == PICTURES_REPAIRED) {
        fprintf(stream,
                "<p>At tick %d, one pixel differs. The old picture was worked out from its "
                "checksum.</p>\n",
                tick);
    } else {
        fprintf(stream, "<p>The baseline has a picture of tick %d. Pixels that differ: %d.</p>\n",
                tick, (int)finding->differing_pixels);
    }
    fputs("<div class=\"pictures\">\n", stream);
    for (ReportView view = 0; view < VIEW_COUNT; view++) {
        if (has_before || view == VIEW_AFTER) {
            print_figure(place, view, stream);
        }
    }
    fputs("</div>\n", stream);
}

static void print_section(const Finding *finding, int32_t place, FILE *stream) {
    fprintf(stream, "<section class=\"%s\" id=\"replay-%d\">\n<h2>", FINDINGS[finding->kind].name,
            (int)place + 1);
    markup_write_text(stream, finding->file);
    fputc(' ', stream);
    print_kind(finding, stream);
    fputs("</h2>\n<p>Why: ", stream);
    print_account(finding, stream);
    fputs("</p>\n<p>", stream);
    finding_print_ranges(finding, RANGES_LISTED_MAX, stream);
    fputs("</p>\n", stream);
    print_timeline(finding, stream);
    if (finding->pictures != PICTURES_NONE) {
        print_pictures(finding, place, stream);
    }
    fputs("</section>\n", stream);
}

static void print_head(const Suite *suite, FILE *stream) {
    fprintf(stream,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<title>Faultwarden regression report</title>\n<style>\n%s",
            STYLE);
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        fprintf(stream, ".%s { --kind: %s }\n", FINDINGS[kind].name, FINDINGS[kind].colour);
    }
    fputs("</style>\n<h1>", stream);
    suite_print_counts(suite, stream);
    fputs("</h1>\n<p>The replays of <code>", stream);
    markup_write_text(stream, suite->folder);
    fprintf(stream, "</code>, played by Faultwarden %s with picture revision %d.</p>\n",
            FAULTWARDEN_VERSION, PICTURE_REVISION);
}

/* The gravest kinds come first, in the table and in the sections below it. */
static void print_by_kind(const Suite *suite, bool sections, FILE *stream) {
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < suite->count; i++) {
            const Finding *finding = &suite->findings[i];
            if (finding->kind == kind && (!sections || finding->differing > 0)) {
                (sections ? print_section : print_row)(finding, i, stream);
            }
        }
    }
}

void report_page_print(const Suite *suite, FILE *stream) {
    print_head(suite, stream);
    fputs("<table>\n<tr><th>Replay<th>Result<th>Why\n", stream);
    print_by_kind(suite, false, stream);
    fputs("</table>\n", stream);
    print_by_kind(suite, true, stream);
    fputs("</html>\n", stream);
}
