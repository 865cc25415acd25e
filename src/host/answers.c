#include "host/answers.h"

#include "host/json_values.h"

// A request in hand. Each handler works on the draft, and returns false to object.
typedef struct {
    Room *room;
    Visitor *visitor;
    const Request *request;
    SeatSet seats;
    Change *change;
    bool needs_saving;
    Objection objection;
} Matter;

static void turn_out(Visitor *visitor, Fault fault) {
    visitor_dismiss(visitor, fault);
    room_leave(visitor);
}

// A phone that keeps losing its signal leaves dead connections behind, so the oldest gives way.
static void make_room_at_seat(const Room *room, Secret token) {
    Visitor *oldest = NULL;
    int count = 0;
    for (const GList *at = room->visitors.tail; at; at = at->prev) {
        if (secret_matches(((Visitor *)at->data)->token, token)) {
            oldest = at->data;
            count++;
        }
    }
    if (count > MAX_SEAT_CONNECTIONS) {
        turn_out(oldest, FAULT_REPLACED);
    }
}

static void let_in(Room *room, Visitor *visitor, Secret token, bool maker) {
    if (visitor->room) {
        Room *left = visitor->room;
        room_leave(visitor);
        if (left != room) {
            room_send_state(left, NULL);
        }
    }
    room_enter(room, visitor);
    visitor->token = token;
    visitor->maker = maker;
    if (secret_exists(token)) {
        make_room_at_seat(room, token);
        cJSON *message = message_new("seat");
        json_put_int(message, "player", seatset_first(room_seats_of(room, visitor)));
        json_put_secret(message, "token", token);
        visitor_send(visitor, message);
    }
}

static bool is_maker(const Matter *matter) {
    return (matter->visitor->maker && matter->visitor->room == matter->room) ||
           secret_matches(matter->request->owner, matter->room->table.owner);
}

// The token that a join has, or had already.
static Secret known_token(const Matter *matter) {
    const Request *request = matter->request;
    const Holder *holders = matter->room->table.holders;
    if (secret_exists(request->token) || request->watch) {
        return request->token;
    }
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        if (secret_matches(holders[player].key, request->key)) {
            return holders[player].token;
        }
    }
    return matter->seats ? matter->visitor->token : (Secret){""};
}

static bool join(Matter *matter) {
    const Request *request = matter->request;
    Change *change = matter->change;
    change->maker = is_maker(matter);
    change->token = known_token(matter);
    if ((secret_exists(request->owner) || request->players) && !change->maker) {
        return objection_set(&matter->objection, FAULT_NOT_MAKER);
    }
    if (secret_exists(change->token)) {
        const SeatSet seats = shared_table_seats_of(&change->draft, change->token);
        matter->needs_saving = shared_table_welcome_back(&change->draft, seats);
        return seats || objection_set(&matter->objection, FAULT_BAD_TOKEN);
    }
    if (request->watch) {
        matter->needs_saving = false;
        return change->maker || room_presence(matter->room).watchers < MAX_WATCHERS ||
               objection_set(&matter->objection, FAULT_TOO_MANY_WATCHERS);
    }
    change->token = secret_make();
    return shared_table_seat(&change->draft, request, change->token, &matter->objection);
}

static bool move(Matter *matter) {
    SharedTable *table = &matter->change->draft;
    Objection *objection = &matter->objection;
    if (position_is_over(shared_table_position(table))) {
        return objection_explain(objection, FAULT_NOT_NOW, "The game is over.");
    }
    if (table->record.game.count >= MAX_TABLE_MOVES) {
        return objection_explain(objection, FAULT_NOT_NOW,
                                 "The game has reached the limit of %d moves. Resign to end it.",
                                 MAX_TABLE_MOVES);
    }
    if (!shared_table_awaits(table, matter->seats)) {
        return objection_set(objection,
                             shared_table_is_waiting(table) ? FAULT_WAITING : FAULT_NOT_YOUR_TURN);
    }
    return shared_table_play(table, &matter->request->move, objection);
}

static bool vote(Matter *matter) {
    const Request *request = matter->request;
    SharedTable *table = &matter->change->draft;
    const ProposalKind kind = request->ask == ASK_UNDO      ? PROPOSAL_UNDO
                              : request->ask == ASK_REMATCH ? PROPOSAL_REMATCH
                                                            : table->proposal.kind;
    if (request->ask == ASK_ANSWER
            ? !shared_table_answer(table, matter->seats, request->agree, &matter->objection)
            : !shared_table_propose(table, matter->seats, kind, &matter->objection)) {
        return false;
    }
    if (request->ask == ASK_ANSWER && !request->agree) {
        cJSON *message = message_new("declined");
        json_put_int(message, "player", seatset_first(matter->seats));
        json_put_string(message, "request", PROPOSAL_WORDS[kind]);
        room_tell_all(matter->room, message);
    }
    matter->needs_saving = table->serial != matter->room->table.serial;
    return true;
}

