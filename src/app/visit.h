// The window's presence at one shared table, wherever that is hosted. It keeps connected, gets back
// to its seat by itself, and passes on what the host says.
#pragma once

#include "app/match.h"
#include "app/tickets.h"
#include "base/sentence.h"
#include "host/hosting.h"
#include "host/news.h"
#include "net/line.h"

typedef enum {
    VISIT_CONNECTING, // also again, after a break
    VISIT_AT_TABLE,
    VISIT_ENDED, // trying again would not help
} VisitPhase;

typedef struct {
    Ticket ticket;
    bool ticket_changed; // until whoever keeps it clears this
    char name[NAME_BYTES];
    VisitPhase phase;
    bool closed;      // the table is gone for good, and the ticket leads nowhere
    Sentence trouble; // why it is not at the table; empty while there is no known reason
    TableView view;   // as last heard
    bool has_view;
    HostedPlay play;
    int offer_serial;
    bool offer_sent;
    Sentence remark; // something to tell the player, until it has been
    int64_t call_at; // when to tell them that it is their turn; or NEVER
    Line *line;
    int64_t greet_at;  // when to ask for the seat again; or NEVER
    Hosting *hosting;  // if the table is hosted here, and its port could be had
    int64_t listen_at; // when to try for that port again
} Visit;

// It touches the network only once it is advanced.
Visit *visit_create(const Ticket *ticket, const char *name);
// It dials again when it is next advanced.
void visit_hang_up(Visit *visit);
// Takes NULL too.
void visit_close(Visit *visit);

// Sends what the match has asked for, and gives the next news that is for the caller: a state, a
// phrase, a refusal. The caller frees its record. `record` is the game for a server's new table.
bool visit_advance(Visit *visit, const Services *services, const Record *record, Tick *tick,
                   News *news);
// Lost unless it is at the table.
void visit_ask(Visit *visit, Request request);
// For a spectator.
void visit_take_seat(Visit *visit, const char *name);

// Whether the others wait for our yes or no.
static inline bool visit_awaits_answer(const Visit *visit) {
    return visit->phase == VISIT_AT_TABLE && (visit->view.proposal.awaited & visit->view.yours);
}

// Whether the table is known to be there, so that others can be asked to it.
static inline bool visit_has_link(const Visit *visit) {
    return visit->has_view && visit->phase != VISIT_ENDED;
}

// The link for others, which names this computer by its address on its network.
Invitation visit_invitation(const Visit *visit);
