// Changes to a table that is being set up, which keep its colours all different.
#pragma once

#include "store/record.h"

// Whoever had the colour gets the player's old one.
void table_give_colour(Table *table, Player player, Colour colour);
// Whatever does not exist for that many players gives way: fifteen marbles, or the teams.
void table_set_players(Table *table, int players);
// Two players change seats, and take their colours and head starts along.
void table_exchange(Table *table, Player a, Player b);
// The same for the first two, where the colours stay.
void table_swap_sides(Table *table);

// The same players, colours and rules, with the next player to begin. If no person was left, the
// last to leave gets their seat back.
Table table_for_rematch(const Record *record);
