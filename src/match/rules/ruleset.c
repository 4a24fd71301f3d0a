#include "match/ruleset.h"

#include "base/data.h"

#include <string.h>

const RulesetInfo RULESETS[RULESET_COUNT] = {
    [RULESET_CLASSIC] = {"classic", "Classic", "rules-classic.ini"},
    [RULESET_HERDING] = {"herding", "Herding", "rules.ini"},
};

void ruleset_load(Rules *rules, Ruleset ruleset) {
    Error error;
    memset(rules, 0, sizeof *rules);
    data_require(rules_read(rules, data_file(RULESETS[ruleset].file), &error), &error);
}

bool ruleset_read(Ruleset *ruleset, Slice name, const char *what, Error *error) {
    const char *names[RULESET_COUNT];
    for (int32_t i = 0; i < RULESET_COUNT; i++) {
        names[i] = RULESETS[i].name;
    }
    int32_t index = (int32_t)*ruleset;
    bool read = slice_choice(name, what, names, RULESET_COUNT, &index, error);
    *ruleset = (Ruleset)index;
    return read;
}

bool ruleset_find(const Rules *rules, Ruleset *ruleset) {
    uint64_t digest = rules_digest(rules);
    for (int32_t i = RULESET_COUNT - 1; i >= 0; i--) {
        Rules known;
        ruleset_load(&known, (Ruleset)i);
        if (rules_digest(&known) == digest) {
            *ruleset = (Ruleset)i;
            return true;
        }
    }
    return false;
}
