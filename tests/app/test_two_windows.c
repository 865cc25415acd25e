// A second window takes over when the first closes, and neither's games are lost.
#include "app/headless.h"

#include "base/random.h"

#include <stdlib.h>

typedef struct {
    FilePath folder;
    App *first, *second;
} Windows;

// Both show a game against Easy that is a move from being won.
static int set_up(void **state) {
    Windows *w = calloc(1, sizeof *w);
    w->folder = scratch_create();
    w->first = headless_open(&w->folder);
    headless_start_won_game(w->first);
    headless_play(w->first, "102-101 50-40 101-102 40-50");
    w->second = headless_open(&w->folder);
    *state = w;
    return 0;
}

static int tear_down(void **state) {
    Windows *w = *state;
    app_close(w->second);
    scratch_remove(&w->folder);
    free(w);
    return 0;
}

// Closes the first, lets the second notice, and gives what the next start finds.
static App *after_both(Windows *w) {
    if (w->first) {
        app_close(w->first);
    }
    app_attend(w->second, (Activity){0}, false);
    headless_wait(w->second, 5000);
    assert_true(app_can_save(w->second));
    app_close(w->second);
    w->second = headless_open(&w->folder);
    assert_int_equal(w->second->notices.count, 0);
    return w->second;
}

static DuelTotals totals(const App *app) {
    return stats_duels(&app->ledger.stats, ARMY_TEN, LEVEL_EASY, STATS_ALL_RULES);
}

static void a_win_after_the_first_has_closed_is_saved_even_on_quitting_at_once(void **state) {
    Windows *w = *state;
    app_close(w->first);
    w->first = NULL;
    headless_play(w->second, "102-111");
    app_close(w->second);
    w->second = headless_open(&w->folder);
    assert_int_equal(totals(w->second).won_unaided, 1);
    assert_int_equal(headless_past_games(w->second), 1);
    assert_true(position_is_over(match_position(&w->second->game)));
}

static void until_then_nothing_is_written_and_it_says_so(void **state) {
    Windows *w = *state;
    char *saved = test_read_file(scratch_path(&w->folder, "game.json").text);
    assert_null(app_unsaved_reason(w->second));
    headless_play(w->second, "102-111");
    assert_false(app_flush(w->second));
    assert_contains(app_unsaved_reason(w->second), "other window");
    assert_file_holds(&w->folder, "game.json", saved);
    assert_int_equal(totals(after_both(w)).won_unaided, 1);
    free(saved);
}

static void a_window_that_only_looked_on_follows_the_other(void **state) {
    Windows *w = *state;
    match_undo(&w->first->game);
    headless_play(w->first, "101-89");
    const Position left = *match_position(&w->first->game);
    const App *app = after_both(w);
    assert_same_position(match_position(&app->game), &left);
    assert_int_equal(headless_past_games(app), 0);
    assert_int_equal(totals(app).games, 0);
}

static void one_game_played_on_in_two_ways_becomes_two(void **state) {
    Windows *w = *state;
    match_resign(&w->first->game);
    headless_play(w->second, "102-111");
    const App *app = after_both(w);
    assert_int_equal(totals(app).lost, 1);
    assert_int_equal(totals(app).won_unaided, 1);
    assert_int_equal(headless_past_games(app), 2);
}

static void the_other_windows_game_is_kept_and_not_counted_as_abandoned(void **state) {
    Windows *w = *state;
    const Table table = table_default();
    app_start_game(w->second, &table, 0);
    headless_play(w->second, "8-17");
    headless_play(w->first, "102-90");
    const App *app = after_both(w);
    assert_int_equal(app->game.record.game.count, 1);
    assert_int_equal(headless_past_games(app), 1);
    assert_int_equal(totals(app).games, 0);
}

static void progress_and_solitaires_are_joined(void **state) {
    Windows *w = *state;
    App *const apps[] = {w->first, w->second};
    for (int i = 0; i < 2; i++) {
        apps[i]->progress = (Progress){.lessons_done = 1U << i, .solitaire.unaided = 30 + i};
        app_save_progress(apps[i]);
        Record record;
        record_init(&record, &(Table){.players = 1}, 0);
        test_play(&record.game, i == 0 ? "8-17" : "7-16 6-14");
        app_save_solitaire(apps[i], &record);
        record_free(&record);
    }
    App *app = after_both(w);
    assert_int_equal(app->progress.lessons_done, 3);
    assert_int_equal(app->progress.solitaire.unaided, 30);
    Record record;
    assert_true(app_load_solitaire(app, &record));
    assert_int_equal(record.game.count, 2);
    assert_int_equal(headless_past_games(app), 1);
    record_free(&record);
}

static bool is_kept(const App *app, const Game *game) {
    bool kept = game_includes(&app->game.record.game, game);
    ArchiveList list = archive_list(app->storage);
    for (int i = 0; i < list.count && !kept; i++) {
        Record record;
        assert_true(archive_load(app->storage, &list.names[i], &record, NULL));
        kept = game_includes(&record.game, game);
        record_free(&record);
    }
    archive_list_free(&list);
    return kept;
}

