// Putting another game on the board. An unfinished one is kept among the past games.
#pragma once

#include "app/state.h"

void app_start_game(App *app, const Table *table, uint64_t seed);
// Takes over `record`.
void app_take_up_game(App *app, Record record);
// Leaves no game in progress.
void app_clear_board(App *app);

// The steps of starting a game. The last takes over `record`.
void app_give_up_game(App *app);
Record app_new_record(const App *app, const Table *table, uint64_t seed);
void app_put_on_board(App *app, Record record);
