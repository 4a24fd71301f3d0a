/* How to play: one idea a page, each with a picture. The subject is the page. */
#include "app/screen.h"

#include "ui/art.h"
#include "ui/enemy_guide.h"
#include "ui/lessons.h"
#include "ui/portrait.h"

/* Every page has this height, so that the row that turns them stays under the pointer. */
enum { PAGE_HEIGHT = 143 };

/* Over a match the pages tell of that match's rules, and in the menus of the next match's. */
static const Rules *rules_of(const Screen *screen) {
    const Shared *shared = screen->shared;
    return shows_showcase(shared) ? &shared->rules : &shared->shown->rules;
}

typedef struct {
    Topic topic;
    int32_t index, count;
} HelpPage;

/* A saved state may hold a page that these rules lack. It then shows their last. */
static HelpPage page_of(const Screen *screen) {
    Topic topics[TOPIC_MAX];
    int32_t count = lessons_list(rules_of(screen), topics);
    int32_t index = int_min(screen->subject, count - 1);
    return (HelpPage){topics[index], index, count};
}

static void add_control(Page *page, const char *label, ControlName name) {
    if (name.text[0] != '\0') {
        page_fact(page, label, string_format(ACCENT "%s", name.text).text);
    }
}

static void describe_controls(const Shared *shared, bool has_lure, Page *page) {
    add_control(page, "Walk", walking_keys(shared));
    if (input_device(shared->input) == DEVICE_TOUCH) {
        add_control(page, "Strike", (ControlName){"Right thumb"});
        add_control(page, action_label(ACTION_RAISE), (ControlName){ICON_RAISE});
        add_control(page, action_label(ACTION_DASH), (ControlName){ICON_DASH});
        add_control(page, action_label(ACTION_LURE),
                    has_lure ? (ControlName){ICON_LURE} : (ControlName){""});
        add_control(page, action_label(ACTION_PAUSE), (ControlName){ICON_PAUSE});
        return;
    }
    add_control(page, "Strike; hold to aim", action_button(shared, ACTION_STRIKE));
    for (Action action = ACTION_RAISE; action <= ACTION_RESTART; action++) {
        if (action != ACTION_LURE || has_lure) {
            add_control(page, action_label(action), action_button(shared, action));
        }
    }
}

static void describe(const Screen *screen, Page *page) {
    HelpPage shown = page_of(screen);
    const Lesson *lesson = shown.topic.lesson;
    page->width = 250;
    page->height = PAGE_HEIGHT;
    page->art_height = ART_DIAGRAM_HEIGHT;
    if (!lesson) {
        EnemyGuide guide = enemy_guide(rules_of(screen), shown.topic.enemy);
        page->title = string_of(guide.title);
        page_text(page, "%s", guide.text);
    } else if (lesson->text) {
        page->title = string_of(lesson->title);
        page_text(page, "%s", lesson->text);
    } else {
        page->title = string_of(lesson->title);
        page->art_height = 0;
        describe_controls(screen->shared, rules_have_lure(rules_of(screen)), page);
    }
    page_add(page, ROW_CHOICE, 0, "Page",
             string_format("%d/%d", shown.index + 1, shown.count).text);
}

static Route choose(Screen *screen, MenuEvent event) {
    HelpPage shown = page_of(screen);
    return (Route){.closes = true,
                   .opens = SCREEN_HELP,
                   .subject = cycle(shown.index, event.step, shown.count)};
}

/* Draws an enemy three times: at rest, giving its warning, and acting. */
static void draw_enemy(const UiCanvas *ui, Rect box, EnemyGuide guide) {
    int32_t pitch = (box.right - box.left) * 3 / 10;
    art_stage(ui, box);
    for (int32_t pose = 0; pose < 3; pose++) {
        portrait_draw(ui, (Portrait){pose == 2 ? guide.acting_model.text : guide.resting_model.text,
                                     rect_centre_x(box) + (pose - 1) * pitch, box.bottom - 9, 18,
                                     (Angle)(ANGLE_QUARTER + ANGLE_EIGHTH * (2 * (pose > 0) - 1)),
                                     .winding = pose == 1, .acting = pose == 2});
    }
}

static void draw(const Screen *screen, const UiCanvas *ui, Rect box) {
    Topic topic = page_of(screen).topic;
    if (topic.lesson) {
        art_diagram(ui, box, topic.lesson->diagram);
    } else {
        draw_enemy(ui, box, enemy_guide(rules_of(screen), topic.enemy));
    }
}

static void serialize(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject < TOPIC_MAX);
}

const ScreenKind HELP_SCREEN = {
    "help",       .describe = describe,          .choose = choose,
    .draw = draw, .saved_over = SAVED_OVER_BOTH, .serialize = serialize};
