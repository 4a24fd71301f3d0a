#include "app/notices.h"

#include "app/overlay.h"
#include "base/random.h"

#include <stdio.h>
#include <string.h>

enum { REMARK_TICKS = 2 * TICKS_PER_SECOND, TICKS_PER_LETTER = 4, WIDTH_MAX = 260, PADDING = 6 };

static void drop_first(Notices *notices) {
    notices->count--;
    memmove(notices->queue, notices->queue + 1, (size_t)notices->count * sizeof(Notice));
    notices->age = 0;
    notices->serial++;
}

/* A long message keeps both its ends, because a path is in the middle and the cause comes last. */
static void add(Notices *notices, const char *text, bool warning) {
    if (notices->count > 0 && !notices->queue[0].warning) {
        drop_first(notices);
    }
    if (notices->count == NOTICE_QUEUE_MAX) {
        return;
    }
    Notice *notice = &notices->queue[notices->count++];
    notice->warning = warning;
    const char *icon = warning ? ICON_WARNING " " : "";
    size_t length = strlen(text);
    const int half = NOTICE_TEXT_MAX / 2 - 2;
    if (length <= 2 * (size_t)half) {
        snprintf(notice->text, sizeof notice->text, "%s%.*s", icon, 2 * half, text);
    } else {
        snprintf(notice->text, sizeof notice->text, "%s%.*s" ICON_ELLIPSIS "%.*s", icon, half, text,
                 half, text + length - half);
    }
}

void notices_say(Notices *notices, const char *text) {
    add(notices, text, false);
}

void notices_warn(Notices *notices, const char *text) {
    uint32_t hash = 1;
    for (const char *letter = text; *letter != '\0'; letter++) {
        hash = random_hash(hash, (uint8_t)*letter);
    }
    for (int32_t i = 0; i < NOTICE_MEMORY; i++) {
        if (notices->warned[i] == hash) {
            return;
        }
    }
    notices->warned[notices->warned_count++ % NOTICE_MEMORY] = hash;
    add(notices, text, true);
    error_print(text);
}

void notices_tick(Notices *notices) {
    if (notices->count == 0) {
        return;
    }
    const Notice *first = &notices->queue[0];
    int32_t reading = first->warning ? (int32_t)strlen(first->text) * TICKS_PER_LETTER : 0;
    if (++notices->age >= REMARK_TICKS + reading) {
        drop_first(notices);
    }
}

void notices_draw(const Notices *notices, const UiCanvas *ui) {
    if (notices->count == 0 || !overlay_item(ui, OVERLAY_NOTICE, &notices->serial, 1)) {
        return;
    }
    const Notice *notice = &notices->queue[0];
    int32_t width;
    int32_t room = int_min(ui->width - 4, WIDTH_MAX) - 2 * PADDING;
    int32_t height = ui_lines(ui, notice->text, room, &width) * FONT_LINE + 6;
    width += 2 * PADDING;
    Rect box = rect_at((ui->width - width) / 2, int_min(24, ui->height - height), width, height);
    ui_rounded(ui, rect_inset(box, -1, -1), COLOUR_EDGE);
    ui_tag(ui, box, notice->warning ? ui->theme->danger : ui->theme->gold);
    ui_paragraph(ui, rect_inset(box, PADDING, 5), notice->text,
                 (TextStyle){ui->theme->text, .align = ALIGN_CENTRE});
}
