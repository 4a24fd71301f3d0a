#include "ui/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Row *page_add(Page *page, RowKind kind, int32_t id, const char *label, const char *value) {
    page->row_count += page->row_count < PAGE_ROW_MAX;
    Row *row = &page->rows[page->row_count - 1];
    *row = (Row){.kind = kind, .id = id, .label = string_of(label), .value = string_of(value)};
    return row;
}

void page_note(Page *page, Row *row, const char *text) {
    int32_t size = (int32_t)strlen(text) + 1;
    if (size <= PAGE_NOTES_SIZE - page->notes_used) {
        row->note = memcpy(page->notes + page->notes_used, text, (size_t)size);
        page->notes_used += size;
    }
}

void page_text(Page *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(page->text, sizeof page->text, format, arguments);
    va_end(arguments);
}
