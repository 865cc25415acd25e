#include "app/visit.h"

#include "app/visit_words.h"
#include "base/memory.h"
#include "net/own_address.h"

#include <stdlib.h>
#include <string.h>

enum { GREET_AGAIN_MS = 3000 };

Visit *visit_create(const Ticket *ticket, const char *name) {
    Visit *visit = memory_zeroed(1, sizeof *visit);
    *visit = (Visit){*ticket, .call_at = NEVER, .greet_at = NEVER};
    text_copy(visit->name, sizeof visit->name, name);
    return visit;
}

void visit_hang_up(Visit *visit) {
    visit->phase = VISIT_CONNECTING;
    visit->greet_at = NEVER;
    if (visit->line) {
        line_close(visit->line);
        visit->line = NULL;
    }
}

void visit_close(Visit *visit) {
    if (visit) {
        visit_hang_up(visit);
        if (visit->hosting) {
            hosting_close(visit->hosting);
        }
        free(visit);
    }
}

static void end(Visit *visit, Sentence why) {
    visit_hang_up(visit);
    visit->phase = VISIT_ENDED;
    visit->trouble = why;
    visit->play.offered.length = 0;
}

static void send_request(const Visit *visit, const Request *request) {
    char *text = request_print(request);
    line_send(visit->line, text);
    free(text);
}

void visit_ask(Visit *visit, Request request) {
    if (visit->phase == VISIT_AT_TABLE) {
        send_request(visit, &request);
    }
}

void visit_take_seat(Visit *visit, const char *name) {
    const Ticket *ticket = &visit->ticket;
    Request join = {ASK_JOIN, ticket->address.table, .key = ticket->key, .owner = ticket->owner};
    text_copy(join.name, sizeof join.name, visit->name[0] ? visit->name : name);
    visit_ask(visit, join);
}

static void ask_for_table(const Visit *visit, const Record *record) {
    // Who is who in this household is none of the server's business.
    Record plain = record_copy(record);
    for (Seat *seat = plain.seats; seat < plain.seats + MAX_PLAYERS; seat++) {
        seat->profile = (ProfileId){""};
    }
    send_request(visit, &(Request){ASK_CREATE, .record = &plain, .hints = visit->ticket.hints});
    record_free(&plain);
}

static void greet(Visit *visit, const Record *record) {
    const Ticket *ticket = &visit->ticket;
    visit->greet_at = NEVER;
    if (!secret_exists(ticket->address.table)) {
        ask_for_table(visit, record);
        return;
    }
    Request join = {ASK_JOIN,
                    ticket->address.table,
                    ticket->token,
                    ticket->key,
                    ticket->owner,
                    .watch = ticket->watching,
                    .players = ticket->players};
    text_copy(join.name, sizeof join.name, visit->name);
    send_request(visit, &join);
}

static void hear_state(Visit *visit, const TableView *view) {
    visit->phase = VISIT_AT_TABLE;
    visit->trouble = (Sentence){""};
    if (view->serial != visit->offer_serial) {
        visit->play.offered.length = 0;
    }
    if (!view->yours && secret_exists(visit->ticket.token)) {
        visit->ticket.token = (Secret){""}; // the seat was left from another screen
        visit->ticket.players = 0;
        visit->ticket.watching = visit->ticket_changed = true;
    }
}

// Returns whether it is for the caller.
static bool hear_error(Visit *visit, const News *news, int64_t now) {
    const Fault fault = news->fault;
    const bool final = fault == FAULT_REMOVED || fault == FAULT_REPLACED || fault == FAULT_CLOSED;
    if (visit->phase == VISIT_AT_TABLE && !final) {
        visit->play.offered.length = news->about == ASK_MOVE ? 0 : visit->play.offered.length;
        return true;
    }
    if (fault == FAULT_BAD_TOKEN && !visit->ticket.game[0]) {
        // Whoever follows a link again is a newcomer once their old seat is gone.
        visit->ticket.token = (Secret){""};
        visit->ticket.players = 0;
        visit->greet_at = now;
    } else if (fault == FAULT_NOT_SAVED || fault == FAULT_TOO_MANY_CONNECTIONS ||
               fault == FAULT_NOT_HOSTED) {
        visit->trouble = fault_text(news);
        visit->greet_at = now + GREET_AGAIN_MS;
    } else {
        end(visit, fault_text(news));
        visit->closed = fault == FAULT_CLOSED;
        visit->ticket_changed |= visit->closed;
    }
    return false;
}

