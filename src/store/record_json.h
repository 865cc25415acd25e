// A game record within another document, or a message.
#pragma once

#include "store/json_read.h"
#include "store/record.h"

extern const JsonFormat RECORD_FORMAT;

// Fills `record` only on success.
bool record_from_json(const cJSON *root, Record *record, Error *error);
// The caller deletes the tree.
cJSON *record_to_json(const Record *record);
// For those who must not learn the dice to come: the rolls so far take the place of the seed.
cJSON *record_to_json_without_seed(const Record *record);
