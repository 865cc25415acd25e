// The "rules" and "players" keys, which records, settings and statistics share.
#pragma once

#include "store/json_write.h"
#include "store/record.h"

// Switches, marbles and teams, of which a missing one has its usual value; or the name of a preset.
bool rules_from_json(const cJSON *object, Rules *rules, Error *error);
void rules_to_json(cJSON *object, Rules rules);
// Raises the document's version if version 1 has no such game.
void table_need_version(cJSON *root, Rules rules, int players);

// Fills the table's players, seats and head starts, and only if its rules can seat them. A seat may
// be just its control's word.
bool seats_from_json(const cJSON *object, Table *table, Error *error);
void seats_to_json(cJSON *root, const Table *table);
// Adds a seat to a list in `root`, in its shortest form.
void occupant_to_json(cJSON *root, cJSON *list, Occupant occupant, int head_start);

// The seats beyond the table's players, which New game remembers for a larger table.
bool spare_seats_from_json(const cJSON *object, Table *table, Error *error);
// The players and the spare seats of a game that has yet to start.
void remembered_seats_to_json(cJSON *root, const Table *table);
