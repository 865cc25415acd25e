#include "host/state.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/movegen.h"
#include "game/notation.h"
#include "host/json_values.h"
#include "store/record_json.h"

#include <string.h>

enum { LAST_MOVES = 12 };

// Null where it is negative.
static void put_index(cJSON *object, const char *key, int index) {
    if (index < 0) {
        json_put_null(object, key);
    } else {
        json_put_int(object, key, index);
    }
}

static void put_word(cJSON *object, const char *key, const char *word) {
    if (word) {
        json_put_string(object, key, word);
    } else {
        json_put_null(object, key);
    }
}

static void put_numbers(cJSON *object, const char *key, const uint8_t numbers[], int count) {
    cJSON *list = json_put_array(object, key);
    for (int i = 0; i < count; i++) {
        json_put_int(list, NULL, numbers[i]);
    }
}

static void put_holes(cJSON *object, const char *key, HoleSet holes) {
    cJSON *list = json_put_array(object, key);
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        if (holeset_has(holes, hole)) {
            json_put_int(list, NULL, hole);
        }
    }
}

static void put_position(cJSON *root, const Position *position) {
    static const char *const ENDINGS[] = {[ENDING_FINISHED] = "finished",
                                          [ENDING_STALL] = "stall",
                                          [ENDING_DEADLOCK] = "deadlock",
                                          [ENDING_RESIGNED] = "resigned"};
    const bool over = position_is_over(position);
    json_put_string(root, "cells", notation_write_cells(position).text);
    put_index(root, "player", position->mover);
    json_put_bool(root, "over", over);
    put_numbers(root, "places", position->places, position->players);
    if (position->rules.dice) {
        const int dice = over ? 0 : DICE_PER_TURN;
        put_numbers(root, "dice", position->dice + position->die_index, dice - position->die_index);
        put_numbers(root, "roll", position->dice, dice);
    }
    json_put_bool(root, "extra", position->in_extra_turn);
    json_put_int(root, "stall", over ? 0 : position_stall_countdown(position));
    put_word(root, "ending", ENDINGS[position->ending]);
    put_holes(root, "holes", position->layout->holes);
}

static void put_occupant(cJSON *item, const SharedTable *table, Player player, Presence presence) {
    const Seat *seat = &table->record.seats[player];
    const StandIn stand_in = table->holders[player].stand_in;
    const bool computer = seat_is(seat, SEAT_COMPUTER);
    const bool open = seatset_has(shared_table_open_seats(table), player);
    json_put_string(item, "name", seat->name);
    json_put_string(item, "colour", COLOUR_WORDS[seat->colour]);
    json_put_string(item, "kind", computer ? "computer" : open ? "open" : "person");
    if (computer) {
        const int strength = seat->occupant.strength;
        json_put_int(item, "strength", strength);
        put_word(item, "level",
                 strength_has_name(strength) ? LEVEL_WORDS[strength_band(strength)] : NULL);
    }
    json_put_bool(item, "connected", computer || seatset_has(presence.connected, player));
    put_word(item, "stand_in", stand_in == STAND_IN_NONE ? NULL : STAND_IN_WORDS[stand_in]);
}

static void put_race(cJSON *item, const Position *position, Player player) {
    json_put_int(item, "point", position_home(position, player));
    put_holes(item, "home", position_home_holes(position, player));
    put_holes(item, "goal", position_goal_holes(position, player));
    put_index(item, "team", position->rules.teams > 0 ? position_team(position, player) : -1);
    json_put_int(item, "in_goal", position_marbles_in_goal(position, player));
    json_put_int(item, "distance", position->distance[player]);
    json_put_int(item, "start_distance", position->layout->start_distance);
    json_put_bool(item, "finished", !position_is_racing(position, player));
}

static void put_consequences(cJSON *item, const Consequences *consequences) {
    cJSON *exchanges = json_put_array(item, "exchanges");
    for (int i = 0; i < consequences->exchange_count; i++) {
        const Move exchange = consequences->exchanges[i];
        put_numbers(exchanges, NULL, (const Hole[]){exchange.from, exchange.to}, 2);
    }
    cJSON *finishers = json_put_array(item, "finishers");
    for (int i = 0; i < consequences->finisher_count; i++) {
        json_put_int(finishers, NULL, consequences->finishers[i]);
    }
    SeatSet skipped = 0;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        skipped |= consequences->skipped[player] ? seatset_of(player) : 0;
    }
    json_put_seats(item, "skipped", skipped);
}

