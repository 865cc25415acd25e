// What the computer will not do at any strength, whatever its search thinks: wall a marble in for
// good, or shuffle while the game drifts towards a stall.
#pragma once

#include "game/movegen.h"

// The legal moves that pass the filter. Never empty while the game goes on.
void root_filter_moves(const Position *position, MoveList *list);
// Whether the game has drifted for so long that only the quickest ways to progress pass.
bool root_filter_insists_on_progress(const Position *position);

// Keeps the moves of the lowest cost.
void moves_keep_cheapest(MoveList *list, const int costs[]);
// Whether the next move could then make progress, if nothing else moved.
bool move_leads_to_progress(const Position *position, Move move);
// Keeps the moves on a quickest way to progress. Failing any such way, those that go forward.
void moves_keep_quickest_to_progress(const Position *position, MoveList *list);
