// The rule switches in words, for the New game form, the line of rules in force and the rule book.
#pragma once

#include "base/sentence.h"
#include "game/rules.h"

// Of one value of a switch. The texts are marked with N_(), and any may be NULL.
typedef struct {
    const char *title;       // in the form, where there are more than two values to choose from
    const char *explanation; // one line in the form
    const char *brief;       // in the line of rules in force
    const char *heading;     // of a section of its own in the rule book
    const char *rule;        // that section
} ValueWords;

typedef struct {
    const char *title;
    ValueWords values[MAX_SWITCH_VALUES];
} SwitchWords;

const SwitchWords *switch_words(Switch which);
// A caution that the form gives in place of the explanation, or NULL.
const char *switch_warning(Switch which, Rules rules, int players);
const char *five_players_caution(void);

// "Standard" or "Traditional".
const char *preset_title(Preset preset);
// "Standard rules", or the board and the switches that differ from those.
Sentence rules_summary(Rules rules);
