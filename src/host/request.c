#include "host/request.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/notation.h"
#include "host/json_values.h"
#include "platform/unicode.h"
#include "store/record_json.h"
#include "words/refusals.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

const char *const ASK_WORDS[ASK_UNKNOWN] = {"hello",  "ping",  "create", "join",    "move",
                                            "say",    "hint",  "undo",   "rematch", "answer",
                                            "resign", "leave", "remove", "computer"};

// Each reader sets the bare cause, and the fault if it is not FAULT_BAD_MESSAGE.

static bool read_secret(const cJSON *root, const char *key, Fault fault, Secret *secret,
                        Objection *objection) {
    return json_secret(root, key, secret, NULL) || objection_set(objection, fault);
}

static void drop_key(cJSON *object, const char *key) {
    const cJSON *found = NULL;
    json_any(object, key, &found, NULL);
    for (cJSON *item = object->child; item; item = item->next) {
        if (item == found) {
            cJSON_Delete(cJSON_DetachItemViaPointer(object, item));
            return;
        }
    }
}

// What a file must have, a message may leave out.
static void complete_record(cJSON *record, uint64_t (*seed)(void)) {
    if (!json_require(record, "format", NULL)) {
        json_put_string(record, "format", RECORD_FORMAT.name);
    }
    if (!json_require(record, "version", NULL)) {
        json_put_tree(record, "version", cJSON_CreateNumber(RECORD_FORMAT.version));
    }
    if (!json_require(record, "moves", NULL)) {
        json_put_array(record, "moves");
    }
    const cJSON *moves = NULL;
    const bool is_new = json_array(record, "moves", &moves, NULL) && cJSON_GetArraySize(moves) == 0;
    // Only moves that need the record's seed get to keep it.
    if (is_new || json_require(record, "rolls", NULL)) {
        char digits[24];
        text_format(digits, sizeof digits, "%" PRIu64, seed());
        drop_key(record, "seed");
        drop_key(record, "undone");
        json_put_string(record, "seed", digits);
    }
    if (is_new) {
        drop_key(record, "rolls");
    }
}

static bool suits_a_table(const Game *game, Error *error) {
    return (game->start.players > 1 || error_set(error, "a table needs at least two players")) &&
           (game->count < MAX_TABLE_MOVES ||
            error_set(error, "it has reached the limit of %d moves", MAX_TABLE_MOVES));
}

static bool read_create(const cJSON *root, uint64_t (*seed)(void), Request *request,
                        Objection *objection) {
    Error *error = &objection->cause;
    const cJSON *given = NULL;
    if (!json_require(root, "record", error) || !json_object(root, "record", &given, error) ||
        !json_bool(root, "hints", &request->hints, error) ||
        !json_bool(root, "quick", &request->quick, error)) {
        return false;
    }
    cJSON *record = memory_checked(cJSON_Duplicate(given, true));
    complete_record(record, seed);
    request->record = memory_zeroed(1, sizeof(Record));
    Error cause;
    const bool read = record_from_json(record, request->record, &cause) &&
                      suits_a_table(&request->record->game, &cause);
    cJSON_Delete(record);
    return read ||
           objection_explain(objection, FAULT_BAD_RECORD, "The record is refused: %s.", cause.text);
}

static bool read_join(const cJSON *root, Request *request, Objection *objection) {
    Error *error = &objection->cause;
    const char *name = "";
    const bool read = json_require(root, "table", error) &&
                      read_secret(root, "table", FAULT_NO_TABLE, &request->table, objection) &&
                      read_secret(root, "token", FAULT_BAD_TOKEN, &request->token, objection) &&
                      json_secret(root, "key", &request->key, error) &&
                      json_bool(root, "watch", &request->watch, error) &&
                      json_string(root, "name", &name, error) &&
                      json_seats(root, "players", &request->players, error);
    unicode_one_line(request->name, sizeof request->name, name, MAX_NAME_CHARACTERS);
    return read;
}

static bool read_move(const cJSON *root, Request *request, Objection *objection) {
    Error *error = &objection->cause;
    const char *move = "";
    Refusal refusal;
    return json_require(root, "serial", error) &&
           json_int(root, "serial", INT_MIN, INT_MAX, &request->serial, error) &&
           json_require(root, "move", error) && json_string(root, "move", &move, error) &&
           (notation_read_path(move, &request->move, &refusal) ||
            objection_explain(objection, FAULT_ILLEGAL_MOVE, "The move is illegal: %s",
                              refusal_text(&refusal, true).text));
}

