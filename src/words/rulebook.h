// The rules of one particular game, in words.
#pragma once

#include "base/sentence.h"
#include "game/layout.h"

typedef struct {
    const char *title;
    Sentence body;
} RuleSection;

enum { MAX_RULE_SECTIONS = 8 + SWITCH_COUNT };

// Returns the number of sections.
int rulebook_write(Rules rules, int players, RuleSection sections[MAX_RULE_SECTIONS]);
