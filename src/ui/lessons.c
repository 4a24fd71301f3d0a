#include "ui/lessons.h"

#include "base/integer.h"
#include "ui/labels.h"

/* A lesson is shown only if the rules have what it needs. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_LURE,
    NEEDS_UNPAID_KILLS,
    NEEDS_HEAVE,
    NEEDS_CLOSE_CALLS,
    NEEDS_STREAK,
    NEEDS_PLATES, /* Add a PlateKind to this. */
} Need;

static const struct {
    int32_t need;
    Lesson lesson;
} LESSONS[] = {
    // clang-format off
    {NEEDS_NOTHING, {"The fault",
     "You never hit an enemy. " ACCENT "Strike" ACCENT ", and a chasm opens across your path. "
     "Land cut off from the " ICON_GEM " Heartstone falls, with all who stand on it.",
     {" .o.o.o.o.x.f. .",
       "o.o.o.o.o.x.fcf.",
      "o.o.oHo.oPx.f.fc",
       "o.o.o.o.o.x.fc .",
      " .o.o.o.o.x.f. ."}}},
    {NEEDS_NOTHING, {.title = "Controls"}},
    {NEEDS_LURE, {ICON_LURE " The lure",
     "Plant the " ACCENT "lure" ACCENT " on a cape, and enemies run to it. Get out past them, and "
     "cut it off " ACCENT "before it burns out" ACCENT ".",
     {" .o.oco>o. . . .",
       "o.o.o.o.o.oco. .",
      "o.oHo.oPo.ocoLoc",
       "o.o.o.o.o.o.oc .",
      " .o.oco>o. . . ."}}},
    {NEEDS_NOTHING, {"Aiming",
     ACCENT "Hold strike" ACCENT " and steer to swing the dark band. " ACCENT "Hatched" ACCENT
     " land will be lost. Let go to cut, or dash to call it off.",
     {" .o.o.o.o.a.l. .",
       "o.o.o.o.a.lcl. .",
      "o.oHo.oPa.l.lc .",
       "o.o.o.o.a.l.l. .",
      " .o.o.o.o.a.l. ."}}},
    {NEEDS_NOTHING, {"Too big",
     ACCENT "Dotted" ACCENT " land is too big to fall before the chasm closes, so the cut only "
     "buys time. Walk " ACCENT "nearer the coast" ACCENT ".",
     {" .o.o.a.d.d.d. .",
       "o.o.a.d.d.d.dc .",
      "o.oHoPa.d.d.d.dc",
       "o.o.a.d.d.d.d. .",
      " .o.o.a.d.d.d. ."}}},
    {NEEDS_NOTHING, {"The cost",
     "Lost land costs points and grows back slowly. The heart " ACCENT "starves"
     ACCENT " if too little stands, or if a wave drags on.",
     {" . .o.o.o. . .",
       " .o.o.o.o.r. .",
      " .oPo.oHo.r. .",
       " .o.o.o.r. . .",
      " . .o.o. . . ."}}},
    {NEEDS_UNPAID_KILLS, {"Small cuts",
     "Enemies that fall give land back, but " ACCENT "not the first few" ACCENT " of each cut. "
     "A " ICON_TICK " on the label means that a cut pays for itself.",
     {" . .o.o.o.x.f. .",
       " .o.o.o.o.x.f.f.",
      " .o.oHo.oPx.f.fc",
       " .o.o.o.o.x.f. .",
      " . .o.o. . . . ."}}},
    {NEEDS_NOTHING, {"Big cuts",
     "Let enemies gather, then drop them all at once. A " ACCENT "crowd in one cut" ACCENT
     " multiplies the score and heals the heart.",
     {" .o.o.o.x.f.fc .",
       "o.o.o.o.x.fcfc .",
      "o.oHo.oPx.fcf.fb",
       "o.o.o.o.x.fcfc .",
      " .o.o.o.x.f.f. ."}}},
    {NEEDS_NOTHING, {"Heavy land",
     "A large chunk " ACCENT "holds" ACCENT " for a few seconds, in zigzags. Keep off it! Let it fall, "
     "or " ACCENT "raise" ACCENT " a plate in the gap to save it.",
     {" .o.o.o.x.h.h.h.",
       "o.o.o.x.h.h.h.h.",
      "o.oHo.oPr.h.h.h.",
       "o.o.o.x.h.h.h.h.",
      " .o.o.o.x.h.h.h."}}},
    {NEEDS_HEAVE, {ICON_RAISE " The heave",
     ACCENT "Raise" ACCENT " with enemies just ahead, and the ground throws them back. They land "
     ACCENT "dazed" ACCENT ", and cannot use their tricks.",
     {" .o.o.o.o.o.o. .",
       "o.o.o.o.o>o.oz .",
      "o.oHo.oPo>o.ozo.",
       "o.o.o.o.o>oz . .",
      " .o.o.o.o.o. . ."}}},
    {NEEDS_CLOSE_CALLS, {ICON_DASH " The dash",
     ACCENT "Dash" ACCENT " to get out of a crowd, or over a chasm. A dash out of an attack is a "
     ACCENT "close call" ACCENT ", and adds to your streak.",
     {" .o.o.o.x.o.o. .",
       "o.ococo.x.o.o. .",
      "o.obo.o>x>oPo.o.",
       "o.ococo.x.o.o. .",
      " .o.o.o.x.o.o. ."}}},
    {NEEDS_STREAK, {ICON_STREAK " The streak",
     "Each crowd that you catch raises the " ACCENT "streak" ACCENT ", and your points with it. A bite "
     "or a wasted lure lowers it, and " ACCENT "a blow ends it" ACCENT ".",
     {"fcfcx.o.o.x.fcfc",
       "fcx.o.o.o.x.fc .",
      "fcfcx.oHoPx.fcfc",
       "fcx.o.o.o.x.fc .",
      " .f.x.o.o.x.f. ."}}},
    {NEEDS_PLATES + PLATE_BEDROCK, {ICON_BEDROCK " Bedrock",
     "Bedrock " ACCENT "never opens" ACCENT ", so a fault across it leaves a bridge. Cut beside it: "
     "it falls with a chunk like any other plate.",
     {" .o.B.o.o.a.o. .",
       "o.o.o.o.a.oco. .",
      "o.oHo.oPB.o.oc .",
       "o.o.o.o.a.oco. .",
      " .o.o.B.o.a.o. ."}}},
    {NEEDS_PLATES + PLATE_SHRINE, {ICON_SHRINE " Shrines",
     "A shrine heals the heart and adds to every catch. It " ACCENT "never grows back" ACCENT
     ", so make your cuts on another cape.",
     {" . .o.o.o.a.l. .",
       " .o.o.o.a.lcl. .",
      "S.o.oHoPa.l.lc .",
       " .o.o.o.a.lcl. .",
      " . .o.o.o.a.l. ."}}},
    {NEEDS_PLATES + PLATE_BRITTLE, {ICON_BRITTLE " Brittle plates",
     "A crack beside a brittle plate " ACCENT "shatters its whole sheet" ACCENT ". That drops "
     "enemies at once, and you too, if you stand on it.",
     {" .o.o.o.a.o.o.o.",
       "o.o.o.a.IcIco.o.",
      "o.oHoPa.o.I.Ico.",
       "o.o.o.a.o.o.o.o.",
      " .o.o.o.a.o.o.o."}}},
    {NEEDS_PLATES + PLATE_EMBER, {ICON_EMBER " Embers",
     "A catch " ACCENT "scores far more" ACCENT " if its land has an ember, so plant the lure there. "
     "Each wave has new embers.",
     {" .o.o.o.a.l.lc .",
       "o.o.o.a.lclcl. .",
      "o.oHoPa.l.lcl.E.",
       "o.o.o.a.l.lcl. .",
      " .o.o.o.a.l.l. ."}}},
    // clang-format on
};
_Static_assert(COUNT_OF(LESSONS) + ENEMY_KIND_COUNT <= TOPIC_MAX, "raise TOPIC_MAX");

