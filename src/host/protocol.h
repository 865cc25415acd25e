// The words and limits of docs/protocol.md, which hosts and guests share.
#pragma once

#include "base/error.h"
#include "game/rules.h"

#include <stdint.h>

enum {
    PROTOCOL_VERSION = 1,
    MAX_NAME_CHARACTERS = 40,
    MAX_TABLE_MOVES = 5000,
    MAX_SEAT_CONNECTIONS = 8,
    MAX_WATCHERS = 100,
};

// Each error's id, its code, and its cause unless there is more to say.
#define FAULTS(X)                                                                                  \
    X(FAULT_BAD_MESSAGE, "bad_message", "The message could not be read.")                          \
    X(FAULT_NEWER_PROTOCOL, "newer_protocol",                                                      \
      "This host speaks an older protocol than you need. Ask whoever runs it to update it.")       \
    X(FAULT_NO_CREATE, "no_create",                                                                \
      "This host has only its own table. Ask for the link to it, or use a server.")                \
    X(FAULT_BAD_RECORD, "bad_record", "The record is refused.")                                    \
    X(FAULT_NO_TABLE, "no_table",                                                                  \
      "There is no such table here. Check that the link is whole, or ask for a new one.")          \
    X(FAULT_NOT_HOSTED, "not_hosted",                                                              \
      "The host is at another table now. Wait for yours, or ask for a new link.")                  \
    X(FAULT_TABLE_FULL, "table_full",                                                              \
      "The table is full. You can watch, or ask its maker to open a seat.")                        \
    X(FAULT_BAD_TOKEN, "bad_token",                                                                \
      "That token is not one of this table's. Join without it to take an open seat.")              \
    X(FAULT_NOT_JOINED, "not_joined", "Join a table first.")                                       \
    X(FAULT_NOT_SEATED, "not_seated", "You are only watching. Join with a name to take a seat.")   \
    X(FAULT_NOT_MAKER, "not_maker", "Only the table's maker can do that, with the owner's token.") \
    X(FAULT_WAITING, "waiting", "A seat is still open. Play begins when every seat is taken.")     \
    X(FAULT_NOT_YOUR_TURN, "not_your_turn", "It is not your turn.")                                \
    X(FAULT_ILLEGAL_MOVE, "illegal_move", "The move is illegal.")                                  \
    X(FAULT_NOT_NOW, "not_now", "That cannot be done now.")                                        \
    X(FAULT_NOT_SAVED, "not_saved",                                                                \
      "The host has trouble with its disk, so nothing has changed. Try again.")                    \
    X(FAULT_TOO_CHATTY, "too_chatty", "Wait a moment before you say more.")                        \
    X(FAULT_TOO_MANY_TABLES, "too_many_tables",                                                    \
      "This server has reached its limit of tables. Try later, or use another.")                   \
    X(FAULT_TOO_MANY_WATCHERS, "too_many_watchers",                                                \
      "This table has reached its limit of spectators. Try later.")                                \
    X(FAULT_TOO_MANY_CONNECTIONS, "too_many_connections",                                          \
      "This host has reached its limit of connections. Try later.")                                \
    X(FAULT_TOO_LARGE, "too_large", "The message is larger than the limit of 64 KiB.")             \
    X(FAULT_TOO_FAST, "too_fast",                                                                  \
      "Too many messages, too fast. Connect again, and keep under 100 a second.")                  \
    X(FAULT_REMOVED, "removed", "The table's maker has removed you from the table.")               \
    X(FAULT_CLOSED, "closed", "The table's maker has closed the table.")                           \
    X(FAULT_REPLACED, "replaced", "Your seat has been opened in too many other places.")

#define FAULT_AS_ID(id, code, cause) id,
typedef enum { FAULTS(FAULT_AS_ID) FAULT_COUNT } Fault;
extern const char *const FAULT_CODES[FAULT_COUNT];
// Some faults are a case of another, and are sent as its "detail". Any other is its own.
Fault fault_in_general(Fault fault);

typedef struct {
    Fault fault;
    Error cause;
} Objection;

// Both return false, so that objecting is one statement. `objection` may be NULL.
bool objection_set(Objection *objection, Fault fault);
bool objection_explain(Objection *objection, Fault fault, const char *format, ...)
    PRINTF_LIKE(3, 4);

typedef enum {
    PHRASE_HELLO,
    PHRASE_GOOD_LUCK,
    PHRASE_NICE_MOVE,
    PHRASE_OOPS,
    PHRASE_THINKING,
    PHRASE_BACK_SOON,
    PHRASE_THANKS,
    PHRASE_GOOD_GAME,
} Phrase;
enum { PHRASE_COUNT = 8 };
extern const char *const PHRASE_WORDS[PHRASE_COUNT];

// A bit for each player.
typedef uint8_t SeatSet;

static inline SeatSet seatset_of(Player player) {
    return (SeatSet)(player == NO_PLAYER ? 0 : 1 << player);
}

static inline bool seatset_has(SeatSet set, Player player) {
    return (set & seatset_of(player)) != 0;
}

static inline Player seatset_first(SeatSet set) {
    return set ? __builtin_ctz(set) : NO_PLAYER;
}

// What the other people must agree to. The protocol calls it a request.
typedef enum { PROPOSAL_NONE, PROPOSAL_UNDO, PROPOSAL_REMATCH } ProposalKind;
enum { PROPOSAL_KIND_COUNT = 3 };
extern const char *const PROPOSAL_WORDS[PROPOSAL_KIND_COUNT];

typedef struct {
    ProposalKind kind;
    Player proposer;
    SeatSet agreed, awaited;
} Proposal;

// Why the computer plays for a person.
typedef enum { STAND_IN_NONE, STAND_IN_ABSENT, STAND_IN_RESIGNED } StandIn;
enum { STAND_IN_COUNT = 3 };
extern const char *const STAND_IN_WORDS[STAND_IN_COUNT];