static bool leave(Matter *matter) {
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        if (seatset_has(matter->seats, player)) {
            shared_table_open_seat(&matter->change->draft, player);
        }
    }
    return true;
}

static void send_watchers_away(Room *room) {
    for (GList *at = room->visitors.head; at;) {
        Visitor *visitor = at->data;
        at = at->next;
        if (!room_seats_of(room, visitor) && !visitor->maker) {
            turn_out(visitor, FAULT_REMOVED);
        }
    }
}

static bool manage(Matter *matter) {
    const Request *request = matter->request;
    SharedTable *table = &matter->change->draft;
    Objection *objection = &matter->objection;
    if (!is_maker(matter)) {
        return objection_set(objection, FAULT_NOT_MAKER);
    }
    if (request->watchers) {
        matter->visitor->maker = true;
        send_watchers_away(matter->room);
        matter->needs_saving = false;
        return true;
    }
    if (request->player >= shared_table_position(table)->players) {
        return objection_explain(objection, FAULT_NOT_NOW, "The table has no such seat.");
    }
    if (request->ask == ASK_REMOVE) {
        shared_table_open_seat(table, request->player);
        return true;
    }
    if (seatset_has(room_presence(matter->room).connected, request->player)) {
        return objection_explain(objection, FAULT_NOT_NOW, "That player is here.");
    }
    return shared_table_give_to_computer(table, request->player, request->strength, objection);
}

static bool draft(Matter *matter) {
    switch (matter->request->ask) {
    case ASK_JOIN:
        return join(matter);
    case ASK_MOVE:
        return move(matter);
    case ASK_RESIGN:
        return shared_table_resign(&matter->change->draft, matter->seats, &matter->objection);
    case ASK_LEAVE:
        return leave(matter);
    case ASK_REMOVE:
    case ASK_COMPUTER:
        return manage(matter);
    default:
        return vote(matter);
    }
}

static bool say_phrase(Matter *matter) {
    Visitor *visitor = matter->visitor;
    if (!allowance_spend(&visitor->phrases, PHRASE_RATE, visitor->options->clock_ms())) {
        return objection_set(&matter->objection, FAULT_TOO_CHATTY);
    }
    cJSON *message = message_new("said");
    json_put_int(message, "player", seatset_first(matter->seats));
    json_put_string(message, "phrase", PHRASE_WORDS[matter->request->phrase]);
    room_tell_all(matter->room, message);
    return true;
}

static bool consider(Matter *matter) {
    const Ask ask = matter->request->ask;
    Room *room = matter->room;
    if (!matter->seats && ask != ASK_JOIN && ask != ASK_REMOVE && ask != ASK_COMPUTER) {
        return objection_set(&matter->objection, FAULT_NOT_SEATED);
    }
    if (ask == ASK_SAY) {
        return say_phrase(matter);
    }
    if (ask == ASK_HINT) {
        matter->visitor->wants_hint =
            shared_table_allows(&room->table, matter->seats, ask, &matter->objection);
        return matter->visitor->wants_hint;
    }
    if (ask == ASK_MOVE && matter->request->serial != room->table.serial) {
        room_send_state(room, matter->visitor);
        return true;
    }
    matter->change = change_begin(room, matter->visitor, ask);
    return draft(matter);
}

Change *answer_request(Room *room, Visitor *visitor, const Request *request) {
    Matter matter = {room, visitor, request, room_seats_of(room, visitor), .needs_saving = true};
    if (!consider(&matter)) {
        visitor_refuse(visitor, request->ask, &matter.objection);
    } else if (matter.needs_saving) {
        return matter.change;
    } else if (matter.change) {
        answer_change(matter.change);
    }
    if (matter.change) {
        change_discard(matter.change);
    }
    return NULL;
}

// Those whose token has ended are removed, or watch if they left of their own accord.
static void unseat(Room *room, Ask ask) {
    for (GList *at = room->visitors.head; at;) {
        Visitor *visitor = at->data;
        at = at->next;
        if (secret_exists(visitor->token) && !room_seats_of(room, visitor)) {
            visitor->token = (Secret){""};
            visitor->wants_hint = false;
            if (ask == ASK_REMOVE && !visitor->maker) {
                turn_out(visitor, FAULT_REMOVED);
            }
        }
    }
}

void answer_change(Change *change) {
    Room *room = change->room;
    Visitor *visitor = change->visitor;
    change_apply(change);
    if (change->ask == ASK_LEAVE || change->ask == ASK_REMOVE) {
        unseat(room, change->ask);
    } else if (visitor && change->ask == ASK_JOIN && !visitor->dismissed) {
        let_in(room, visitor, change->token, change->maker);
    } else if (visitor && change->ask == ASK_MOVE) {
        allowance_refund(&visitor->messages, MESSAGE_RATE);
    } else if (visitor && change->ask == ASK_CREATE) {
        cJSON *message = message_new("table");
        json_put_secret(message, "table", room->table.id);
        json_put_secret(message, "owner", room->table.owner);
        visitor_send(visitor, message);
    }
    room_send_state(room, NULL);
}
