#include "app/table.h"

void table_give_colour(Table *table, Player player, Colour colour) {
    const Colour old = table->seats[player].colour;
    for (Player other = 0; other < MAX_PLAYERS; other++) {
        if (table->seats[other].colour == colour) {
            table->seats[other].colour = old;
        }
    }
    table->seats[player].colour = colour;
}

void table_swap_sides(Table *table) {
    const Seat first = table->seats[0];
    table->seats[0] = table->seats[1];
    table->seats[1] = first;
    table_give_colour(table, 0, first.colour);
}
