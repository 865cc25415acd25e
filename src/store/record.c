#include "store/record.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

Table table_default(void) {
    Table table = {.rules = rules_of_preset(PRESET_STANDARD), .players = 2};
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        table.seats[player].occupant = player == 0 ? PERSON : COMPUTER(LEVEL_EASY);
        table.seats[player].colour = (Colour)player;
    }
    return table;
}

bool table_equal(const Table *a, const Table *b) {
    bool equal = a->players == b->players && rules_equal(a->rules, b->rules);
    for (Player player = 0; player < a->players && equal; player++) {
        const Seat *left = &a->seats[player];
        const Seat *right = &b->seats[player];
        equal = occupant_equal(left->occupant, right->occupant) && left->colour == right->colour &&
                profile_id_equal(left->profile, right->profile) &&
                strcmp(left->name, right->name) == 0;
    }
    return equal;
}

Position table_start(const Table *table, uint64_t seed) {
    return referee_start(table->rules, table->players, seed);
}

Table record_table(const Record *record) {
    Table table = {.rules = record->game.start.rules, .players = record->game.start.players};
    memcpy(table.seats, record->seats, sizeof table.seats);
    return table;
}

void record_init(Record *record, const Table *table, uint64_t seed) {
    const Position start = table_start(table, seed);
    *record = (Record){0};
    game_init(&record->game, &start);
    memcpy(record->seats, table->seats, sizeof record->seats);
}

void record_identify(Record *record, int64_t date_ms, uint64_t entropy) {
    record->started_ms = date_ms;
    text_format(record->id, sizeof record->id, "%" PRIx64 "-%016" PRIx64, (uint64_t)date_ms,
                entropy);
}

Record record_copy(const Record *record) {
    Record copy = *record;
    copy.game = game_copy(&record->game);
    return copy;
}

void record_free(Record *record) {
    game_free(&record->game);
}

void record_note_review(Record *record) {
    record->used_hint = record->reviewed = true;
}

void record_note_hint(Record *record) {
    record->reviewed |= record->used_hint && record->hinted_moves == 0; // by version 1.0
    record->used_hint = true;
    record->hinted_moves = min_int(record->hinted_moves + 1, MAX_GAME_MOVES);
}

void record_merge_help(Record *record, const Record *other) {
    record->used_hint |= other->used_hint;
    record->used_undo |= other->used_undo;
    record->reviewed |= other->reviewed;
    record->hinted_moves = max_int(record->hinted_moves, other->hinted_moves);
    record->retaken_moves = max_int(record->retaken_moves, other->retaken_moves);
}
