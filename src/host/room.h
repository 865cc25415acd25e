// A table while it is in use: who is at it, the change that is being saved, and the computer's
// thinking. A table that nobody is at is only a file.
#pragma once

#include "host/state.h"
#include "host/thought.h"
#include "host/visitor.h"

// The table as a request would leave it. It takes effect once it is on disk.
typedef struct {
    Room *room;
    SharedTable draft;
    Visitor *visitor; // NULL for the computer's move, and once they have gone
    Ask ask;
    Secret token; // that a join is given
    bool maker;   // and whether it is the maker's
    bool saved;
    Error error;
} Change;

struct Room {
    const HostOptions *options;
    SecretDigest name;
    SharedTable table;
    GQueue visitors;
    Change *change; // while there is one, requests wait
    GQueue held;    // the visitors whose requests those are
    // The search for the mover, a computer's move or a person's hint, and its answer
    Thought *thought;
    Move advice;
    int64_t move_at; // no computer moves sooner
};

// Takes over `table`.
Room *room_create(const HostOptions *options, SharedTable table);
void room_destroy(Room *room);

SeatSet room_seats_of(const Room *room, const Visitor *visitor);
Presence room_presence(const Room *room);

void room_enter(Room *room, Visitor *visitor);
void room_leave(Visitor *visitor);

// Deletes the message.
void room_tell_all(const Room *room, cJSON *message);
// To everyone, or with `only` to one.
void room_send_state(const Room *room, const Visitor *only);

// A change begins as a copy of the table. The crew's chores are Changes.
Change *change_begin(Room *room, Visitor *visitor, Ask ask);
void change_discard(Change *change);
CrewOptions change_crew(int threads);
// Exchanges the table with the draft, which is then the table as it was.
void change_apply(Change *change);

// Starts the search that is wanted, and gives a hint to those who wait for it.
void room_think(Room *room, Crew *thinkers);
void room_forget_thoughts(Room *room);
// Whether the computer has a move to make at `move_at`.
bool room_has_move(const Room *room);
