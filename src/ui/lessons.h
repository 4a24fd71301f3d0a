/* The lessons of How to play, one idea each. A rule set gets only the lessons that are true of it.
 */
#pragma once

#include "match/rules.h"
#include "ui/art.h"

typedef struct {
    const char *title;
    const char *text;                  /* A lesson with no text lists the controls. */
    const char *diagram[DIAGRAM_ROWS]; /* See art_diagram. */
} Lesson;

/* A topic is one page. It has a lesson, or else it is about a kind of enemy. */
typedef struct {
    const Lesson *lesson;
    EnemyKind enemy;
} Topic;

enum { TOPIC_MAX = 20 + ENEMY_KIND_COUNT };

/* Lists the pages for these rules, in order, and returns their number. That is never 0. */
int32_t lessons_list(const Rules *rules, Topic topics[TOPIC_MAX]);
