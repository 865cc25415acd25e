#include "host/shared_table.h"

#include "base/text.h"
#include "platform/system.h"
#include "platform/unicode.h"
#include "words/refusals.h"

Seat public_seat(const Seat *seat) {
    Seat plain = {.colour = seat->colour};
    plain.occupant = seat_is(seat, SEAT_COMPUTER) ? COMPUTER_AT(seat->occupant.strength) : PERSON;
    unicode_one_line(plain.name, sizeof plain.name, seat->name, MAX_NAME_CHARACTERS);
    return plain;
}

SharedTable shared_table_create(const Record *record, bool hints, bool quick) {
    SharedTable table = {.id = secret_make(),
                         .owner = secret_make(),
                         .record.game = game_copy(&record->game),
                         .game = 1,
                         .hints = hints,
                         .quick = quick};
    table.record.game.total = record->game.count;
    record_identify(&table.record, system_date_ms(), secret_seed());
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        table.record.seats[player] = public_seat(&record->seats[player]);
    }
    return table;
}

SharedTable shared_table_copy(const SharedTable *table) {
    SharedTable copy = *table;
    copy.record = record_copy(&table->record);
    return copy;
}

void shared_table_free(SharedTable *table) {
    record_free(&table->record);
}

SeatSet seats_of_kind(const Record *record, SeatKind kind) {
    SeatSet seats = 0;
    for (Player player = 0; player < record->game.start.players; player++) {
        seats |= seat_is(&record->seats[player], kind) ? seatset_of(player) : 0;
    }
    return seats;
}

static SeatSet seats_where(const SharedTable *table, bool (*holds)(const SharedTable *, Player)) {
    SeatSet seats = 0;
    for (Player player = 0; player < shared_table_position(table)->players; player++) {
        seats |= holds(table, player) ? seatset_of(player) : 0;
    }
    return seats;
}

static bool is_person(const SharedTable *table, Player player) {
    return seat_is(&table->record.seats[player], SEAT_PERSON);
}

static bool is_open(const SharedTable *table, Player player) {
    return is_person(table, player) && !secret_exists(table->holders[player].token);
}

static bool is_racing(const SharedTable *table, Player player) {
    return position_is_racing(shared_table_position(table), player);
}

static bool has_resigned(const SharedTable *table, Player player) {
    return table->holders[player].stand_in == STAND_IN_RESIGNED;
}

static SeatSet people_racing(const SharedTable *table) {
    return seats_where(table, is_person) & seats_where(table, is_racing);
}

SeatSet shared_table_seats_of(const SharedTable *table, Secret token) {
    SeatSet seats = 0;
    for (Player player = 0; player < shared_table_position(table)->players; player++) {
        seats |= secret_matches(table->holders[player].token, token) ? seatset_of(player) : 0;
    }
    return seats;
}

SeatSet shared_table_open_seats(const SharedTable *table) {
    return seats_where(table, is_open);
}

bool shared_table_is_waiting(const SharedTable *table) {
    return (shared_table_open_seats(table) & seats_where(table, is_racing)) != 0;
}

static bool can_go_on(const SharedTable *table) {
    return !position_is_over(shared_table_position(table)) && !shared_table_is_waiting(table) &&
           table->record.game.count < MAX_TABLE_MOVES;
}

bool shared_table_awaits(const SharedTable *table, SeatSet seats) {
    return can_go_on(table) &&
           seatset_has(seats & people_racing(table), shared_table_position(table)->mover);
}

bool shared_table_awaits_computer(const SharedTable *table) {
    return can_go_on(table) && !is_person(table, shared_table_position(table)->mover);
}

// The number of moves in force before the last one by any of these seats, or -1.
static int undo_target(const SharedTable *table, SeatSet seats) {
    const Game *game = &table->record.game;
    int ply = game->count - 1;
    while (ply >= 0 && !seatset_has(seats, game->plies[ply].player)) {
        ply--;
    }
    return ply;
}

static const char *obstacle(const SharedTable *table, SeatSet seats, Ask ask) {
    const bool over = position_is_over(shared_table_position(table));
    if (ask == ASK_REMATCH) {
        return !over                            ? "The game is not over yet."
               : table->proposal.agreed & seats ? "You have asked for a rematch already."
                                                : NULL;
    }
    if (over) {
        return "The game is over.";
    }
    if (ask == ASK_HINT) {
        return !table->hints                        ? "This table does not allow hints."
               : !shared_table_awaits(table, seats) ? "A hint is for your own turn."
                                                    : NULL;
    }
    if (ask == ASK_RESIGN) {
        return !(seats & people_racing(table)) ? "You are not racing any more."
               : shared_table_is_waiting(table) && table->record.game.count == 0
                   ? "The game has not begun. Leave instead."
                   : NULL;
    }
    return table->proposal.kind != PROPOSAL_NONE ? "An undo has been asked for already."
           : undo_target(table, seats & seats_where(table, is_person)) < 0
               ? "You have no move to take back."
               : NULL;
}

bool shared_table_allows(const SharedTable *table, SeatSet seats, Ask ask, Objection *objection) {
    if (!seats) {
        return objection_set(objection, FAULT_NOT_SEATED);
    }
    const char *cause = obstacle(table, seats, ask);
    return !cause || objection_explain(objection, FAULT_NOT_NOW, "%s", cause);
}

static void set_holder(SharedTable *table, Player player, Holder holder) {
    table->holders[player] = holder;
    table->proposal = (Proposal){0};
}

