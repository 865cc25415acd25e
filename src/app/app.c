#include "app/app.h"

#include "base/memory.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

// Beyond this, more threads add heat sooner than strength.
enum { MOST_CORES_TAKEN = 8 };

Host app_real_host(void (*wake)(void)) {
    // One core is left to the window.
    return (Host){.date_ms = system_date_ms,
                  .fresh_seed = system_fresh_seed,
                  .choose_move = ai_choose_move,
                  .wake = wake,
                  .search_threads = clamp_int(system_core_count() - 1, 1, MOST_CORES_TAKEN)};
}

void app_note_save(App *app, SaveKind kind, bool saved, const Error *error) {
    if (!saved && !app->unsaved[kind]) {
        notices_add(&app->notices, error->text);
    }
    app->unsaved[kind] = !saved;
    app_collect_notices(app);
}

void app_collect_notices(App *app) {
    for (Error notice; storage_next_notice(app->storage, &notice);) {
        notices_add(&app->notices, notice.text);
    }
}

static void save_game(App *app) {
    app->save_held = app->holding_save;
    if (!app->holding_save) {
        Error error;
        app_note_save(app, SAVE_GAME, ledger_save(&app->ledger, &app->game.record, &error), &error);
    }
}

void app_hold_save(App *app) {
    app->holding_save = true;
}

bool app_release_save(App *app) {
    const bool held = app->save_held;
    app->holding_save = false;
    if (held) {
        save_game(app);
    }
    return held;
}

static void game_changed(void *context, Match *match, MatchChange change) {
    App *app = context;
    if (change == CHANGE_NEW_MOVE) {
        ledger_branch_if_ended(&app->ledger, &match->record);
    }
    save_game(app);
}

App *app_open(const char *folder, const Host *host) {
    App *app = memory_zeroed(1, sizeof *app);
    app->host = *host;
    app->storage = storage_open(folder);
    app->worker = worker_create(host->wake);
    app->settings = storage_load_settings(app->storage);
    app->progress = storage_load_progress(app->storage);
    ledger_open(&app->ledger, app->storage, &app->host);

    Record record;
    app->has_game = storage_load_record(app->storage, SLOT_GAME, &record);
    if (!app->has_game) {
        record_init(&record, &app->settings.table, 0);
    }
    match_init(&app->game, record, app->worker, &app->host);
    app->game.listener = game_changed;
    app->game.context = app;
    app_collect_notices(app);
    if (app->has_game && ledger_adopt(&app->ledger, &app->game.record)) {
        save_game(app);
    }
    return app;
}

void app_close(App *app) {
    // A last chance: there may be room by now.
    if (app->unsaved[SAVE_GAME]) {
        save_game(app);
    }
    if (app->unsaved[SAVE_SETTINGS]) {
        app_save_settings(app);
    }
    if (app->unsaved[SAVE_PROGRESS]) {
        app_save_progress(app);
    }
    match_free(&app->game);
    worker_destroy(app->worker);
    ledger_close(&app->ledger);
    storage_close(app->storage);
    free(app);
}

bool app_game_is_unfinished(const App *app) {
    const Record *record = &app->game.record;
    return app->has_game && record->game.total > 0 && !record->archived &&
           !position_is_over(&record->game.now);
}

bool app_game_would_be_abandoned(const App *app) {
    StatsEntry entry;
    return !app->game.record.stats_closed && stats_entry_of(&app->game.record, 0, &entry) &&
           entry.place == 0;
}

static void replace_game(App *app, Record record) {
    if (app->has_game) {
        ledger_give_up(&app->ledger, &app->game.record);
    }
    match_replace(&app->game, record);
    app->has_game = true;
}

void app_start_game(App *app, const Table *table, uint64_t seed) {
    Record record;
    record_init(&record, table, seed);
    record_identify(&record, app->host.date_ms(), app->host.fresh_seed());
    replace_game(app, record);
    save_game(app);
}

void app_take_up_game(App *app, Record record) {
    if (record.id[0] && strcmp(record.id, app->game.record.id) == 0) {
        record_free(&record); // an older copy of the game that is on the board
        return;
    }
    record.taken_up = true;
    replace_game(app, record);
    ledger_adopt(&app->ledger, &app->game.record);
    save_game(app);
}

void app_save_settings(App *app) {
    Error error;
    app_note_save(app, SAVE_SETTINGS, storage_save_settings(app->storage, &app->settings, &error),
                  &error);
}

void app_save_progress(App *app) {
    Error error;
    app_note_save(app, SAVE_PROGRESS, storage_save_progress(app->storage, &app->progress, &error),
                  &error);
}

void app_reset_stats(App *app) {
    Error error;
    if (!ledger_reset_stats(&app->ledger, &error)) {
        notices_add(&app->notices, error.text);
    }
}
