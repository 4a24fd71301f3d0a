/* How to play: one idea a page, each with a small island to show it. */
#include "app/app_state.h"

#include "ui/art.h"

/* A plate of a diagram: see art_diagram. */
#define LAND "o."
#define NONE " ."
#define GAP "x."
#define HEART "o" ICON_GEM
#define YOU "o" ICON_WARDEN

static const struct {
    const char *title, *text;
    const char *diagram[DIAGRAM_ROWS];
} LESSONS[] = {
    // clang-format off
    {"The fault",
     "You never hit an enemy. " ACCENT "Strike" ACCENT ", and a chasm opens across your path. "
     "Land cut off from the " ICON_GEM " Heartstone falls, with all who stand on it.",
     {NONE LAND LAND  LAND GAP "f." NONE,
      LAND LAND LAND  LAND GAP "f" ICON_CRAWLER "f.",
      LAND LAND HEART LAND YOU GAP "f" ICON_CRAWLER,
      LAND LAND LAND  LAND GAP "f" ICON_CRAWLER "f.",
      NONE LAND LAND  LAND GAP "f." NONE}},
    {"Controls", NULL, {NULL}},
    {"The cost",
     "The aim shows what a cut would lose. Land grows back slowly, and the heart " ACCENT "starves"
     ACCENT " if too little stands, or if a wave drags on.",
     {NONE NONE LAND  NONE NONE,
      NONE LAND LAND  LAND NONE,
      LAND YOU  HEART LAND "r.",
      NONE LAND LAND  "r." NONE,
      NONE NONE LAND  NONE NONE}},
    {"Big cuts",
     "Let enemies gather, then drop them all at once. A " ACCENT "crowd in one cut" ACCENT
     " multiplies the score and heals the heart.",
     {NONE LAND LAND  GAP "f." "f" ICON_CRAWLER NONE,
      LAND LAND LAND  GAP "f" ICON_CRAWLER "f" ICON_CRAWLER NONE,
      LAND LAND HEART YOU GAP "f" ICON_BRUTE "f" ICON_CRAWLER,
      LAND LAND LAND  GAP "f" ICON_CRAWLER "f" ICON_CRAWLER NONE,
      NONE LAND LAND  GAP "f." "f." NONE}},
    {"Heavy land",
     "A large chunk groans and " ACCENT "holds" ACCENT " for a few seconds. " ACCENT "Raise" ACCENT
     " a plate to close the gap and save it. Never stand on land that falls.",
     {NONE LAND LAND  GAP "h." "h." "h.",
      LAND LAND LAND  GAP "h." "h." "h.",
      LAND LAND HEART YOU "r" ICON_RAISE "h." "h" ICON_WARNING "h.",
      LAND LAND LAND  GAP "h." "h." "h.",
      NONE LAND LAND  GAP "h." "h." "h."}},
    {"Crawlers and brutes",
     ICON_CRAWLER " " ACCENT "Crawlers" ACCENT " are thrown to the far side of a chasm. "
     ICON_BRUTE " " ACCENT "Brutes" ACCENT " lunge to your side: get them wholly beyond the fault.",
     {NONE LAND LAND  LAND GAP "f." NONE,
      LAND LAND LAND  LAND GAP "f" ICON_CRAWLER NONE,
      LAND LAND HEART LAND YOU GAP "f" ICON_BRUTE,
      LAND LAND LAND  LAND GAP "f." NONE,
      NONE LAND LAND  LAND GAP "f." NONE}},
    {"Keepers",
     "A " ICON_KEEPER " " ACCENT "Keeper" ACCENT " roots its land and drains the heart. Step beside "
     "it, dodge its slam, and cut while it is " ACCENT "free" ACCENT ".",
     {NONE LAND LAND  LAND LAND GAP NONE,
      LAND LAND LAND  LAND GAP "h." NONE,
      LAND LAND HEART LAND YOU GAP "h" ICON_KEEPER,
      LAND LAND LAND  LAND GAP "h." NONE,
      NONE LAND LAND  LAND LAND GAP NONE}},
    {"Leapers and masons",
     ICON_LEAPER " " ACCENT "Leapers" ACCENT " jump off land that holds, so cut small and fast. "
     ICON_MASON " " ACCENT "Masons" ACCENT " close your chasms: drop them first.",
     {NONE LAND LAND  GAP "h." "h." NONE,
      LAND LAND LAND  "x" ICON_LEAPER "h." "h." NONE,
      LAND LAND HEART YOU GAP "h." "h.",
      LAND LAND LAND  "r." "h" ICON_MASON "h." NONE,
      NONE LAND LAND  GAP "h." "h." NONE}},
    // clang-format on
};

static void add_control(const App *app, Page *page, const char *label, Action action) {
    ControlName name = app_button(app, action);
    if (name.text[0] != '\0') {
        page_fact(page, label, words_format(ACCENT "%s", name.text).text);
    }
}

static void describe_controls(const App *app, Page *page) {
    Device device = input_device(app->input);
    page_fact(page, ICON_PAD "  Walk",
              words_format(ACCENT "%s",
                           device == DEVICE_TOUCH ? "Left thumb" : app_walking_keys(app).text)
                  .text);
    add_control(app, page, ICON_STRIKE " Strike; hold to aim", ACTION_STRIKE);
    add_control(app, page, ICON_RAISE " Raise a plate", ACTION_RAISE);
    add_control(app, page, ICON_DASH " Dash", ACTION_DASH);
    add_control(app, page, ICON_PAUSE "  Pause", ACTION_PAUSE);
    add_control(app, page, ICON_CLOCK "  Restart", ACTION_RESTART);
}

static void describe(const App *app, Page *page) {
    int32_t lesson = app_top(app)->subject;
    page->width = 250;
    page->title = words_of(LESSONS[lesson].title);
    if (LESSONS[lesson].text) {
        page->art_height = ART_DIAGRAM_HEIGHT;
        page->text_lines = 3;
        page_text(page, "%s", LESSONS[lesson].text);
    } else {
        describe_controls(app, page);
    }
    page_add(page, ROW_CHOICE, 0, "Page",
             words_format("%d/%d", lesson + 1, COUNT_OF(LESSONS)).text);
}

static void choose(App *app, int32_t id, int32_t step) {
    (void)id;
    int32_t lesson = (app_top(app)->subject + COUNT_OF(LESSONS) + step) % COUNT_OF(LESSONS);
    screen_close(app);
    screen_open(app, SCREEN_HELP, lesson);
}

static void draw(const App *app, const Pen *pen, Rect box) {
    art_diagram(pen, box, LESSONS[app_top(app)->subject].diagram);
}

const Screen HELP_SCREEN = {"help", .describe = describe, .choose = choose, .draw = draw};
