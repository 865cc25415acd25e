#include "app/headless.h"

#include "support/desktop.h"
#include "support/loopback.h"

static int64_t clock_now = 1000;

int64_t headless_now(void) {
    return clock_now;
}

static int64_t date_ms(void) {
    return INT64_C(1800000000000) + clock_now++;
}

static void wake(void) {
}

App *headless_open(const FilePath *folder) {
    Services services = app_real_services(wake);
    services.clock_ms = headless_now;
    services.date_ms = date_ms;
    services.search_threads = 1;
    keep_to_loopback(&services);
    return app_open(folder->text, &services);
}

void headless_settle(App *app) {
    for (;;) {
        const Tick tick = app_tick(app);
        if (worker_state(app->runtime.worker) != WORKER_IDLE) {
            test_sleep_microseconds(100);
        } else if (tick.next != NEVER && tick.next != app->retry_at) {
            clock_now = tick.next;
        } else {
            return;
        }
    }
}

Tick headless_wait(App *app, int milliseconds) {
    clock_now += milliseconds;
    return app_tick(app);
}

void headless_play(App *app, const char *moves) {
    Match *match = &app->game;
    Game ahead = game_copy(&match->record.game);
    test_play(&ahead, moves);
    for (int i = match->record.game.count; i < ahead.count; i++) {
        const Ply *ply = &ahead.plies[i];
        assert_true(
            match_play(match, match->record.seats[ply->player].occupant.kind, &ply->path, NULL));
    }
    game_free(&ahead);
}

void headless_start_won_game(App *app) {
    const Position start = test_position(
        (Rules){0}, "102 112 113 114 115 116 117 118 119 120 | 50 51 52 53 54 55 56 57 58 59", 0);
    const Table table = table_default();
    Record record;
    record_init(&record, &table, 0);
    game_init(&record.game, &start);
    app_take_up_game(app, record);
}

int headless_past_games(const App *app) {
    ArchiveList list = archive_list(app->storage);
    const int count = list.count;
    archive_list_free(&list);
    return count;
}
