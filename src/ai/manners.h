// What the computer will not do at any level, whatever its search thinks: wall a marble in for
// good, or shuffle while the game drifts towards a stall.
#pragma once

#include "game/movegen.h"

// The legal moves that good manners permit. Never empty while the game goes on.
void manners_list_moves(const Position *position, MoveList *list);

// Keeps the moves of the lowest cost.
void moves_keep_cheapest(MoveList *list, const int costs[]);
