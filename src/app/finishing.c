#include "app/finishing.h"

#include "app/table.h"

#include <string.h>

bool finishing_is_open(const Record *record, Player player) {
    const Position *end = &record->game.now;
    return position_is_over(end) && seat_is(&record->seats[player], SEAT_PERSON) &&
           end->places[player] > 1 && end->distance[player] > 0 &&
           !position_goal_complete(end, player);
}

Record finishing_record(const Record *record, Player player) {
    const Position *end = &record->game.now;
    Cells cells = cells_at_start(end->layout, 0);
    FOR_EACH_HOLE (hole, end->marbles[player]) {
        cells.owner[SEEN_FROM_POINT[position_home(end, player)][hole]] = 0;
    }
    Position start = *end;
    referee_start_from(&start, end->rules, 1, end->seed, &cells, 0, NULL);

    Table table = table_default();
    table_give_colour(&table, 0, record->seats[player].colour);
    Record finishing = {0};
    game_init(&finishing.game, &start);
    memcpy(finishing.seats, table.seats, sizeof finishing.seats);
    return finishing;
}
