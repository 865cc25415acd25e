#include "app/replacing.h"

#include "app/saving.h"
#include "app/seating.h"

#include <string.h>

void app_give_up_game(App *app) {
    if (app->has_game) {
        ledger_give_up(&app->ledger, &app->game.record);
    }
}

void app_put_on_board(App *app, Record record) {
    match_replace(&app->game, record);
    app->has_game = app->played_here = true;
    app_save_game(app);
}

Record app_new_record(const App *app, const Table *table, uint64_t seed) {
    Table seated = *table;
    seating_complete(app, &seated);
    Record record;
    record_init(&record, &seated, seed);
    record_identify(&record, app->runtime.services.date_ms(), app->runtime.services.fresh_seed());
    // Who had a seat before is no part of this game.
    for (Seat *seat = record.seats; seat < record.seats + MAX_PLAYERS; seat++) {
        seat->former_name[0] = '\0';
        seat->handed_over = false;
        seat->profile = seat_is(seat, SEAT_PERSON) ? seat->profile : (ProfileId){""};
    }
    // Someone else's game against the computer is not for these statistics.
    const Player person = roster_sole_person(record_roster(&record));
    record.stats_closed = record.uncounted =
        person != NO_PLAYER && record.seats[person].profile.text[0] &&
        !profile_id_equal(record.seats[person].profile, app->playing);
    return record;
}

void app_start_game(App *app, const Table *table, uint64_t seed) {
    // The game that is given up may change what is fair.
    app_give_up_game(app);
    app_put_on_board(app, app_new_record(app, table, seed));
}

void app_take_up_game(App *app, Record record) {
    if (record.id[0] && strcmp(record.id, app->game.record.id) == 0) {
        record_free(&record); // an older copy of the game that is on the board
        return;
    }
    record.taken_up = true;
    app_give_up_game(app);
    ledger_adopt(&app->ledger, &record);
    seating_follow_names(app, &record);
    app_put_on_board(app, record);
}

void app_clear_board(App *app) {
    app_give_up_game(app);
    app->has_game = false;
    Record blank;
    record_init(&blank, &app->settings.table, 0);
    match_replace(&app->game, blank);
    app_save_game(app);
    if (!app_is_unsaved(app, DATA_GAME)) {
        storage_delete(app->storage, DATA_GAME, NULL); // or the game is merely resumed next time
    }
}