enum { ACTIONS = 12 };

// Acts at random, and notes each game that leaves the board or ends.
static void act(App *app, Random *random, Game kept[], int *count) {
    Match *match = &app->game;
    const int choice = random_below(random, 8);
    if (choice == 0) {
        kept[(*count)++] = game_copy(&match->record.game);
        headless_start_won_game(app);
    } else if (choice == 1) {
        match_undo(match);
    } else if (choice == 2) {
        match_resign(match);
    } else if (!position_is_over(match_position(match))) {
        const Position *now = match_position(match);
        const Path path =
            path_of_ends((choice == 3 ? test_eager_move : test_random_move)(now, random));
        match_play(match, match->record.seats[now->mover].occupant.kind, &path, NULL);
    }
    if (position_is_over(match_position(match))) {
        kept[*count] = game_copy(&match->record.game);
        kept[*count].total = kept[*count].count;
        ++*count;
    }
}

TEST(whatever_is_done_in_both_no_game_is_lost) {
    for (int seed = 0; seed < test_size(60, 2000); seed++) {
        void *windows = NULL;
        set_up(&windows);
        Windows *w = windows;
        Random random = {seed};
        Game kept[2 * ACTIONS + 2];
        int count = 0;
        for (int i = 0; i < ACTIONS; i++) {
            act(random_below(&random, 2) ? w->first : w->second, &random, kept, &count);
        }
        kept[count++] = game_copy(&w->first->game.record.game);
        if (w->second->played_here) {
            kept[count++] = game_copy(&w->second->game.record.game);
        }
        const App *app = after_both(w);
        for (int i = 0; i < count; i++) {
            // An ending is kept once, without what had been undone on some way to it.
            kept[i].total = position_is_over(&kept[i].now) ? kept[i].count : kept[i].total;
            if ((kept[i].total > 0 || position_is_over(&kept[i].now)) && !is_kept(app, &kept[i])) {
                fail_msg("seed %d: game %d of %d is lost", seed, i, count);
            }
            game_free(&kept[i]);
        }
        tear_down(&windows);
    }
}

static void each_windows_change_to_the_settings_is_kept(void **state) {
    Windows *w = *state;
    w->second->settings.window.width = 900;
    app_save_window(w->second);
    assert_null(app_unsaved_reason(w->second));
    w->second->settings.marks = true;
    app_save_settings(w->second);
    w->first->settings.sound = false;
    app_save_settings(w->first);
    const Settings *settings = &after_both(w)->settings;
    assert_true(settings->marks && !settings->sound);
    assert_int_equal(settings->window.width, 900);
}

static void a_hint_in_the_second_window_is_help_in_the_firsts_game(void **state) {
    Windows *w = *state;
    match_note_help(&w->second->game);
    headless_play(w->first, "102-101 50-40");
    assert_true(after_both(w)->game.record.used_hint);
}

static void a_win_that_was_taken_back_in_the_second_window_still_counts(void **state) {
    Windows *w = *state;
    headless_play(w->second, "102-111");
    match_undo(&w->second->game);
    const DuelTotals counted = totals(after_both(w));
    assert_int_equal(counted.won_unaided, 1);
    assert_int_equal(counted.games, 1);
}

static Record solitaire_after(const char *moves) {
    Table table = table_default();
    table.players = 1;
    Record record;
    record_init(&record, &table, 0);
    test_play(&record.game, moves);
    return record;
}

static void a_solitaire_that_was_only_open_does_not_overwrite_the_others(void **state) {
    Windows *w = *state;
    Record theirs = solitaire_after("8-17 17-29");
    Record ours = solitaire_after("6-14");
    app_save_solitaire(w->first, &theirs);
    app_close(w->first);
    w->first = NULL;
    assert_true(app_flush(w->second));
    app_save_solitaire(w->second, &ours);
    assert_int_equal(headless_past_games(after_both(w)), 1);
    record_free(&theirs);
    record_free(&ours);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_win_after_the_first_has_closed_is_saved_even_on_quitting_at_once),
        CASE(until_then_nothing_is_written_and_it_says_so),
        CASE(a_window_that_only_looked_on_follows_the_other),
        CASE(one_game_played_on_in_two_ways_becomes_two),
        CASE(the_other_windows_game_is_kept_and_not_counted_as_abandoned),
        CASE(progress_and_solitaires_are_joined),
        CASE(each_windows_change_to_the_settings_is_kept),
        CASE(a_hint_in_the_second_window_is_help_in_the_firsts_game),
        CASE(a_win_that_was_taken_back_in_the_second_window_still_counts),
        CASE(a_solitaire_that_was_only_open_does_not_overwrite_the_others),
        cmocka_unit_test(whatever_is_done_in_both_no_game_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
