#include "host/host.h"

#include "base/memory.h"
#include "base/text.h"
#include "host/answers.h"
#include "store/json_write.h"

#include <stdlib.h>

enum {
    MAX_INBOX_BYTES = 512 << 10,
    SAVE_RETRY_MS = 2000,
    TIDY_EVERY_MS = 60 * 60 * 1000,
};

struct Host {
    HostOptions options;
    GHashTable *rooms;   // by name
    GHashTable *stirred; // the rooms that the next tick looks at
    Crew *savers, *thinkers;
    int tables, connections;
    int64_t tidy_at;
    bool stopped;
};

static void log_trouble(const Host *host, const char *doing, Secret table, const Error *error) {
    if (host->options.log) {
        Error line;
        error_set(&line, "cannot %s tables/%s.json: %s", doing, secret_digest(table).text,
                  error->text);
        host->options.log(line.text);
    }
}

static void stir(Host *host, Room *room) {
    if (room) {
        g_hash_table_add(host->stirred, room);
    }
}

static Room *open_room(Host *host, SharedTable table) {
    Room *room = room_create(&host->options, table);
    g_hash_table_insert(host->rooms, room->name.text, room);
    stir(host, room);
    return room;
}

static Room *find_room(Host *host, Secret id, Objection *objection) {
    Room *room = g_hash_table_lookup(host->rooms, secret_digest(id).text);
    if (room) {
        return room;
    }
    SharedTable table;
    Error error;
    const Secret only = host->options.only_table;
    if (!shelf_has(&host->options.shelf, id)) {
        objection_set(objection, FAULT_NO_TABLE);
    } else if (secret_exists(only) && !secret_matches(only, id)) {
        objection_set(objection, FAULT_NOT_HOSTED);
    } else if (!shelf_load(&host->options.shelf, id, &table, &error)) {
        log_trouble(host, "read", id, &error);
        objection_explain(objection, FAULT_NOT_SAVED,
                          "The host cannot read this table's file. Tell whoever runs it.");
    } else {
        room = open_room(host, table);
    }
    return room;
}

static void hold(Room *room, Visitor *visitor) {
    visitor->held_at = room;
    g_queue_push_tail(&room->held, visitor);
}

static void save(Host *host, Change *change) {
    change->room->change = change;
    if (change->visitor) {
        hold(change->room, change->visitor);
    }
    crew_add(host->savers, change);
}

static bool create(Host *host, Visitor *visitor, const Request *request, Objection *objection) {
    if (host->tables >= host->options.most_tables) {
        return objection_set(objection,
                             host->options.most_tables ? FAULT_TOO_MANY_TABLES : FAULT_NO_CREATE);
    }
    host->tables++;
    Room *room =
        open_room(host, shared_table_create(request->record, request->hints, request->quick));
    save(host, change_begin(room, visitor, ASK_CREATE));
    return true;
}

static void greet(const Host *host, const Visitor *visitor, Ask ask) {
    cJSON *message = message_new(ask == ASK_PING ? "pong" : "hello");
    if (ask == ASK_HELLO) {
        json_put_int(message, "protocol", PROTOCOL_VERSION);
        json_put_bool(message, "create", host->options.most_tables > 0);
    }
    visitor_send(visitor, message);
}

typedef enum { REQUEST_DONE, REQUEST_REFUSED, REQUEST_PUT_OFF } Handling;

static Handling handle(Host *host, Visitor *visitor, const Request *request, Objection *objection) {
    if (request->ask == ASK_HELLO || request->ask == ASK_PING) {
        greet(host, visitor, request->ask);
        return REQUEST_DONE;
    }
    if (request->ask == ASK_CREATE) {
        return create(host, visitor, request, objection) ? REQUEST_DONE : REQUEST_REFUSED;
    }
    objection_set(objection, FAULT_NOT_JOINED);
    Room *room =
        request->ask == ASK_JOIN ? find_room(host, request->table, objection) : visitor->room;
    if (!room) {
        return REQUEST_REFUSED;
    }
    if (room->change) {
        hold(room, visitor);
        return REQUEST_PUT_OFF;
    }
    stir(host, room);
    stir(host, visitor->room);
    Change *change = answer_request(room, visitor, request);
    if (change) {
        save(host, change);
    }
    return REQUEST_DONE;
}

