// An evening's play, the same every time: moves, undo, new games, wins and a resignation.
#pragma once

#include "app/app.h"

int evening_length(void);
// Starts the application with the evening's clock and randomness.
App *evening_open(const FilePath *folder);
void evening_step(App *app, int step);
// Dates and new ids are as during that step.
void evening_set_clock(int step);

// All that a player would miss, as text for the caller to free.
char *evening_state(const App *app);
// The same as the next start finds it. That start must have nothing to complain of.
char *evening_state_at_next_start(const FilePath *folder);

// A person against Easy, with the person to move and `turns` moves from winning. The rest of the
// game is in it as undone moves.
Record record_near_a_win(int turns);
