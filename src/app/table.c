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

void table_set_players(Table *table, int players) {
    Rules *rules = &table->rules;
    table->players = players;
    if (!rules_seat((Rules){.army = rules->army}, players, NULL)) {
        rules->army = ARMY_TEN;
    }
    if (!rules_seat(*rules, players, NULL)) {
        rules->teams = 0;
    }
    for (Player player = players; player < MAX_PLAYERS; player++) {
        rules->head_starts[player] = 0;
    }
}

void table_exchange(Table *table, Player a, Player b) {
    const Seat seat = table->seats[a];
    const uint8_t head_start = table->rules.head_starts[a];
    table->seats[a] = table->seats[b];
    table->rules.head_starts[a] = table->rules.head_starts[b];
    table->seats[b] = seat;
    table->rules.head_starts[b] = head_start;
}

void table_swap_sides(Table *table) {
    table_exchange(table, 0, 1);
    table_give_colour(table, 0, table->seats[1].colour);
}

Table table_for_rematch(const Record *record) {
    Table table = record_table(record);
    bool has_person = false;
    for (Player player = 0; player < table.players; player++) {
        table_exchange(&table, player, min_int(player + 1, table.players - 1));
        has_person |= seat_is(&table.seats[player], SEAT_PERSON);
    }
    for (Player player = 0; player < table.players && !has_person; player++) {
        if (table.seats[player].handed_over) {
            seat_give_to(&table.seats[player], PERSON);
        }
    }
    return table;
}
