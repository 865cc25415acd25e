#include "app/company.h"

#include "app/following.h"
#include "app/own_table.h"
#include "app/replacing.h"
#include "app/saving.h"

#include <string.h>

static void set_visit(App *app, Visit *visit) {
    visit_close(app->visit);
    app->visit = visit;
    app->game.hosted = NULL;
    app->calling = false;
}

void company_follow_board(App *app) {
    const char *id = app->game.record.id;
    if (!app->visit || strcmp(app->visit->ticket.game, id) != 0) {
        const Ticket *ticket = tickets_for_game(&app->tickets, id);
        set_visit(app, ticket ? visit_create(ticket, "") : NULL);
        if (app->visit) { // the ticket may be a rematch ahead of the board
            text_copy(app->visit->ticket.game, sizeof app->visit->ticket.game, id);
        }
    }
    app->game.hosted = app->visit ? &app->visit->play : NULL;
}

void app_stop_joining(App *app) {
    visit_close(app->arrival);
    app->arrival = NULL;
}

void company_close(App *app) {
    app_stop_joining(app);
    set_visit(app, NULL);
}

static Visit *visit_server(const Record *record, const InvitingChoices *choices, Error *error) {
    Ticket ticket = {.key = secret_make(),
                     .players = seats_of_kind(record, SEAT_PERSON),
                     .hints = choices->hints};
    if (!invitation_read(choices->server.text, &ticket.address)) {
        error_set(error, _("Type the server’s address, such as games.example.org or "
                           "192.168.1.20:7121."));
        return NULL;
    }
    ticket.address.table = (Secret){""};
    ticket.watching = !ticket.players;
    text_copy(ticket.game, sizeof ticket.game, record->id);
    return visit_create(&ticket, "");
}

bool app_invite(App *app, const Table *table, const InvitingChoices *choices, const uint64_t *seed,
                Error *error) {
    Record record = app_new_record(app, table, seed ? *seed : secret_seed());
    for (Seat *seat = record.seats; seat < record.seats + MAX_PLAYERS; seat++) {
        if (seat_is(seat, SEAT_REMOTE)) {
            seat->name[0] = '\0'; // a guest brings their own
        }
    }
    company_close(app); // the new table may want the old one's port
    Visit *visit = choices->on_server ? visit_server(&record, choices, error)
                                      : own_table_open(app, &record, choices->hints, error);
    if (!visit) {
        record_free(&record);
        company_follow_board(app);
        return false;
    }
    set_visit(app, visit);
    app->tickets.choices = *choices;
    app_keep_ticket(app, &visit->ticket);
    app_give_up_game(app);
    app_put_on_board(app, record);
    return true;
}

void app_join(App *app, const Invitation *link, const char *name, bool watch) {
    app_stop_joining(app);
    const Ticket *known = tickets_for_link(&app->tickets, link);
    // A second window on the same folder is somebody else, come to try the link.
    if (known && ticket_is_hosted_here(known) && storage_is_guest(app->storage)) {
        known = NULL;
    }
    if (known && app->visit && app->visit->hosting &&
        secret_matches(known->key, app->visit->ticket.key)) {
        return;
    }
    Ticket ticket = known ? *known : (Ticket){*link, .key = secret_make()};
    ticket.game[0] = '\0';
    ticket.watching = watch;
    app->arrival = visit_create(&ticket, name);
    if (!known) {
        app_keep_ticket(app, &ticket); // with its key, a seat whose answer is lost can be had again
    }
}

static void drop_ticket(App *app, const Ticket *ticket) {
    tickets_remove(&app->tickets, ticket->key);
    app_save_tickets(app);
}

void app_leave_table(App *app) {
    const Ticket ticket = app->visit->ticket;
    const bool hosts = app->visit->hosting != NULL;
    if (hosts) {
        hosting_announce_closing(app->visit->hosting);
    } else if (!position_is_over(match_position(&app->game))) {
        visit_ask(app->visit, (Request){.ask = ASK_LEAVE});
    }
    // Without the host's word that the seat is open, the ticket is still the only way back to it.
    const bool keeps_seat = !hosts && app->visit->phase == VISIT_CONNECTING;
    set_visit(app, NULL);
    app_clear_board(app);
    if (hosts) {
        own_table_delete(app, &ticket);
    }
    if (!keeps_seat) {
        drop_ticket(app, &ticket);
    }
}

static void keep_ticket(App *app, Visit *visit) {
    if (visit->ticket_changed) {
        visit->ticket_changed = false;
        (visit->closed ? drop_ticket : app_keep_ticket)(app, &visit->ticket);
    }
}

static bool next_news(App *app, Visit *visit, Tick *tick, News *news) {
    const Services *services = &app->runtime.services;
    const Sentence trouble = visit->trouble;
    const bool any = own_table_resume(app, visit, tick) &&
                     visit_advance(visit, services, &app->game.record, tick, news);
    keep_ticket(app, visit);
    if (services->troubled && visit->trouble.text[0] &&
        strcmp(trouble.text, visit->trouble.text) != 0) {
        services->troubled(visit->trouble.text);
    }
    return any;
}

static void advance_arrival(App *app, Tick *tick) {
    for (News news; app->arrival && next_news(app, app->arrival, tick, &news);) {
        if (news.kind == NEWS_STATE) {
            set_visit(app, app->arrival);
            app->arrival = NULL;
            follow_news(app, &news);
        }
    }
}

void company_advance(App *app, Tick *tick) {
    advance_arrival(app, tick);
    for (News news; app->visit && next_news(app, app->visit, tick, &news);) {
        follow_news(app, &news);
    }
    if (app->visit) {
        follow_phase(app);
        if (tick_reaches(tick, app->visit->call_at)) {
            app->visit->call_at = NEVER;
            app->calling = true;
        }
    }
}

void app_ask_table(App *app, Request request) {
    if (app->visit) {
        visit_ask(app->visit, request);
    }
}

bool app_is_awaited(const App *app) {
    return app->visit && table_awaits_us(app);
}

bool app_take_call(App *app) {
    const bool calling = app->calling;
    app->calling = false;
    return calling;
}
