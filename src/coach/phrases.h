// The coach's findings in plain words.
#pragma once

#include "coach/judgement.h"
#include "coach/merit.h"
#include "words/names.h"

// "Best", "Good", "Inaccurate" or "Mistake".
const char *phrase_mark(Mark mark);
// A quantity, to the nearest half: "half a move", "1 move", "2½ moves". The sign is ignored.
Sentence phrase_moves(int hundredths);
// "You are about 2 moves ahead"; once the player's race is over, "Red ended about 1 move behind".
Sentence phrase_lead(Roster roster, Player player, int lead, bool ended);
// "Red can win in 4 moves".
Sentence phrase_proved_win(Roster roster, Player winner, int moves);

// "You made a chain of 5 hops."; empty for MERIT_NONE.
Sentence phrase_merit(Merit merit, Roster roster, Player player);

Sentence phrase_reason(const Reason *reason, Roster roster, Player mover);
// "It cost about 2 moves. A chain of 5 hops was open."
Sentence phrase_slip(const Judgement *judgement, Roster roster, Player mover);