static void drop_oldest_message(Visitor *visitor) {
    g_autoptr(GString) message = g_queue_pop_head(&visitor->inbox);
    visitor->inbox_bytes -= message->len;
}

static void read_inbox(Host *host, Visitor *visitor) {
    while (visitor->inbox.length > 0 && !visitor->held_at && !visitor->dismissed) {
        const GString *message = g_queue_peek_head(&visitor->inbox);
        Request request;
        Objection objection;
        const Handling handling =
            request_parse(message->str, message->len, secret_seed, &request, &objection)
                ? handle(host, visitor, &request, &objection)
                : REQUEST_REFUSED;
        if (handling == REQUEST_REFUSED) {
            visitor_refuse(visitor, request.ask, &objection);
        }
        if (handling != REQUEST_PUT_OFF) {
            drop_oldest_message(visitor);
        }
        request_free(&request);
    }
}

static void report_unsaved(Host *host, const Change *change) {
    log_trouble(host, "save", change->draft.id, &change->error);
    host->tables -= change->ask == ASK_CREATE;
    change->room->move_at = host->options.clock_ms() + SAVE_RETRY_MS;
    if (change->visitor) {
        Objection objection;
        objection_explain(&objection, FAULT_NOT_SAVED,
                          "The host could not save that, so nothing has changed: %s. Try again.",
                          change->error.text);
        visitor_refuse(change->visitor, change->ask, &objection);
    }
}

static void conclude(Host *host, Change *change) {
    Room *room = change->room;
    room->change = NULL;
    stir(host, room);
    stir(host, change->visitor ? change->visitor->room : NULL);
    if (change->saved) {
        answer_change(change);
    } else {
        report_unsaved(host, change);
    }
    // Whoever was served goes to the back of the line.
    if (change->visitor) {
        g_queue_remove(&room->held, change->visitor);
        g_queue_push_tail(&room->held, change->visitor);
    }
    change_discard(change);
    GQueue held = room->held;
    g_queue_init(&room->held);
    for (Visitor *visitor; (visitor = g_queue_pop_head(&held));) {
        visitor->held_at = NULL;
        read_inbox(host, visitor);
    }
}

static void take_advice(Host *host, Thought *thought) {
    Room *room = thought->asker;
    if (room) {
        room->thought = NULL;
        room->advice = thought->move;
        stir(host, room);
    }
    free(thought);
}

static bool collect_chores(Host *host) {
    Change *change = crew_collect(host->savers);
    if (change) {
        conclude(host, change);
    }
    Thought *thought = crew_collect(host->thinkers);
    if (thought) {
        take_advice(host, thought);
    }
    return change || thought;
}

static void move_for_computer(Host *host, Room *room) {
    Change *change = change_begin(room, NULL, ASK_MOVE);
    const Path path = path_of_ends(room->advice);
    shared_table_play(&change->draft, &path, NULL);
    save(host, change);
}

// Returns when it must be looked at again, or 0 for not until it is stirred.
static int64_t tend(Host *host, Room *room, int64_t now) {
    if (room->visitors.length == 0 && !room->change) {
        g_hash_table_remove(host->rooms, room->name.text);
        room_destroy(room);
        return 0;
    }
    room_think(room, host->thinkers);
    if (room_has_move(room) && now >= room->move_at) {
        move_for_computer(host, room);
    }
    return room_has_move(room) ? room->move_at : 0;
}

static int64_t tend_rooms(Host *host, int64_t now) {
    int64_t next = host->tidy_at;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, host->stirred);
    for (void *room; g_hash_table_iter_next(&iterator, &room, NULL);) {
        const int64_t due = tend(host, room, now);
        if (due == 0) {
            g_hash_table_iter_remove(&iterator);
        } else {
            next = MIN(next, due);
        }
    }
    return next;
}

static bool is_in_use(const char *name, void *host) {
    return g_hash_table_contains(((Host *)host)->rooms, name);
}

static void tidy(Host *host, int64_t now) {
    const HostOptions *options = &host->options;
    host->tidy_at = now + TIDY_EVERY_MS;
    if (options->most_tables > 0) {
        const int64_t before = options->date_ms() - IDLE_TABLE_DAYS * DAY_MS;
        host->tables = shelf_tidy(&options->shelf, before, is_in_use, host);
    }
}

