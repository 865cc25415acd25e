// A message to the host.
#pragma once

#include "host/protocol.h"
#include "net/secret.h"
#include "store/record.h"

typedef enum {
    ASK_HELLO,
    ASK_PING,
    ASK_CREATE,
    ASK_JOIN,
    ASK_MOVE,
    ASK_SAY,
    ASK_HINT,
    ASK_UNDO,
    ASK_REMATCH,
    ASK_ANSWER,
    ASK_RESIGN,
    ASK_LEAVE,
    ASK_REMOVE,
    ASK_COMPUTER,
    ASK_UNKNOWN,
} Ask;
extern const char *const ASK_WORDS[ASK_UNKNOWN];

// Only the fields that its kind has are looked at.
typedef struct {
    Ask ask;
    Secret table, token, key, owner;
    char name[NAME_BYTES];
    bool watch;
    SeatSet players;
    int serial;
    Path move;
    Phrase phrase;
    bool agree;
    Player player;
    bool watchers;
    int strength;
    Record *record;
    bool hints, quick;
} Request;

// On failure `ask` is as much as is known. A record with no moves, or with rolls, gets `seed`.
bool request_parse(const char *bytes, size_t size, uint64_t (*seed)(void), Request *request,
                   Objection *objection);
// Of one that was parsed.
void request_free(Request *request);

// For the caller to free.
char *request_print(const Request *request);