static void put_last_moves(cJSON *root, const Game *game) {
    static const char *const KINDS[] = {
        [PLY_STEPS] = "steps", [PLY_HOPS] = "hops", [PLY_SWAP] = "swap"};
    cJSON *list = json_put_array(root, "last");
    const int first = max_int(0, game->count - LAST_MOVES);
    Position position = game_position_at(game, first);
    for (int i = first; i < game->count; i++) {
        const Ply *ply = &game->plies[i];
        Consequences consequences;
        game_replay(game, i, &position, &consequences);
        cJSON *item = json_put_object(list, NULL);
        json_put_int(item, "ply", i + 1);
        json_put_int(item, "player", ply->player);
        json_put_string(item, "path", notation_write_path(&ply->path).text);
        json_put_string(item, "kind", KINDS[ply->kind]);
        put_consequences(item, &consequences);
    }
}

static void put_proposal(cJSON *root, Proposal proposal) {
    if (proposal.kind == PROPOSAL_NONE) {
        json_put_null(root, "request");
        return;
    }
    cJSON *item = json_put_object(root, "request");
    json_put_string(item, "kind", PROPOSAL_WORDS[proposal.kind]);
    json_put_int(item, "player", proposal.proposer);
    json_put_seats(item, "agreed", proposal.agreed);
    json_put_seats(item, "awaited", proposal.awaited);
}

char *state_print_common(const SharedTable *table, Presence presence) {
    const Game *game = &table->record.game;
    cJSON *root = json_new_object();
    json_put_string(root, "type", "state");
    json_put_int(root, "protocol", PROTOCOL_VERSION);
    json_put_int(root, "serial", table->serial);
    json_put_int(root, "game", table->game);
    json_put_int(root, "ply", game->count);
    put_position(root, &game->now);
    json_put_bool(root, "waiting", shared_table_is_waiting(table));
    json_put_bool(root, "hints", table->hints);
    cJSON *seats = json_put_array(root, "seats");
    for (Player player = 0; player < game->now.players; player++) {
        cJSON *item = json_put_object(seats, NULL);
        put_occupant(item, table, player, presence);
        put_race(item, &game->now, player);
    }
    json_put_int(root, "watchers", presence.watchers);
    put_last_moves(root, game);
    put_index(root, "resigned", game->resigned);
    put_proposal(root, table->proposal);
    json_put_tree(root, "record",
                  position_is_over(&game->now) ? record_to_json(&table->record)
                                               : record_to_json_without_seed(&table->record));
    return json_finish_line(root);
}

static void put_legal_moves(cJSON *list, cJSON *gifts, const Position *position) {
    MoveList moves;
    movegen_list(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Path path = path_shortest(position, moves.moves[i]);
        json_put_string(list, NULL, notation_write_path(&path).text);
        const Player finisher = referee_opponent_finished_by(position, moves.moves[i]);
        if (finisher != NO_PLAYER) {
            cJSON *gift = json_put_object(gifts, NULL);
            json_put_string(gift, "move", notation_write_path(&path).text);
            put_index(gift, "player", finisher);
        }
    }
}

static char *print_own_part(const SharedTable *table, SeatSet seats, bool maker) {
    static const Ask OPTIONAL[] = {ASK_HINT, ASK_UNDO, ASK_RESIGN, ASK_REMATCH};
    cJSON *root = json_new_object();
    put_index(root, "you", seatset_first(seats));
    json_put_seats(root, "yours", seats);
    json_put_bool(root, "maker", maker);
    cJSON *may = json_put_array(root, "may");
    for (int i = 0; i < COUNT_OF(OPTIONAL); i++) {
        if (shared_table_allows(table, seats, OPTIONAL[i], NULL)) {
            json_put_string(may, NULL, ASK_WORDS[OPTIONAL[i]]);
        }
    }
    cJSON *legal = json_put_array(root, "legal");
    cJSON *gifts = json_put_array(root, "gifts");
    if (shared_table_awaits(table, seats)) {
        put_legal_moves(legal, gifts, shared_table_position(table));
    }
    return json_finish_line(root);
}

// Two objects become one where the first's closing brace and the second's opening one make a comma.
char *state_print(const char *common, const SharedTable *table, SeatSet seats, bool maker) {
    char *own = print_own_part(table, seats, maker);
    const size_t size = strlen(common) + strlen(own);
    char *whole = memory_resize(NULL, size, 1);
    text_format(whole, size, "%.*s,%s", (int)strlen(common) - 1, common, own + 1);
    cJSON_free(own);
    return whole;
}
