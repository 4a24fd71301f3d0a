#include "match/enemies/ability.h"

#define NAME(constant, name, ability) name,
const char *const ENEMY_NAMES[ENEMY_KIND_COUNT] = {ENEMY_ROWS(NAME)};

#define ABILITY(constant, name, ability) &(ability),
const Ability *const ENEMY_ABILITIES[ENEMY_KIND_COUNT] = {ENEMY_ROWS(ABILITY)};

#define FITS(constant, name, ability) _Static_assert(sizeof(name) <= ENEMY_NAME_MAX + 1, name);
ENEMY_ROWS(FITS)
_Static_assert(ENEMY_KIND_COUNT <= UINT8_MAX, "Enemy.kind is one byte");
