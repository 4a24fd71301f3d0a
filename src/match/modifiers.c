#include "match/modifiers.h"

#include "base/integer.h"
#include "match/pack.h"
#include "match/rules/rule_table.h"

int32_t modifiers_count(const Modifier *list, int32_t capacity) {
    int32_t count = 0;
    while (count < capacity && list[count].name[0] != '\0') {
        count++;
    }
    return count;
}

/* Each newcomer joins the smallest pack that has room. The waves of a colossus stay as they are. */
static void add_to_each_wave(IslandRules *island, int32_t kind, int32_t count) {
    for (WaveRules *wave = island->waves; wave < island->waves + rules_wave_count(island); wave++) {
        for (int32_t i = 0; i < count && !wave_has_boss(wave); i++) {
            Pack *smallest = wave->packs;
            for (Pack *pack = wave->packs; pack < wave->packs + wave->pack_count; pack++) {
                smallest = pack_size(pack) <= pack_size(smallest) ? pack : smallest;
            }
            if (pack_size(smallest) < PACK_ENEMY_MAX) {
                smallest->counts[kind]++;
            }
        }
    }
}

/* A value stays within its range, so any modifiers together make a safe match. */
static void apply(Match *match, const Modifier *modifier) {
    int32_t island = match->state.island - 1;
    for (const Change *change = modifier->changes;
         change < modifier->changes + modifier->change_count; change++) {
        if (change->section == CHANGE_EACH_WAVE) {
            add_to_each_wave(&match->rules.islands[island], change->key, change->amount);
            continue;
        }
        RuleSection section =
            rule_section(change->section + (change->section == SECTION_FIRST_LEVEL ? island : 0));
        const RuleKey *key = &section.keys[change->key];
        int32_t *value = (void *)((char *)&match->rules + section.offset + key->offset);
        *value = int_clamp(*value + change->amount, key->low, key->high);
    }
}

/* The colossus waits for the last stop. */
static void remove_boss_waves(IslandRules *island) {
    bool met = false;
    for (int32_t i = 1; i < WAVE_MAX; i++) {
        met |= wave_has_boss(&island->waves[i]);
        island->waves[i] = met ? (WaveRules){0} : island->waves[i];
    }
}

void modifiers_apply(Match *match) {
    const ExpeditionRules *given = &match->given_rules.expedition;
    const Journey *journey = &match->state.journey;
    int32_t difficulty = mode_of(match->setup)->difficulty;
    match->rules = match->given_rules;
    if (difficulty > 0 && match_continues(match)) {
        remove_boss_waves(&match->rules.islands[match->state.island - 1]);
    }
    if (journey->twist > 0) {
        apply(match, &given->twists[journey->twist - 1]);
    }
    for (int32_t i = 0; i < difficulty; i++) {
        apply(match, &given->difficulties[i]);
    }
    for (int32_t i = 0; i < journey->stop; i++) {
        apply(match, &given->each_stop);
    }
    for (uint32_t left = journey->upgrades; left != 0; left &= left - 1) {
        apply(match, &given->upgrades[__builtin_ctz(left)]);
    }
}
