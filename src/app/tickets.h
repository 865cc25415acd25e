// What a person needs to get back to the shared tables that they have sat at, and how they last
// invited others. docs/files.md describes the file.
#pragma once

#include "host/protocol.h"
#include "net/invitation.h"
#include "store/record.h"

typedef struct {
    Invitation address;         // it has no table while a server has yet to make one
    HostName listen;            // where this window hosts the table; empty if another does
    char game[ID_BYTES];        // the id of the game that was last seen there
    char former_game[ID_BYTES]; // the one before a rematch, until the new one has been saved
    Secret key;                 // tells one ticket from another
    Secret token, owner;
    SeatSet players; // the seats that the table's maker takes
    bool watching;
    bool hints; // that a server is asked to allow
} Ticket;

static inline bool ticket_is_hosted_here(const Ticket *ticket) {
    return ticket->listen.text[0] != '\0';
}

typedef struct {
    bool hints;
    bool on_server;
    Link server; // as it was typed
} InvitingChoices;

enum { MAX_TICKETS = 24 };

// All zero is none.
typedef struct {
    Ticket items[MAX_TICKETS]; // the latest first
    int count;
    InvitingChoices choices;
    int port; // that was last listened on; 0 if none was
} Tickets;

// NULL if there is none.
const Ticket *tickets_for_game(const Tickets *tickets, const char *id);
// A token goes only to the very address that gave it: any guest knows the table's id, and could put
// it into a link to a host of their own.
const Ticket *tickets_for_link(const Tickets *tickets, const Invitation *link);

// In place of any with the same key. The oldest may have to go.
void tickets_put(Tickets *tickets, const Ticket *ticket);
void tickets_remove(Tickets *tickets, Secret key);

bool tickets_parse(const char *bytes, size_t size, Tickets *tickets, Error *error);
// JSON text, for the caller to free.
char *tickets_print(const Tickets *tickets);
