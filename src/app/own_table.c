#include "app/own_table.h"

#include "app/saving.h"
#include "app/visit_words.h"
#include "net/own_address.h"

#include <string.h>

enum { MOST_CONNECTIONS = 200, LISTEN_RETRY_MS = 2000, KEPT_DAYS = 366 };

static const char EVERY_INTERFACE[] = "0.0.0.0";

static bool locate_shelf(App *app, Shelf *shelf, Error *error) {
    FilePath folder;
    return storage_may_write(app->storage, error) &&
           storage_path(app->household.root, ".", &folder, error) &&
           shelf_locate(shelf, folder.text, error);
}

// The command line has the last word on the address and the port.
static bool start_listening(App *app, Visit *visit, const Shelf *shelf, int usual_port,
                            ListenFault *fault, Error *error) {
    const Services *services = &app->runtime.services;
    Ticket *ticket = &visit->ticket;
    const char *address = services->listen_address ? services->listen_address : ticket->listen.text;
    const int port = services->port > 0 ? services->port : usual_port;
    const HostingOptions options = {.listen = {address, port, MOST_CONNECTIONS, HEARTBEAT_MS},
                                    .shelf = *shelf,
                                    .only_table = ticket->address.table,
                                    .saving_threads = 1,
                                    .thinking_threads = 1};
    *fault = LISTEN_FAILED;
    Hosting *hosting = hosting_open(&options, fault);
    if (hosting && !hosting_start(hosting)) {
        hosting_close(hosting);
        hosting = NULL;
    }
    if (!hosting) {
        return error_set(error, "%s", listen_trouble(*fault, address, port).text);
    }
    const Invitation bound = hosting_address(hosting);
    visit->hosting = hosting;
    visit->ticket_changed |=
        bound.port != ticket->address.port || strcmp(bound.host.text, ticket->listen.text) != 0;
    ticket->listen = bound.host;
    ticket->address.port = bound.port;
    ticket->address.host =
        address_is_every_interface(bound.host.text) ? (HostName){"127.0.0.1"} : bound.host;
    if (services->invited) {
        const Invitation invitation = visit_invitation(visit);
        services->invited(invitation_link(&invitation).text);
    }
    return true;
}

// A new table can have any port, should the usual one be taken.
static bool host_new(App *app, Visit *visit, const Shelf *shelf, Error *error) {
    const int remembered = app->tickets.port > 0 ? app->tickets.port : DEFAULT_PORT;
    const int usual = app->runtime.services.port == 0 ? 0 : remembered;
    ListenFault fault;
    return start_listening(app, visit, shelf, usual, &fault, error) ||
           (fault != LISTEN_NO_ADDRESS && start_listening(app, visit, shelf, 0, &fault, error));
}

// An old table needs its old port, which is in its link, unless any has been asked for.
static bool host_again(App *app, Visit *visit, const Shelf *shelf, Error *error) {
    ListenFault fault;
    return start_listening(app, visit, shelf, visit->ticket.address.port, &fault, error) ||
           (app->runtime.services.port == 0 &&
            start_listening(app, visit, shelf, 0, &fault, error));
}

static bool has_ticket(const char *digest, void *context) {
    const Tickets *tickets = context;
    for (int i = 0; i < tickets->count; i++) {
        if (strcmp(secret_digest(tickets->items[i].address.table).text, digest) == 0) {
            return true;
        }
    }
    return false;
}

static Ticket seat_own_people(SharedTable *table, const Record *record) {
    Ticket ticket = {.address = {.path = "/", .table = table->id},
                     .key = secret_make(),
                     .owner = table->owner,
                     .players = seats_of_kind(record, SEAT_PERSON)};
    text_copy(ticket.listen.text, sizeof ticket.listen.text, EVERY_INTERFACE);
    text_copy(ticket.game, sizeof ticket.game, table->record.id);
    ticket.watching = !ticket.players;
    if (ticket.players) {
        ticket.token = secret_make();
        shared_table_seat(table, &(Request){.key = ticket.key, .players = ticket.players},
                          ticket.token, NULL);
    }
    return ticket;
}

Visit *own_table_open(App *app, Record *record, bool hints, Error *error) {
    SharedTable table = shared_table_create(record, hints, app->settings.speed == SPEED_OFF);
    const Ticket ticket = seat_own_people(&table, record);
    text_copy(record->id, sizeof record->id, table.record.id);
    record->started_ms = table.record.started_ms;
    Shelf shelf;
    const bool saved = locate_shelf(app, &shelf, error) && shelf_save(&shelf, &table, error);
    shared_table_free(&table);
    if (!saved) {
        error_set(error, _("The table cannot be saved, so nobody can be invited: %s."),
                  error_cause(error));
        return NULL;
    }
    Visit *visit = visit_create(&ticket, "");
    if (!host_new(app, visit, &shelf, error)) {
        shelf_delete(&shelf, ticket.address.table);
        visit_close(visit);
        return NULL;
    }
    app->tickets.port = visit->ticket.address.port;
    shelf_tidy(&shelf, app->runtime.services.date_ms() - KEPT_DAYS * DAY_MS, has_ticket,
               &app->tickets);
    return visit;
}

bool own_table_resume(App *app, Visit *visit, Tick *tick) {
    // A second window on the same folder leaves hosting to the first, and sits down at its table.
    if (!ticket_is_hosted_here(&visit->ticket) || visit->hosting ||
        storage_is_guest(app->storage)) {
        return true;
    }
    if (!tick_reaches(tick, visit->listen_at)) {
        return false;
    }
    Shelf shelf;
    Error error;
    visit_hang_up(visit); // the port may change
    tick->changed = true;
    if (!locate_shelf(app, &shelf, &error)) {
        visit->trouble = say(_("The table cannot be hosted: %s."), error.text);
    } else if (!host_again(app, visit, &shelf, &error)) {
        visit->trouble = say("%s", error.text);
    }
    visit->listen_at = tick->now + LISTEN_RETRY_MS;
    return visit->hosting || tick_reaches(tick, visit->listen_at);
}

void own_table_delete(App *app, const Ticket *ticket) {
    Shelf shelf;
    if (locate_shelf(app, &shelf, NULL)) {
        shelf_delete(&shelf, ticket->address.table);
    }
}
