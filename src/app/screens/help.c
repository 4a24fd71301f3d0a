/* How to play: one idea a page, each with a picture. The subject is the page. */
#include "app/screen.h"

#include "ui/art.h"
#include "ui/enemy_guide.h"
#include "ui/portrait.h"

/* Every page has this height, so that the row that turns them stays under the pointer. */
enum { PAGE_HEIGHT = 143 };

/* A lesson with no text lists the controls. */
static const struct {
    const char *title, *text;
    const char *diagram[DIAGRAM_ROWS]; /* See art_diagram. */
} LESSONS[] = {
    // clang-format off
    {"The fault",
     "You never hit an enemy. " ACCENT "Strike" ACCENT ", and a chasm opens across your path. "
     "Land cut off from the " ICON_GEM " Heartstone falls, with all who stand on it.",
     {" .o.o.o.o.x.f. .",
       "o.o.o.o.o.x.fcf.",
      "o.o.oHo.oPx.f.fc",
       "o.o.o.o.o.x.fc .",
      " .o.o.o.o.x.f. ."}},
    {.title = "Controls"},
    {"Aiming",
     ACCENT "Hold strike" ACCENT " and steer to swing the dark band. " ACCENT "Hatched" ACCENT
     " land will be lost. Let go to cut, or dash to call it off.",
     {" .o.o.o.o.a.l. .",
       "o.o.o.o.a.lcl. .",
      "o.oHo.oPa.l.lc .",
       "o.o.o.o.a.l.l. .",
      " .o.o.o.o.a.l. ."}},
    {"Too big",
     ACCENT "Dotted" ACCENT " land is too big to fall before the chasm closes, so the cut only "
     "buys time. Walk " ACCENT "nearer the coast" ACCENT ".",
     {" .o.o.a.d.d.d. .",
       "o.o.a.d.d.d.dc .",
      "o.oHoPa.d.d.d.dc",
       "o.o.a.d.d.d.d. .",
      " .o.o.a.d.d.d. ."}},
    {"The cost",
     "Lost land costs points and grows back slowly. The heart " ACCENT "starves"
     ACCENT " if too little stands, or if a wave drags on.",
     {" . .o.o.o. . .",
       " .o.o.o.o.r. .",
      " .oPo.oHo.r. .",
       " .o.o.o.r. . .",
      " . .o.o. . . ."}},
    {"Big cuts",
     "Let enemies gather, then drop them all at once. A " ACCENT "crowd in one cut" ACCENT
     " multiplies the score and heals the heart.",
     {" .o.o.o.x.f.fc .",
       "o.o.o.o.x.fcfc .",
      "o.oHo.oPx.fcf.fb",
       "o.o.o.o.x.fcfc .",
      " .o.o.o.x.f.f. ."}},
    {"Heavy land",
     "A large chunk " ACCENT "holds" ACCENT " for a few seconds, in zigzags. Keep off it! Let it fall, "
     "or " ACCENT "raise" ACCENT " a plate in the gap to save it.",
     {" .o.o.o.x.h.h.h.",
       "o.o.o.x.h.h.h.h.",
      "o.oHo.oPr.h.h.h.",
       "o.o.o.x.h.h.h.h.",
      " .o.o.o.x.h.h.h."}},
    // clang-format on
};

/* A page for each kind of enemy follows the lessons. */
enum { PAGE_COUNT = COUNT_OF(LESSONS) + ENEMY_KIND_COUNT };

static void add_control(Page *page, const char *label, ControlName name) {
    if (name.text[0] != '\0') {
        page_fact(page, label, string_format(ACCENT "%s", name.text).text);
    }
}

static void describe_controls(const Shared *shared, Page *page) {
    add_control(page, "Walk", walking_keys(shared));
    if (input_device(shared->input) == DEVICE_TOUCH) {
        add_control(page, "Strike", (ControlName){"Right thumb"});
        add_control(page, action_label(ACTION_RAISE), (ControlName){ICON_RAISE});
        add_control(page, action_label(ACTION_DASH), (ControlName){ICON_DASH});
        add_control(page, action_label(ACTION_PAUSE), (ControlName){ICON_PAUSE});
        return;
    }
    add_control(page, "Strike; hold to aim", action_button(shared, ACTION_STRIKE));
    for (Action action = ACTION_RAISE; action <= ACTION_RESTART; action++) {
        add_control(page, action_label(action), action_button(shared, action));
    }
}

static void describe(const Screen *screen, Page *page) {
    int32_t lesson = screen->subject;
    page->width = 250;
    page->height = PAGE_HEIGHT;
    page->art_height = ART_DIAGRAM_HEIGHT;
    if (lesson >= COUNT_OF(LESSONS)) {
        EnemyGuide guide =
            enemy_guide(&screen->shared->rules, (EnemyKind)(lesson - COUNT_OF(LESSONS)));
        page->title = string_of(guide.title);
        page_text(page, "%s", guide.text);
    } else if (LESSONS[lesson].text) {
        page->title = string_of(LESSONS[lesson].title);
        page_text(page, "%s", LESSONS[lesson].text);
    } else {
        page->title = string_of(LESSONS[lesson].title);
        page->art_height = 0;
        describe_controls(screen->shared, page);
    }
    page_add(page, ROW_CHOICE, 0, "Page", string_format("%d/%d", lesson + 1, PAGE_COUNT).text);
}

static Route choose(Screen *screen, MenuEvent event) {
    return (Route){.closes = true,
                   .opens = SCREEN_HELP,
                   .subject = cycle(screen->subject, event.step, PAGE_COUNT)};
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
    int32_t lesson = screen->subject;
    if (lesson >= COUNT_OF(LESSONS)) {
        draw_enemy(ui, box,
                   enemy_guide(&screen->shared->rules, (EnemyKind)(lesson - COUNT_OF(LESSONS))));
    } else {
        art_diagram(ui, box, LESSONS[lesson].diagram);
    }
}

static void serialize(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject < PAGE_COUNT);
}

const ScreenKind HELP_SCREEN = {
    "help",       .describe = describe,          .choose = choose,
    .draw = draw, .saved_over = SAVED_OVER_BOTH, .serialize = serialize};