static bool read_phrase(const cJSON *root, Request *request, Error *error) {
    int phrase = 0;
    const bool read = json_require(root, "phrase", error) &&
                      json_word(root, "phrase", PHRASE_WORDS, PHRASE_COUNT, &phrase, error);
    request->phrase = (Phrase)phrase;
    return read;
}

static bool read_player(const cJSON *root, Request *request, Error *error) {
    return json_require(root, "player", error) &&
           json_int(root, "player", 0, MAX_PLAYERS - 1, &request->player, error);
}

static bool read_details(const cJSON *root, uint64_t (*seed)(void), Request *request,
                         Objection *objection) {
    Error *error = &objection->cause;
    switch (request->ask) {
    case ASK_CREATE:
        return read_create(root, seed, request, objection);
    case ASK_JOIN:
        return read_join(root, request, objection);
    case ASK_MOVE:
        return read_move(root, request, objection);
    case ASK_SAY:
        return read_phrase(root, request, error);
    case ASK_ANSWER:
        return json_require(root, "agree", error) &&
               json_bool(root, "agree", &request->agree, error);
    case ASK_REMOVE:
        return json_bool(root, "watchers", &request->watchers, error) &&
               (request->watchers || read_player(root, request, error));
    case ASK_COMPUTER:
        request->strength = level_strength(LEVEL_MEDIUM);
        return read_player(root, request, error) &&
               json_int(root, "strength", MIN_STRENGTH, MAX_STRENGTH, &request->strength, error);
    default:
        return true;
    }
}

static bool read_request(const cJSON *root, uint64_t (*seed)(void), Request *request,
                         Objection *objection) {
    Error *error = &objection->cause;
    if (!cJSON_IsObject(root)) {
        return error_set(error, "it must be an object, not %s", json_excerpt(root).text);
    }
    int protocol = PROTOCOL_VERSION;
    if (!json_int(root, "protocol", 1, INT_MAX, &protocol, error)) {
        return false;
    }
    int ask = ASK_UNKNOWN;
    const bool known = json_require(root, "type", error) &&
                       json_word(root, "type", ASK_WORDS, ASK_UNKNOWN, &ask, error);
    request->ask = (Ask)ask;
    if (protocol > PROTOCOL_VERSION) {
        return objection_set(objection, FAULT_NEWER_PROTOCOL);
    }
    return known && read_secret(root, "owner", FAULT_NOT_MAKER, &request->owner, objection) &&
           read_details(root, seed, request, objection);
}

bool request_parse(const char *bytes, size_t size, uint64_t (*seed)(void), Request *request,
                   Objection *objection) {
    *request = (Request){.ask = ASK_UNKNOWN, .player = NO_PLAYER};
    objection->fault = FAULT_BAD_MESSAGE;
    cJSON *root = json_parse(bytes, size, &objection->cause);
    const bool read = root && read_request(root, seed, request, objection);
    cJSON_Delete(root);
    if (!read) {
        request_free(request);
    }
    if (!read && objection->fault == FAULT_BAD_MESSAGE) {
        error_set(&objection->cause, "The message could not be read: %s.", objection->cause.text);
    }
    return read;
}

void request_free(Request *request) {
    if (request->record) {
        record_free(request->record);
        free(request->record);
        request->record = NULL;
    }
}

static void write_join(cJSON *root, const Request *request) {
    json_put_secret(root, "table", request->table);
    json_put_secret(root, "token", request->token);
    json_put_secret(root, "key", request->key);
    json_put_string(root, "name", request->name);
    json_put_flag(root, "watch", request->watch);
    json_put_seats(root, "players", request->players);
}

char *request_print(const Request *request) {
    cJSON *root = json_new_object();
    json_put_string(root, "type", ASK_WORDS[request->ask]);
    json_put_int(root, "protocol", PROTOCOL_VERSION);
    json_put_secret(root, "owner", request->owner);
    switch (request->ask) {
    case ASK_CREATE:
        json_put_tree(root, "record", record_to_json(request->record));
        json_put_flag(root, "hints", request->hints);
        json_put_flag(root, "quick", request->quick);
        break;
    case ASK_JOIN:
        write_join(root, request);
        break;
    case ASK_MOVE:
        json_put_int(root, "serial", request->serial);
        json_put_string(root, "move", notation_write_path(&request->move).text);
        break;
    case ASK_SAY:
        json_put_string(root, "phrase", PHRASE_WORDS[request->phrase]);
        break;
    case ASK_ANSWER:
        json_put_bool(root, "agree", request->agree);
        break;
    case ASK_REMOVE:
    case ASK_COMPUTER:
        json_put_int(root, "player", request->player);
        json_put_flag(root, "watchers", request->watchers);
        json_put_count(root, "strength", request->strength);
        break;
    default:
        break;
    }
    return json_finish_line(root);
}
