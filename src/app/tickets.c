#include "app/tickets.h"

#include "base/text.h"
#include "host/json_values.h"

#include <string.h>

static const JsonFormat FORMAT = {"chinese-checkers-tickets", N_("a list of shared tables"), 1};

const Ticket *tickets_for_game(const Tickets *tickets, const char *id) {
    for (int i = 0; i < tickets->count && id[0]; i++) {
        if (strcmp(tickets->items[i].game, id) == 0 ||
            strcmp(tickets->items[i].former_game, id) == 0) {
            return &tickets->items[i];
        }
    }
    return NULL;
}

const Ticket *tickets_for_link(const Tickets *tickets, const Invitation *link) {
    for (const Ticket *ticket = tickets->items; ticket < tickets->items + tickets->count;
         ticket++) {
        // One that is hosted here is reached on this computer, whatever the link says.
        if (secret_matches(ticket->address.table, link->table) &&
            (ticket_is_hosted_here(ticket) ||
             strcmp(invitation_link(&ticket->address).text, invitation_link(link).text) == 0)) {
            return ticket;
        }
    }
    return NULL;
}

void tickets_remove(Tickets *tickets, Secret key) {
    int kept = 0;
    for (int i = 0; i < tickets->count; i++) {
        if (!secret_matches(tickets->items[i].key, key)) {
            tickets->items[kept++] = tickets->items[i];
        }
    }
    tickets->count = kept;
}

// Tries that led to no seat must not crowd out those that did.
static void make_room(Tickets *tickets) {
    for (int i = tickets->count - 1; i >= 0 && tickets->count == MAX_TICKETS; i--) {
        if (!secret_exists(tickets->items[i].token) && !secret_exists(tickets->items[i].owner)) {
            tickets_remove(tickets, tickets->items[i].key);
        }
    }
}

void tickets_put(Tickets *tickets, const Ticket *ticket) {
    const Ticket latest = *ticket;
    tickets_remove(tickets, latest.key);
    make_room(tickets);
    tickets->count = min_int(tickets->count + 1, MAX_TICKETS);
    memmove(tickets->items + 1, tickets->items, (size_t)(tickets->count - 1) * sizeof latest);
    tickets->items[0] = latest;
}

static bool read_ticket(const cJSON *item, Ticket *ticket, Error *error) {
    const char *link = "";
    return json_string(item, "link", &link, error) &&
           (invitation_read(link, &ticket->address) ||
            error_set(error, _("\"link\" must be the address of a table"))) &&
           json_id(item, "listen", ticket->listen.text, sizeof ticket->listen.text, error) &&
           json_id(item, "game", ticket->game, sizeof ticket->game, error) &&
           json_id(item, "former_game", ticket->former_game, sizeof ticket->former_game, error) &&
           json_require(item, "key", error) && json_secret(item, "key", &ticket->key, error) &&
           json_secret(item, "token", &ticket->token, error) &&
           json_secret(item, "owner", &ticket->owner, error) &&
           json_seats(item, "players", &ticket->players, error) &&
           json_bool(item, "watching", &ticket->watching, error) &&
           json_bool(item, "hints", &ticket->hints, error);
}

static bool read_tickets(const cJSON *root, void *value, Error *error) {
    Tickets *tickets = value;
    InvitingChoices *choices = &tickets->choices;
    const cJSON *list = NULL;
    if (!json_array(root, "tables", &list, error)) {
        return false;
    }
    for (const cJSON *item = list ? list->child : NULL; item && tickets->count < MAX_TICKETS;
         item = item->next) {
        if (!read_ticket(item, &tickets->items[tickets->count++], error)) {
            return error_set(error, _("in entry %d of \"%s\", %s"), tickets->count, "tables",
                             error_cause(error));
        }
    }
    return json_int(root, "port", 0, MAX_PORT, &tickets->port, error) &&
           json_bool(root, "hints", &choices->hints, error) &&
           json_bool(root, "on_server", &choices->on_server, error) &&
           json_id(root, "server", choices->server.text, sizeof choices->server.text, error);
}

bool tickets_parse(const char *bytes, size_t size, Tickets *tickets, Error *error) {
    Tickets read = {0};
    const bool valid = json_read_document(bytes, size, &FORMAT, read_tickets, &read, error);
    if (valid) {
        *tickets = read;
    }
    return valid;
}

static void write_ticket(cJSON *item, const Ticket *ticket) {
    json_put_string(item, "link", invitation_link(&ticket->address).text);
    if (ticket_is_hosted_here(ticket)) {
        json_put_string(item, "listen", ticket->listen.text);
    }
    json_put_string(item, "game", ticket->game);
    if (ticket->former_game[0]) {
        json_put_string(item, "former_game", ticket->former_game);
    }
    json_put_secret(item, "key", ticket->key);
    json_put_secret(item, "token", ticket->token);
    json_put_secret(item, "owner", ticket->owner);
    if (ticket->players) {
        json_put_seats(item, "players", ticket->players);
    }
    json_put_flag(item, "watching", ticket->watching);
    json_put_flag(item, "hints", ticket->hints);
}

char *tickets_print(const Tickets *tickets) {
    cJSON *root = json_new_document(&FORMAT);
    json_put_count(root, "port", tickets->port);
    json_put_bool(root, "hints", tickets->choices.hints);
    json_put_bool(root, "on_server", tickets->choices.on_server);
    json_put_string(root, "server", tickets->choices.server.text);
    cJSON *list = json_put_array(root, "tables");
    for (int i = 0; i < tickets->count; i++) {
        write_ticket(json_put_object(list, NULL), &tickets->items[i]);
    }
    return json_finish_document(root);
}
