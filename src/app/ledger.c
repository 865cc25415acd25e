#include "app/ledger.h"

#include "base/memory.h"

#include <stdlib.h>

void ledger_open(Ledger *ledger, Storage *storage, const Host *host) {
    *ledger = (Ledger){.storage = storage, .host = host, .stats = storage_load_stats(storage)};
}

void ledger_close(Ledger *ledger) {
    for (int i = 0; i < ledger->unfiled_count; i++) {
        record_free(&ledger->unfiled[i]);
    }
    free(ledger->unfiled);
    stats_free(&ledger->stats);
}

static bool save_stats(Ledger *ledger, Error *error) {
    ledger->stats_unsaved =
        ledger->stats_unsaved && !storage_save_stats(ledger->storage, &ledger->stats, error);
    return !ledger->stats_unsaved;
}

static bool file_earlier_games(Ledger *ledger, Error *error) {
    while (ledger->unfiled_count > 0) {
        Record *record = &ledger->unfiled[ledger->unfiled_count - 1];
        if (!save_stats(ledger, error) || !archive_keep(ledger->storage, record, error)) {
            return false;
        }
        record_free(record);
        ledger->unfiled_count--;
    }
    return true;
}

static bool entry_owed(const Ledger *ledger, const Record *record, StatsEntry *entry) {
    return !record->stats_closed && stats_entry_of(record, ledger->host->date_ms(), entry);
}

static bool result_owed(const Ledger *ledger, const Record *record, StatsEntry *entry) {
    return entry_owed(ledger, record, entry) && entry->place > 0;
}

static bool filing_owed(const Record *record) {
    return position_is_over(&record->game.now) && !record->archived;
}

// The copy among the past games is done with the statistics, whatever becomes of them later.
static bool file_finished_game(Ledger *ledger, Record *record, Error *error) {
    Record finished = *record;
    finished.archived = finished.stats_closed = true;
    record->archived = archive_keep(ledger->storage, &finished, error);
    return record->archived;
}

// Only once game.json holds a game may its unfinished copy among the past games go.
static bool drop_stale_copy(Ledger *ledger, const Record *record, Error *error) {
    const ArchiveName name = archive_name_of(record);
    ledger->has_stale_copy = ledger->has_stale_copy && !record->archived &&
                             !archive_delete(ledger->storage, &name, error);
    return !ledger->has_stale_copy;
}

bool ledger_save(Ledger *ledger, Record *record, Error *error) {
    StatsEntry entry;
    const bool counting = result_owed(ledger, record, &entry);
    const bool filing = filing_owed(record);
    if (counting) {
        ledger->stats_unsaved |= stats_add(&ledger->stats, &entry);
    }
    if (!file_earlier_games(ledger, error)) {
        return error_prefix(error, "This game is not being saved, so as not to lose the last. ");
    }
    if (!storage_save_record(ledger->storage, SLOT_GAME, record, error)) {
        return false;
    }
    bool saved = save_stats(ledger, error);
    record->stats_closed |= counting && saved;
    if (filing) {
        saved &= file_finished_game(ledger, record, error);
    }
    if (counting || filing) {
        saved &= storage_save_record(ledger->storage, SLOT_GAME, record, error);
    }
    return drop_stale_copy(ledger, record, error) && saved;
}

static void identify(const Ledger *ledger, Record *record) {
    record_identify(record, ledger->host->date_ms(), ledger->host->fresh_seed());
}

bool ledger_adopt(Ledger *ledger, Record *record) {
    const bool nameless = record->id[0] == '\0';
    if (nameless) {
        identify(ledger, record);
    }
    const ArchiveName name = archive_name_of(record);
    ledger->has_stale_copy = !record->archived && archive_has(ledger->storage, &name);
    // Still on the board, yet abandoned: giving it up was cut short, so that never happened.
    ledger->stats_unsaved |=
        !record->taken_up && stats_withdraw_abandoned(&ledger->stats, record->id);
    StatsEntry entry;
    return nameless || ledger->has_stale_copy || ledger->stats_unsaved ||
           result_owed(ledger, record, &entry) || filing_owed(record);
}

void ledger_give_up(Ledger *ledger, const Record *record) {
    ledger->has_stale_copy = false; // filing the game replaces it
    StatsEntry entry;
    if (entry_owed(ledger, record, &entry)) {
        ledger->stats_unsaved |= stats_add(&ledger->stats, &entry);
    }
    if (!record->archived && (record->game.total > 0 || filing_owed(record))) {
        ledger->unfiled = memory_reserve(ledger->unfiled, &ledger->unfiled_capacity,
                                         ledger->unfiled_count + 1, sizeof(Record));
        ledger->unfiled[ledger->unfiled_count++] = record_copy(record);
    }
}

void ledger_branch_if_ended(const Ledger *ledger, Record *record) {
    if (record->archived) {
        identify(ledger, record);
        record->archived = false;
        record->stats_closed = true;
    }
}

bool ledger_reset_stats(Ledger *ledger, Error *error) {
    const Stats empty = {0};
    if (!storage_save_stats(ledger->storage, &empty, error)) {
        return false;
    }
    stats_free(&ledger->stats);
    ledger->stats = empty;
    ledger->stats_unsaved = false;
    return true;
}
