#include "match/puzzle/layout.h"

#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/player.h"

#include <string.h>

PlateSet puzzle_land(const Match *match) {
    return plates_or(plates_minus(match->island.all, match->rules.puzzle.gone),
                     plates_one(PLATE_HEART));
}

static void lay_ground(Match *match, PlateSet land) {
    Ground *ground = &match->state.ground;
    *ground = (Ground){0};
    for (int32_t plate = PLATE_HEART + 1; plate < match->island.plate_count; plate++) {
        PlateLife *life = &ground->plates[plate];
        life->state = life->was = plates_has(land, plate) ? PLATE_INTACT : PLATE_GONE;
        for (int32_t kind = PLATE_BEDROCK; kind < PLATE_KIND_COUNT; kind++) {
            if (plates_has(plates_and(match->rules.puzzle.kinds[kind], land), plate)) {
                life->kind = (uint8_t)kind;
            }
        }
    }
    ground_recount(match);
}

/* Each enemy stands in the middle of its plate, and looks at the heart. */
static void lay_enemies(Match *match, PlateSet land) {
    MatchState *state = &match->state;
    memset(state->enemies, 0, sizeof state->enemies);
    state->enemy_slots = 0;
    plates_remove(&land, PLATE_HEART);
    for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        PlateSet plates = plates_and(match->rules.puzzle.enemies[kind], land);
        while (plates_any(plates) && state->enemy_slots < PUZZLE_ENEMY_MAX &&
               match->rules.enemies[kind].warning_ms > 0) {
            int32_t plate = plates_take(&plates);
            Vec2 site = match->island.sites[plate];
            state->enemies[state->enemy_slots++] = (Enemy){
                .kind = (uint8_t)kind,
                .state = ENEMY_ABILITIES[kind]->roots ? ENEMY_ROOTED : ENEMY_WALKING,
                .plate = (uint8_t)plate,
                .facing = (Angle)(vec2_angle(site) + ANGLE_HALF),
                .position = site,
                .from = site,
            };
        }
    }
}

void puzzle_lay_out(Match *match) {
    MatchState *state = &match->state;
    PlateSet land = puzzle_land(match);
    uint8_t buttons = state->player.controls.buttons;
    player_start(match);
    state->player.controls.buttons = buttons;
    state->wave = (Wave){0};
    state->streak = 0;
    state->tally = state->island_tally = (Tally){.ticks = state->tally.ticks};
    state->puzzle = (PuzzleState){.hinted = state->puzzle.hinted};
    lay_ground(match, land);
    lay_enemies(match, land);
    ground_settle(match);
}
