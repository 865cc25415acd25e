// The coach's findings in plain words.
#pragma once

#include "coach/judgement.h"

typedef struct {
    char text[160];
} Phrase;

// "Best", "Good", "Inaccurate" or "Mistake".
const char *phrase_mark(Mark mark);
// To the nearest half: "half a move", "1 move", "2½ moves". The sign is ignored.
Phrase phrase_moves(int hundredths);
// "about 2 moves ahead", "about 1 move behind" or "level".
Phrase phrase_lead(int lead);
bool lead_is_level(int lead);

// A sentence that calls players by their names, and `reader` (may be NO_PLAYER) "you".
Phrase phrase_reason(const Reason *reason, Player mover, const Seat seats[], Player reader);
