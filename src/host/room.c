#include "host/room.h"

#include "base/memory.h"
#include "game/notation.h"
#include "store/json_write.h"

#include <stdlib.h>

// A computer moves once the last move has been watched.
enum { BEAT_MS = 350, LEG_MS = 200, ROLL_MS = 450 };

Room *room_create(const HostOptions *options, SharedTable table) {
    Room *room = memory_zeroed(1, sizeof *room);
    *room = (Room){options, secret_digest(table.id), table, .advice = NO_MOVE};
    return room;
}

void room_forget_thoughts(Room *room) {
    if (room->thought) {
        thought_abandon(room->thought);
        room->thought = NULL;
    }
    room->advice = NO_MOVE;
}

void room_destroy(Room *room) {
    room_forget_thoughts(room);
    shared_table_free(&room->table);
    free(room);
}

SeatSet room_seats_of(const Room *room, const Visitor *visitor) {
    return visitor->room == room ? shared_table_seats_of(&room->table, visitor->token) : 0;
}

Presence room_presence(const Room *room) {
    Presence presence = {0};
    for (const GList *at = room->visitors.head; at; at = at->next) {
        const SeatSet seats = room_seats_of(room, at->data);
        presence.connected |= seats;
        presence.watchers += !seats;
    }
    return presence;
}

void room_enter(Room *room, Visitor *visitor) {
    visitor->room = room;
    g_queue_push_tail(&room->visitors, visitor);
}

void room_leave(Visitor *visitor) {
    g_queue_remove(&visitor->room->visitors, visitor);
    visitor->room = NULL;
    visitor->wants_hint = false;
}

void room_tell_all(const Room *room, cJSON *message) {
    char *text = json_finish_line(message);
    for (const GList *at = room->visitors.head; at; at = at->next) {
        visitor_send_text(at->data, text);
    }
    free(text);
}

void room_send_state(const Room *room, const Visitor *only) {
    if (room->visitors.length == 0) {
        return;
    }
    char *common = state_print_common(&room->table, room_presence(room));
    for (const GList *at = room->visitors.head; at; at = at->next) {
        const Visitor *visitor = at->data;
        if (!only || visitor == only) {
            char *text =
                state_print(common, &room->table, room_seats_of(room, visitor), visitor->maker);
            visitor_send_text(visitor, text);
            free(text);
        }
    }
    free(common);
}

Change *change_begin(Room *room, Visitor *visitor, Ask ask) {
    Change *change = memory_zeroed(1, sizeof *change);
    *change = (Change){room, shared_table_copy(&room->table), visitor, .ask = ask};
    return change;
}

void change_discard(Change *change) {
    shared_table_free(&change->draft);
    free(change);
}

static void save(void *data, void **tool) {
    (void)tool;
    Change *change = data;
    change->saved = shelf_save(&change->room->options->shelf, &change->draft, &change->error);
}

CrewOptions change_crew(int threads) {
    return (CrewOptions){.threads = threads, .chore = save};
}

// Once only computers race, nobody wants to watch them at length.
static bool is_hurried(const SharedTable *table) {
    return roster_is_settled(record_roster(&table->record), shared_table_position(table));
}

static int watching_ms(const SharedTable *table) {
    const Game *game = &table->record.game;
    if (table->quick || is_hurried(table) || game->count == 0) {
        return 0;
    }
    const bool new_roll = game->now.rules.dice && game->now.die_index == 0;
    return BEAT_MS + (game->plies[game->count - 1].path.length - 1) * LEG_MS + new_roll * ROLL_MS;
}

static Occupant mover_of(const SharedTable *table) {
    const Player mover = shared_table_position(table)->mover;
    return mover == NO_PLAYER ? PERSON : table->record.seats[mover].occupant;
}

void change_apply(Change *change) {
    Room *room = change->room;
    const SharedTable before = room->table;
    room->table = change->draft;
    change->draft = before;
    if (before.serial == room->table.serial &&
        occupant_equal(mover_of(&before), mover_of(&room->table))) {
        return;
    }
    room_forget_thoughts(room);
    room->move_at = room->options->clock_ms() + watching_ms(&room->table);
    for (const GList *at = room->visitors.head; at; at = at->next) {
        ((Visitor *)at->data)->wants_hint = false;
    }
}

// Returns whether anyone still waits for it.
static bool give_hint(const Room *room) {
    bool awaited = false;
    for (const GList *at = room->visitors.head; at; at = at->next) {
        Visitor *visitor = at->data;
        if (visitor->wants_hint && move_exists(room->advice)) {
            const Path path = path_shortest(shared_table_position(&room->table), room->advice);
            cJSON *message = message_new("hint");
            json_put_int(message, "serial", room->table.serial);
            json_put_string(message, "move", notation_write_path(&path).text);
            visitor_send(visitor, message);
            visitor->wants_hint = false;
        }
        awaited |= visitor->wants_hint;
    }
    return awaited;
}

void room_think(Room *room, Crew *thinkers) {
    const SharedTable *table = &room->table;
    const bool for_computer = shared_table_awaits_computer(table) && room->visitors.length > 0;
    if ((for_computer || give_hint(room)) && !room->thought && !move_exists(room->advice)) {
        const int strength = for_computer ? mover_of(table).strength : MAX_STRENGTH;
        room->thought = thought_begin(thinkers, room, shared_table_position(table), strength,
                                      is_hurried(table));
    }
}

bool room_has_move(const Room *room) {
    return move_exists(room->advice) && shared_table_awaits_computer(&room->table) && !room->change;
}