static bool has_plates(const Rules *rules, int32_t kind) {
    for (int32_t i = 0; i < rules_island_count(rules); i++) {
        if (rules->islands[i].kind_counts[kind] > 0) {
            return true;
        }
    }
    return false;
}

static bool has_enemy(const Rules *rules, int32_t kind) {
    for (int32_t i = 0; i < rules_island_count(rules); i++) {
        if (rules_first_wave_with(&rules->islands[i], kind) > 0) {
            return true;
        }
    }
    return false;
}

static bool meets(const Rules *rules, int32_t need) {
    const bool met[NEEDS_PLATES] = {
        [NEEDS_NOTHING] = true,
        [NEEDS_LURE] = rules_have_lure(rules),
        [NEEDS_UNPAID_KILLS] = rules->ground.unpaid_kills > 0,
        [NEEDS_HEAVE] = rules->player.heave_cm > 0,
        [NEEDS_CLOSE_CALLS] = rules->score.streak_dodge > 0,
        [NEEDS_STREAK] = rules->score.streak_max > 0,
    };
    return need < NEEDS_PLATES ? met[need] : has_plates(rules, need - NEEDS_PLATES);
}

int32_t lessons_list(const Rules *rules, Topic topics[TOPIC_MAX]) {
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(LESSONS); i++) {
        if (meets(rules, LESSONS[i].need)) {
            topics[count++] = (Topic){.lesson = &LESSONS[i].lesson};
        }
    }
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        if (has_enemy(rules, (int32_t)kind)) {
            topics[count++] = (Topic){.enemy = kind};
        }
    }
    return count;
}
