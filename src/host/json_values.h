// Secrets and sets of seats in JSON, in the manner of store/json_read.h and store/json_write.h.
#pragma once

#include "host/protocol.h"
#include "net/secret.h"
#include "store/json_write.h"

// An error never quotes the text.
bool json_secret(const cJSON *object, const char *key, Secret *secret, Error *error);
// Written only if there is one.
void json_put_secret(cJSON *object, const char *key, Secret secret);

// A list of players.
bool json_seats(const cJSON *object, const char *key, SeatSet *seats, Error *error);
void json_put_seats(cJSON *object, const char *key, SeatSet seats);