int host_tick(Host *host) {
    const int64_t now = host->options.clock_ms();
    if (now >= host->tidy_at) {
        tidy(host, now);
    }
    // Chores that end meanwhile wait for the next tick, so that the sockets get their turn.
    enum { MOST_CHORES = 64 };
    int64_t next = tend_rooms(host, now);
    for (int chores = 0; collect_chores(host); chores++) {
        next = tend_rooms(host, now);
        if (chores == MOST_CHORES) {
            return 0;
        }
    }
    return (int)(next - now);
}

static Crew *hire(const HostOptions *options, CrewOptions crew) {
    crew.wake = options->wake;
    crew.context = options->context;
    return crew_create(crew);
}

Host *host_open(const HostOptions *options) {
    Host *host = memory_zeroed(1, sizeof *host);
    *host = (Host){.options = *options,
                   .rooms = g_hash_table_new(g_str_hash, g_str_equal),
                   .stirred = g_hash_table_new(NULL, NULL),
                   .savers = hire(options, change_crew(options->saving_threads)),
                   .thinkers = hire(options, thought_crew(options->thinking_threads))};
    tidy(host, options->clock_ms());
    return host;
}

void host_announce_closing(Host *host) {
    const Room *room =
        g_hash_table_lookup(host->rooms, secret_digest(host->options.only_table).text);
    for (const GList *at = room ? room->visitors.head : NULL; at; at = at->next) {
        visitor_dismiss(at->data, FAULT_CLOSED);
    }
}

void host_stop(Host *host) {
    host->stopped = true;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, host->rooms);
    for (void *room; g_hash_table_iter_next(&iterator, NULL, &room);) {
        room_forget_thoughts(room);
    }
    crew_finish(host->thinkers);
    crew_finish(host->savers);
    for (Thought *thought; (thought = crew_collect(host->thinkers));) {
        free(thought);
    }
    for (Change *change; (change = crew_collect(host->savers)); change_discard(change)) {
        change->room->change = NULL;
    }
}

void host_close(Host *host) {
    host_stop(host);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, host->rooms);
    for (void *room; g_hash_table_iter_next(&iterator, NULL, &room);) {
        room_destroy(room);
    }
    g_hash_table_destroy(host->rooms);
    g_hash_table_destroy(host->stirred);
    crew_destroy(host->savers);
    crew_destroy(host->thinkers);
    free(host);
}

Visitor *host_admit(Host *host, void *peer) {
    Visitor *visitor = memory_zeroed(1, sizeof *visitor);
    *visitor = (Visitor){host, &host->options, .peer = peer};
    if (++host->connections > host->options.most_connections) {
        visitor_dismiss(visitor, FAULT_TOO_MANY_CONNECTIONS);
    }
    return visitor;
}

void host_receive(Visitor *visitor, const char *bytes, size_t size) {
    if (!allowance_spend(&visitor->messages, MESSAGE_RATE, visitor->options->clock_ms()) ||
        visitor->inbox_bytes + size > MAX_INBOX_BYTES) {
        visitor_dismiss(visitor, FAULT_TOO_FAST);
    }
    if (!visitor->dismissed && !visitor->host->stopped) {
        g_queue_push_tail(&visitor->inbox, g_string_new_len(bytes, (gssize)size));
        visitor->inbox_bytes += size;
        read_inbox(visitor->host, visitor);
    }
}

void host_refuse_too_large(Visitor *visitor) {
    visitor_dismiss(visitor, FAULT_TOO_LARGE);
}

void host_see_off(Visitor *visitor) {
    Host *host = visitor->host;
    Room *held_at = visitor->held_at;
    if (held_at) {
        g_queue_remove(&held_at->held, visitor);
        if (held_at->change && held_at->change->visitor == visitor) {
            held_at->change->visitor = NULL;
        }
    }
    Room *room = visitor->room;
    if (room) {
        room_leave(visitor);
        stir(host, room);
    }
    if (room && !host->stopped) {
        room_send_state(room, NULL);
    }
    while (visitor->inbox.length > 0) {
        drop_oldest_message(visitor);
    }
    host->connections--;
    free(visitor);
}
