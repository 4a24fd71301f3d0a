#include "puzzle/aims.h"

#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/plate_kinds.h"

typedef struct {
    PlateSet line, beyond;
} View;

static View view_of(const Match *match, int32_t plate, Direction facing) {
    PlateSet land = match->state.ground.standing;
    View view = {plates_and(fault_plates(&match->tables, &match->island, plate, facing), land),
                 plates_none()};
    while (plates_any(land)) {
        int32_t other = plates_take(&land);
        if (plate_is_beyond(&match->tables, plate, facing, other)) {
            plates_add(&view.beyond, other);
        }
    }
    return view;
}

static bool views_equal(View a, View b) {
    return plates_equal(a.line, b.line) && plates_equal(a.beyond, b.beyond);
}

static void add_aim(AimTable *table, const Match *match, PlateSet line, PuzzleStrike strike,
                    int32_t width) {
    PlateSet firm = plates_or(ground_anchors(match, match->state.now), mend_pinned(match));
    firm = plates_or(firm, plates_of_kind(match, PLATE_BEDROCK));
    line = plates_minus(line, firm);
    if (!plates_any(line)) {
        return;
    }
    int32_t fault = 0;
    while (fault < table->fault_count && !plates_equal(table->faults[fault].line, line)) {
        fault++;
    }
    if (fault == table->fault_count) {
        PlateSet shatters = plate_kinds_shatter(match, match->state.ground.standing, line);
        table->faults[table->fault_count++] =
            (Fault){line, plates_minus(line, shatters), plates_or(line, shatters)};
    }
    table->aims[table->aim_count++] = (Aim){fault, strike, width};
}

static void add_plate(AimTable *table, const Match *match, int32_t plate) {
    View views[DIRECTION_COUNT];
    for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
        views[facing] = view_of(match, plate, (Direction)facing);
    }
    for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
        Direction first = (Direction)facing;
        if (views_equal(views[first], views[direction_add(first, -1)])) {
            continue;
        }
        int32_t width = 1;
        while (views_equal(views[first], views[direction_add(first, width)])) {
            width++;
        }
        PuzzleStrike strike = {(uint8_t)plate, direction_add(first, width / 2)};
        add_aim(table, match, views[first].line, strike, width);
    }
}

void aims_fill(AimTable *table, const Match *match) {
    table->aim_count = table->fault_count = 0;
    for (PlateSet land = match->state.ground.standing; plates_any(land);) {
        add_plate(table, match, plates_take(&land));
    }
}
