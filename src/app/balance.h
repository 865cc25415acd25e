// Evens a table out by the ratings of those who sit at it. Each of these reads the statistics of
// the people there, so they are for a click, not for a frame.
#pragma once

#include "app/state.h"
#include "base/sentence.h"

// Gives the weaker of two players the head start that makes their game even, as far as one can.
// Returns what was done, or why nothing was.
Sentence balance_by_head_start(App *app, Table *table);

// Moves the two highest rated of five players to the first and the last seat.
void balance_five_seats(App *app, Table *table);
