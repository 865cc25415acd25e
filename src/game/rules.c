#include "game/rules.h"

#include <stddef.h>
#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type and `field` a name.
#define AS_INFO(id, type, field, option_name, hash_unit, is_learned, ...)                          \
    [id] = {.key = #field,                                                                         \
            .option = option_name,                                                                 \
            .is_toggle = __builtin_types_compatible_p(type, bool),                                 \
            .learned = is_learned,                                                                 \
            .value_count = SWITCH_VALUE_COUNT(__VA_ARGS__),                                        \
            .words = {__VA_ARGS__}},
#define AS_LIMIT(id, type, field, option, hash_unit, learned, ...)                                 \
    _Static_assert(SWITCH_VALUE_COUNT(__VA_ARGS__) <= MAX_SWITCH_VALUES,                           \
                   #field " has too many values");
#define AS_GETTER(id, type, field, ...)                                                            \
    case id:                                                                                       \
        return (int)rules.field;
#define AS_SETTER(id, type, field, ...)                                                            \
    case id:                                                                                       \
        rules->field = (type)value;                                                                \
        break;
// NOLINTEND(bugprone-macro-parentheses)

RULE_SWITCHES(AS_LIMIT)

const SwitchInfo SWITCHES[SWITCH_COUNT] = {RULE_SWITCHES(AS_INFO)};

int rules_get(Rules rules, Switch which) {
    switch (which) {
        RULE_SWITCHES(AS_GETTER)
    default:
        return 0;
    }
}

void rules_set(Rules *rules, Switch which, int value) {
    switch (which) {
        RULE_SWITCHES(AS_SETTER)
    default:
        break;
    }
}

bool rules_same_switches(Rules a, Rules b) {
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        if (rules_get(a, which) != rules_get(b, which)) {
            return false;
        }
    }
    return true;
}

bool rules_equal(Rules a, Rules b) {
    return rules_same_switches(a, b) && a.army == b.army && a.teams == b.teams &&
           memcmp(a.head_starts, b.head_starts, sizeof a.head_starts) == 0;
}

bool rules_have_head_start(Rules rules) {
    static const uint8_t NONE[MAX_PLAYERS];
    return memcmp(rules.head_starts, NONE, sizeof NONE) != 0;
}

bool rules_set_teams(Rules *rules, uint64_t teams) {
    const bool exist = teams != 1 && teams <= MAX_TEAMS;
    rules->teams = exist ? (uint8_t)teams : rules->teams;
    return exist;
}

Rules rules_variant(int index) {
    Rules rules = {0};
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        rules_set(&rules, which, index % SWITCHES[which].value_count);
        index /= SWITCHES[which].value_count;
    }
    return rules;
}

const char *const PRESET_WORDS[PRESET_COUNT] = {"standard", "traditional"};

Rules rules_of_preset(Preset preset) {
    if (preset == PRESET_TRADITIONAL) {
        return (Rules){
            .blocking = BLOCKING_SWAP, .goal_lock = true, .side_points = SIDE_POINTS_PASS};
    }
    return (Rules){.blocking = BLOCKING_FILLED};
}

void rules_set_preset(Rules *rules, Preset preset) {
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        rules_set(rules, which, rules_get(rules_of_preset(preset), which));
    }
}

Preset rules_preset(Rules rules) {
    if (rules_same_switches(rules, rules_of_preset(PRESET_STANDARD))) {
        return PRESET_STANDARD;
    }
    return rules_same_switches(rules, rules_of_preset(PRESET_TRADITIONAL)) ? PRESET_TRADITIONAL
                                                                           : PRESET_CUSTOM;
}
