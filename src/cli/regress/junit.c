#include "cli/regress/junit.h"

#include "cli/markup.h"

enum { RANGES_LISTED_MAX = 100 };

static void print_case(const Finding *finding, FILE *stream) {
    fputs("    <testcase classname=\"regress\" name=\"", stream);
    markup_write_text(stream, finding->file);
    if (finding_passes(finding)) {
        fputs("\"/>\n", stream);
        return;
    }
    const char *element = finding->kind == FINDING_ERROR ? "error" : "failure";
    fprintf(stream, "\">\n      <%s type=\"%s\" message=\"", element, FINDINGS[finding->kind].name);
    markup_write_text(stream, finding->account.message);
    fputs("\">", stream);
    if (finding->differing > 0) {
        finding_print_ranges(finding, RANGES_LISTED_MAX, stream);
    }
    fprintf(stream, "</%s>\n    </testcase>\n", element);
}

void junit_print(const Suite *suite, FILE *stream) {
    int32_t errors = suite_count_kind(suite, FINDING_ERROR);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"", stream);
    markup_write_text(stream, suite->folder);
    fprintf(stream, "\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n", (int)suite->count,
            (int)(suite_count_failures(suite) - errors), (int)errors);
    for (int32_t i = 0; i < suite->count; i++) {
        print_case(&suite->findings[i], stream);
    }
    fputs("  </testsuite>\n</testsuites>\n", stream);
}
