// One connection to a host: who it is, what it has asked, and how much more it may ask.
#pragma once

#include "host/host.h"

#include <cjson/cJSON.h>
#include <glib.h>

typedef struct Room Room;

// A token bucket, kept as the time at which it will be full again.
typedef struct {
    int64_t full_at;
} Allowance;

typedef struct {
    int burst;
    int interval_ms;
} Rate;

struct Visitor {
    Host *host;
    const HostOptions *options;
    void *peer;
    Room *room; // NULL until it joins
    Secret token;
    bool maker;
    bool wants_hint;
    GQueue inbox; // of GString
    size_t inbox_bytes;
    Room *held_at; // its messages wait until this room has saved
    bool dismissed;
    Allowance messages, phrases;
};

// Returns whether there was any left.
bool allowance_spend(Allowance *allowance, Rate rate, int64_t now);
void allowance_refund(Allowance *allowance, Rate rate);

extern const Rate MESSAGE_RATE, PHRASE_RATE;

cJSON *message_new(const char *type);
void visitor_send_text(const Visitor *visitor, const char *text);
// Deletes the message.
void visitor_send(const Visitor *visitor, cJSON *message);
void visitor_refuse(const Visitor *visitor, Ask about, const Objection *objection);
// Says why, and closes the connection.
void visitor_dismiss(Visitor *visitor, Fault fault);