// Returns whether it is for the caller.
static bool hear(Visit *visit, const char *message, int64_t now, News *news) {
    if (!news_parse(message, strlen(message), news)) {
        end(visit, say(_("This table needs a newer version of the game. Update it, or open the "
                         "link in a browser.")));
        return false;
    }
    Ticket *ticket = &visit->ticket;
    if (news->kind == NEWS_TABLE && !secret_exists(ticket->address.table)) {
        ticket->address.table = news->table;
        ticket->owner = news->owner;
        visit->ticket_changed = true;
        visit->greet_at = now;
    } else if (news->kind == NEWS_SEAT) {
        visit->ticket_changed |= !secret_matches(ticket->token, news->token);
        ticket->token = news->token;
        ticket->watching = false;
    } else if (news->kind == NEWS_STATE) {
        hear_state(visit, &news->view);
    }
    return news->kind == NEWS_ERROR
               ? hear_error(visit, news, now)
               : news->kind == NEWS_STATE || news->kind == NEWS_SAID || news->kind == NEWS_DECLINED;
}

static void follow_line(Visit *visit, LineNews news, int64_t now) {
    const bool unexplained = news != LINE_BROKEN || !visit->trouble.text[0];
    visit->phase = VISIT_CONNECTING;
    visit->offer_sent = false;
    visit->greet_at = news == LINE_CONNECTED ? now : NEVER;
    if (news != LINE_CONNECTED && unexplained) {
        visit->trouble = line_trouble(news, &visit->ticket.address);
    }
}

static void send_wishes(Visit *visit) {
    HostedPlay *play = &visit->play;
    if (play->offered.length == 0) {
        visit->offer_sent = false;
        visit->offer_serial = visit->view.serial;
    } else if (!visit->offer_sent && visit->phase == VISIT_AT_TABLE) {
        // After a break it goes again, and its serial keeps it from being played twice.
        visit->offer_sent = true;
        visit_ask(visit, (Request){ASK_MOVE, .serial = visit->offer_serial, .move = play->offered});
    }
    if (play->wants_undo) {
        visit_ask(visit, (Request){.ask = ASK_UNDO});
    }
    if (play->wants_to_resign) {
        visit_ask(visit, (Request){.ask = ASK_RESIGN});
    }
    play->wants_undo = play->wants_to_resign = false;
}

bool visit_advance(Visit *visit, const Services *services, const Record *record, Tick *tick,
                   News *news) {
    if (!visit->line && visit->phase != VISIT_ENDED) {
        visit->line = services->open_line(&visit->ticket.address, HEARTBEAT_MS, services->wake);
        if (!visit->line) {
            tick->changed = true;
            end(visit, line_trouble(LINE_UNREACHABLE, &visit->ticket.address));
        }
    }
    while (visit->line) {
        send_wishes(visit);
        if (tick_reaches(tick, visit->greet_at)) {
            greet(visit, record);
        }
        LineEvent event;
        if (!line_next(visit->line, &event)) {
            break;
        }
        tick->changed = true;
        const bool passed_on = event.message && hear(visit, event.message, tick->now, news);
        if (!event.message) {
            follow_line(visit, event.news, tick->now);
        }
        free(event.message);
        if (passed_on) {
            return true;
        }
    }
    return false;
}

Invitation visit_invitation(const Visit *visit) {
    Invitation invitation = visit->ticket.address;
    if (address_is_every_interface(visit->ticket.listen.text)) {
        invitation.host = own_address();
    }
    return invitation;
}