bool shared_table_seat(SharedTable *table, const Request *join, Secret token,
                       Objection *objection) {
    const SeatSet open = shared_table_open_seats(table);
    // The place of one who has finished and left is the last to be filled.
    const SeatSet needed = open & seats_where(table, is_racing);
    const SeatSet wanted =
        join->players ? join->players : seatset_of(seatset_first(needed ? needed : open));
    if (!wanted || (wanted & open) != wanted) {
        return objection_set(objection, FAULT_TABLE_FULL);
    }
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        Seat *seat = &table->record.seats[player];
        if (seatset_has(wanted, player)) {
            set_holder(table, player, (Holder){token, join->key, STAND_IN_NONE});
        }
        if (seatset_has(wanted, player) && !join->players && join->name[0]) {
            text_copy(seat->name, sizeof seat->name, join->name);
        }
    }
    return true;
}

// A person keeps their name while the computer plays for them.
static void set_occupant(SharedTable *table, Player player, Occupant occupant, StandIn stand_in) {
    Holder holder = table->holders[player];
    holder.stand_in = stand_in;
    set_holder(table, player, holder);
    table->record.seats[player].occupant = occupant;
    table->record.uncounted |= table->record.game.count > 0;
}

bool shared_table_welcome_back(SharedTable *table, SeatSet seats) {
    bool changed = false;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        if (seatset_has(seats, player) && table->holders[player].stand_in == STAND_IN_ABSENT) {
            set_occupant(table, player, PERSON, STAND_IN_NONE);
            changed = true;
        }
    }
    return changed;
}

void shared_table_open_seat(SharedTable *table, Player player) {
    table->holders[player] = (Holder){0};
    table->record.seats[player].name[0] = '\0';
    set_occupant(table, player, PERSON, STAND_IN_NONE);
}

bool shared_table_give_to_computer(SharedTable *table, Player player, int strength,
                                   Objection *objection) {
    if (!is_person(table, player) && !has_resigned(table, player)) {
        return objection_explain(objection, FAULT_NOT_NOW, "The computer has that seat already.");
    }
    if (is_open(table, player)) {
        table->record.seats[player].name[0] = '\0';
    }
    set_occupant(table, player, COMPUTER_AT(strength),
                 is_open(table, player) ? STAND_IN_NONE : STAND_IN_ABSENT);
    return true;
}

bool shared_table_play(SharedTable *table, const Path *move, Objection *objection) {
    const Player mover = shared_table_position(table)->mover;
    Refusal refusal;
    if (!game_play(&table->record.game, move, &refusal)) {
        return objection_explain(objection, FAULT_ILLEGAL_MOVE, "The move is illegal: %s",
                                 refusal_text(&refusal, true).text);
    }
    table->serial++;
    if (is_person(table, mover) || position_is_over(shared_table_position(table))) {
        table->proposal = (Proposal){0};
    }
    return true;
}

bool shared_table_resign(SharedTable *table, SeatSet seats, Objection *objection) {
    if (!shared_table_allows(table, seats, ASK_RESIGN, objection)) {
        return false;
    }
    const Position *position = shared_table_position(table);
    const SeatSet own = seats & people_racing(table);
    const Player player = seatset_has(own, position->mover) ? position->mover : seatset_first(own);
    // One person giving up must not end the game for the rest.
    if (people_racing(table) != seatset_of(player) && position_racing_count(position) > 2) {
        set_occupant(table, player, COMPUTER(LEVEL_MEDIUM), STAND_IN_RESIGNED);
    } else {
        game_resign(&table->record.game, player);
    }
    table->proposal = (Proposal){0};
    table->serial++;
    return true;
}

static void take_back(SharedTable *table) {
    Game *game = &table->record.game;
    const Secret token = table->holders[table->proposal.proposer].token;
    game_seek(game, undo_target(table, shared_table_seats_of(table, token) &
                                           seats_where(table, is_person)));
    game->total = game->count;
    table->record.used_undo = true;
    table->record.retaken_moves = min_int(table->record.retaken_moves + 1, MAX_GAME_MOVES);
}

static void start_again(SharedTable *table) {
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        if (has_resigned(table, player)) {
            set_occupant(table, player, PERSON, STAND_IN_NONE);
        }
    }
    const Table seating = record_table(&table->record);
    record_free(&table->record);
    record_init(&table->record, &seating, secret_seed());
    record_identify(&table->record, system_date_ms(), secret_seed());
    table->game++;
}

static void add_agreement(SharedTable *table, SeatSet seats) {
    Proposal *proposal = &table->proposal;
    proposal->agreed |= seats;
    proposal->awaited &= (SeatSet)~seats;
    if (!proposal->awaited) {
        (proposal->kind == PROPOSAL_UNDO ? take_back : start_again)(table);
        *proposal = (Proposal){0};
        table->serial++;
    }
}

bool shared_table_propose(SharedTable *table, SeatSet seats, ProposalKind kind,
                          Objection *objection) {
    if (!shared_table_allows(table, seats, kind == PROPOSAL_UNDO ? ASK_UNDO : ASK_REMATCH,
                             objection)) {
        return false;
    }
    if (table->proposal.kind == PROPOSAL_NONE) {
        SeatSet voters = seats_where(table, is_person) & (SeatSet)~shared_table_open_seats(table);
        voters |= kind == PROPOSAL_REMATCH ? seats_where(table, has_resigned) : 0;
        table->proposal = (Proposal){kind, seatset_first(seats), .awaited = voters};
    }
    add_agreement(table, seats);
    return true;
}

bool shared_table_answer(SharedTable *table, SeatSet seats, bool agree, Objection *objection) {
    if (!((table->proposal.awaited | table->proposal.agreed) & seats)) {
        return objection_explain(objection, FAULT_NOT_NOW,
                                 "There is no request for you to answer.");
    }
    if (agree) {
        add_agreement(table, seats);
    } else {
        table->proposal = (Proposal){0};
    }
    return true;
}
