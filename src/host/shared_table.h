// A table that people play at from anywhere: its game, who holds which seat, and what they may do.
// It knows nothing of connections or disks.
#pragma once

#include "host/request.h"

// Who holds a seat. All zero is nobody: it is open, or a computer's own.
typedef struct {
    Secret token;
    Secret key; // the guest's own, for when the token is lost on its way
    StandIn stand_in;
} Holder;

typedef struct {
    Secret id, owner;
    Record record; // every person in it is a SEAT_PERSON
    Holder holders[MAX_PLAYERS];
    int serial, game;
    bool hints, quick;
    Proposal proposal; // this is not saved
} SharedTable;

// Without what is private to a household, and with any person as SEAT_PERSON.
Seat public_seat(const Seat *seat);
SeatSet seats_of_kind(const Record *record, SeatKind kind);

// A new table for a copy of the game, with every person's seat open.
SharedTable shared_table_create(const Record *record, bool hints, bool quick);
SharedTable shared_table_copy(const SharedTable *table);
void shared_table_free(SharedTable *table);

static inline const Position *shared_table_position(const SharedTable *table) {
    return &table->record.game.now;
}

SeatSet shared_table_seats_of(const SharedTable *table, Secret token);
SeatSet shared_table_open_seats(const SharedTable *table);
// Whether play waits for a seat to be taken.
bool shared_table_is_waiting(const SharedTable *table);
// Whether one of these seats can move now.
bool shared_table_awaits(const SharedTable *table, SeatSet seats);
bool shared_table_awaits_computer(const SharedTable *table);
// For ASK_HINT, ASK_UNDO, ASK_RESIGN and ASK_REMATCH.
bool shared_table_allows(const SharedTable *table, SeatSet seats, Ask ask, Objection *objection);

// What follows changes the table, or objects and leaves it as it was.

// Gives `token` the seats that a join asks for.
bool shared_table_seat(SharedTable *table, const Request *join, Secret token, Objection *objection);
// Returns whether the computer had been standing in for any of them.
bool shared_table_welcome_back(SharedTable *table, SeatSet seats);
void shared_table_open_seat(SharedTable *table, Player player);
bool shared_table_give_to_computer(SharedTable *table, Player player, int strength,
                                   Objection *objection);

// Whose move it is, is for the caller to check.
bool shared_table_play(SharedTable *table, const Path *move, Objection *objection);
bool shared_table_resign(SharedTable *table, SeatSet seats, Objection *objection);

// Both carry the proposal out once everyone has agreed.
bool shared_table_propose(SharedTable *table, SeatSet seats, ProposalKind kind,
                          Objection *objection);
bool shared_table_answer(SharedTable *table, SeatSet seats, bool agree, Objection *objection);
